// Tells a tracker which objects and variables a program uses, for partial-order reduction.
//
// A touch is JS_VALUE_GET_OBJ of an object, or `tw_variable` of a closure's variable. The engine's only other way to a
// node is a pointer in another, which the walk of the heap calls a part of that. Only the first touch of an armed node
// leaves the fast path.

static _Thread_local TwTracker* tw_listening;

static no_inline __attribute__((cold)) void tw_touch(void* address, TwNodeKind kind) {
  const TwNode node = {address, kind};
  if (kind == TW_NODE_OBJECT && ((JSObject*)address)->free_mark) return;  // Its finalizer is running.
  if (tw_listening == NULL || tw_listening->touch(tw_listening, node)) tw_arm(node, false);
}

static inline __attribute__((always_inline)) bool tw_is_armed(JSValueConst value) {
  return JS_IsObject(value) && ((JSObject*)JS_VALUE_GET_PTR(value))->tw_is_armed;
}

static inline __attribute__((always_inline)) JSObject* tw_object_of(JSValueConst value) {
  if (unlikely(tw_is_armed(value))) tw_touch(JS_VALUE_GET_PTR(value), TW_NODE_OBJECT);
  return JS_VALUE_GET_PTR(value);
}

static inline __attribute__((always_inline)) JSValue* tw_variable(JSVarRef* variable) {
  if (unlikely(variable->tw_is_armed)) tw_touch(variable, TW_NODE_VARIABLE);
  return variable->pvalue;
}

void tw_set_tracker(JSContext* ctx, TwTracker* tracker) {
  ctx->rt->tw.tracker = tracker;
  ctx->rt->tw.collects_at = 2 * ctx->rt->malloc_state.malloc_size;
  JS_SetGCThreshold(ctx->rt, SIZE_MAX);
}

void tw_collect_between_steps(JSContext* ctx) {
  JSRuntime* rt = ctx->rt;
  if (rt->malloc_state.malloc_size < rt->tw.collects_at) return;
  JS_RunGC(rt);
  rt->tw.collects_at = rt->malloc_state.malloc_size + rt->malloc_state.malloc_size / 2;
}

void tw_send_touches_to(TwTracker* tracker) { tw_listening = tracker; }

bool tw_is_called_by_builtin(JSContext* ctx) { return tw_is_in_builtin_code(ctx->rt); }

TwNode tw_node_of(JSValueConst object) { return (TwNode){JS_VALUE_GET_PTR(object), TW_NODE_OBJECT}; }

JSValueConst tw_value_in(TwNode node) {
  return node.kind == TW_NODE_VARIABLE ? *((JSVarRef*)node.address)->pvalue : JS_NULL;
}

void tw_arm(TwNode node, bool is_armed) {
  if (node.kind == TW_NODE_OBJECT) ((JSObject*)node.address)->tw_is_armed = is_armed;
  if (node.kind == TW_NODE_VARIABLE) ((JSVarRef*)node.address)->tw_is_armed = is_armed;
}

static void tw_arm_with_variables(JSObject* object) {
  object->tw_is_armed = true;
  if (!js_class_has_bytecode(object->class_id) || object->u.func.var_refs == NULL) return;
  for (int index = 0; index < object->u.func.function_bytecode->closure_var_count; ++index) {
    if (object->u.func.var_refs[index] != NULL) object->u.func.var_refs[index]->tw_is_armed = true;
  }
}

void tw_arm_since(JSContext* ctx, JSValueConst marker) {
  struct list_head* const end = &ctx->rt->gc_obj_list;
  const struct list_head* start = JS_IsObject(marker) ? &((JSObject*)JS_VALUE_GET_PTR(marker))->header.link : end;
  for (struct list_head* link = start->next; link != end; link = link->next) {
    JSGCObjectHeader* header = list_entry(link, JSGCObjectHeader, link);
    if (JS_GC_TYPE(header) == JS_GC_OBJ_TYPE_JS_OBJECT) tw_arm_with_variables((JSObject*)header);
  }
}

void tw_touch_implicit_prototypes(JSContext* ctx) {
  const JSShape* const shapes[] = {ctx->array_shape, ctx->arguments_shape, ctx->mapped_arguments_shape,
                                   ctx->regexp_shape, ctx->regexp_result_shape};
  for (size_t index = 0; index < countof(shapes); ++index) tw_object_of(JS_MKPTR(JS_TAG_OBJECT, shapes[index]->proto));
}

static void tw_begin_filling_in(JSContext* ctx, JSObject* object) {
  TwTracker* tracker = ctx->rt->tw.tracker;
  if (tracker == NULL) return;
  tracker->fill_in(tracker, true);
  tw_object_of(JS_MKPTR(JS_TAG_OBJECT, object));
}

static void tw_end_filling_in(JSContext* ctx) {
  TwTracker* tracker = ctx->rt->tw.tracker;
  if (tracker != NULL) tracker->fill_in(tracker, false);
}

/// Whether setting an element of an array does just that, and at most makes it longer.
static bool tw_takes_element(JSContext* ctx, JSObject* array, uint32_t index) {
  if (array->class_id != JS_CLASS_ARRAY || index > JS_ATOM_MAX_INT || !array->extensible) return false;
  if (array->shape->proto != JS_VALUE_GET_OBJ(ctx->class_proto[JS_CLASS_ARRAY]) || !ctx->std_array_prototype) {
    return false;
  }
  const JSShapeProperty* element = find_own_property1(array, __JS_AtomFromUInt32(index));
  return (get_shape_prop(array->shape)->flags & JS_PROP_WRITABLE) != 0 &&
         (element == NULL || element->flags == JS_PROP_C_W_E);
}

/// It takes `value` if it gives true.
static bool tw_store_element(JSContext* ctx, JSValueConst array, uint32_t index, JSValue value) {
  JSObject* object = JS_VALUE_GET_PTR(array);
  if (tw_listening == NULL || ctx->rt->tw.trial != NULL || !tw_takes_element(ctx, object, index)) return false;
  object->tw_is_armed = false;
  JS_SetPropertyUint32(ctx, array, index, value);
  object->tw_is_armed = true;
  tw_listening->store(tw_listening, tw_node_of(array), index);
  return true;
}

static uint32_t tw_first_hole(JSObject* array) {
  uint32_t index = array->u.array.count;
  while (find_own_property1(array, __JS_AtomFromUInt32(index)) != NULL) ++index;
  return index;
}

/// It takes `value` if it gives true. A subclass could have its own function called as the last one comes.
static bool tw_arrive(JSContext* ctx, JSValueConst count, JSValueConst values, uint32_t index, JSValue value,
                      JSValueConst resolve) {
  if (!tw_is_armed(count) || tw_listening == NULL || !tw_is_native_resolve(resolve)) return false;
  if (!JS_IsUndefined(value)) tw_listening->bring_result(tw_listening);
  const TwNode shared[] = {tw_node_of(count), tw_node_of(values)};
  for (size_t each = 0; each < countof(shared); ++each) tw_arm(shared[each], false);
  if (tw_listening->expects_no_results) index = tw_first_hole(JS_VALUE_GET_PTR(values));
  JS_DefinePropertyValueUint32(ctx, values, index, value, JS_PROP_C_W_E);
  const bool is_last = remainingElementsCount_add(ctx, count, -1) == 1;
  for (size_t each = 0; each < countof(shared); ++each) tw_arm(shared[each], true);
  if (!tw_listening->arrive(tw_listening, shared[0], resolve, is_last ? values : JS_UNDEFINED) && is_last) {
    JS_FreeValue(ctx, JS_Call(ctx, resolve, JS_UNDEFINED, 1, &values));
  }
  return true;
}

static void tw_note_look_at_buffer(JSContext* ctx, const JSObject* view) {
  TwTracker* tracker = ctx->rt->tw.tracker;
  if (tracker == NULL || view->class_id != JS_CLASS_UINT8_ARRAY) return;
  const JSStackFrame* sf = tw_script_frame(ctx->rt->current_stack_frame);
  // The library's getters `offset` and `parent` pass it on to their caller.
  if (tw_is_in_builtin_code(ctx->rt) && tw_code_of(sf)->arg_count == 0) sf = tw_script_frame(sf->prev_frame);
  if (sf != NULL && tw_code_of(sf)->filename != JS_ATOM_NULL) tracker->look_behind(tracker);
}

// The first read of a lazy global, or of such a member of the library, turns its accessor into a value.
static void tw_note_look_at_descriptor(JSContext* ctx, const JSObject* owner) {
  TwTracker* tracker = ctx->rt->tw.tracker;
  if (tracker == NULL || tw_listening == NULL || tw_is_in_builtin_code(ctx->rt)) return;
  if (owner->tw_is_watched || owner == JS_VALUE_GET_PTR(ctx->global_obj)) tracker->look_behind(tracker);
}
