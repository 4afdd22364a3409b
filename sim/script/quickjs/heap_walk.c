// Reads the heap by type, for a search that merges paths whose states are equal.
//
// All that a program can find out must reach the walker, or orders are lost. So a class that is not listed here makes
// the walk fail. What no program can tell is left out: reference counts, capacities, hash chains, and the order in
// which elements were set.

typedef enum TwNodeKind {
  TW_NODE_OBJECT,
  TW_NODE_VARIABLE,
  TW_NODE_COROUTINE,
  TW_NODE_CODE,
  TW_NODE_SYMBOL,
  TW_NODE_RESOLUTION,  ///< What the two functions that settle a promise share.
  TW_NODE_MODULE,
  TW_NODE_LAZY,
  TW_NODE_WEAK_MAP,  ///< What the keys of a weak map or set know it by.
} TwNodeKind;

static void tw_tell(TwWalker* walker, uint64_t number) { walker->number(walker, number); }

static void tw_tell_any_edge(TwWalker* walker, TwNode node, bool is_part) {
  if (node.address == NULL) {
    tw_tell(walker, 0);
  } else {
    walker->edge(walker, node, is_part);
  }
}

static void tw_tell_part(TwWalker* walker, void* address, TwNodeKind kind) {
  tw_tell_any_edge(walker, (TwNode){address, kind}, true);
}

/// For what never changes, and for what the engine gets at only by a touch. See touches.c.
static void tw_tell_reference(TwWalker* walker, void* address, TwNodeKind kind) {
  tw_tell_any_edge(walker, (TwNode){address, kind}, false);
}

static void tw_tell_owned(TwWalker* walker, const void* start, size_t size) {
  if (walker->owns != NULL && size != 0) walker->owns(walker, start, size);
}

/// Keeps a block from being freed or changed in place, after which its address could stand for something else.
static void tw_pin(const TwWalker* walker, void* block) {
  if (walker->owns != NULL) ++JS_REF_COUNT(block);
}

static void tw_walk_string(TwWalker* walker, JSString* string) {
  tw_pin(walker, string);
  tw_tell(walker, string->is_wide_char);
  walker->bytes(walker, strv(string), (size_t)string->len << string->is_wide_char);
}

static void tw_walk_atom(JSContext* ctx, TwWalker* walker, JSAtom atom) {
  if (__JS_AtomIsConst(atom) || __JS_AtomIsTaggedInt(atom)) return tw_tell(walker, atom);
  JSAtomStruct* name = ctx->rt->atom_array[atom];
  tw_tell(walker, JS_ATOM_END + name->atom_type);
  if (name->atom_type == JS_ATOM_TYPE_STRING) return tw_walk_string(walker, name);
  tw_tell_reference(walker, name, TW_NODE_SYMBOL);
}

void tw_walk_value(JSContext* ctx, TwWalker* walker, JSValueConst value) {
  if (tw_is_lazy(value)) tw_pin(walker, JS_VALUE_GET_PTR(value));
  value = tw_known(value);
  const int tag = JS_VALUE_GET_TAG(value);
  void* block = JS_VALUE_GET_PTR(value);
  tw_tell(walker, (uint64_t)tag);
  switch (tag) {
    case JS_TAG_OBJECT: return tw_tell_reference(walker, block, TW_NODE_OBJECT);
    case JS_TAG_FUNCTION_BYTECODE: return tw_tell_reference(walker, block, TW_NODE_CODE);
    case JS_TAG_MODULE: return tw_tell_part(walker, block, TW_NODE_MODULE);
    case JS_TAG_LAZY: return tw_tell_reference(walker, block, TW_NODE_LAZY);
    case JS_TAG_SYMBOL: return tw_walk_atom(ctx, walker, js_get_atom_index(ctx->rt, block));
    case JS_TAG_STRING: return tw_walk_string(walker, block);
    case JS_TAG_STRING_ROPE:
      tw_pin(walker, block);
      tw_walk_value(ctx, walker, JS_VALUE_GET_STRING_ROPE(value)->left);
      return tw_walk_value(ctx, walker, JS_VALUE_GET_STRING_ROPE(value)->right);
    case JS_TAG_BIG_INT:
      tw_pin(walker, block);
      return walker->bytes(walker, ((JSBigInt*)block)->tab, ((JSBigInt*)block)->len * sizeof(js_limb_t));
    case JS_TAG_FLOAT64: return tw_tell(walker, float64_as_uint64(JS_VALUE_GET_FLOAT64(value)));
    default:
      walker->is_lost |= JS_VALUE_HAS_REF_COUNT(value);
      return tw_tell(walker, (uint32_t)JS_VALUE_GET_INT(value));
  }
}

static void tw_walk_values(JSContext* ctx, TwWalker* walker, const JSValue* values, size_t count) {
  tw_tell_owned(walker, values, count * sizeof(JSValue));
  tw_tell(walker, count);
  for (size_t index = 0; index < count; ++index) tw_walk_value(ctx, walker, values[index]);
}

static void tw_walk_variables(TwWalker* walker, JSVarRef** variables, size_t count, bool are_parts) {
  if (variables == NULL) return;
  tw_tell_owned(walker, variables, count * sizeof(JSVarRef*));
  for (size_t index = 0; index < count; ++index) {
    tw_tell_any_edge(walker, (TwNode){variables[index], TW_NODE_VARIABLE}, are_parts);
  }
}

static void tw_walk_property(JSContext* ctx, TwWalker* walker, const JSShapeProperty* key, JSProperty* property) {
  tw_walk_atom(ctx, walker, key->atom);
  tw_tell(walker, key->flags);
  switch (key->flags & JS_PROP_TMASK) {
    case JS_PROP_GETSET:
      tw_tell_reference(walker, property->u.getset.getter, TW_NODE_OBJECT);
      return tw_tell_reference(walker, property->u.getset.setter, TW_NODE_OBJECT);
    case JS_PROP_VARREF: return tw_tell_part(walker, property->u.var_ref, TW_NODE_VARIABLE);
    case JS_PROP_AUTOINIT:
      tw_tell(walker, js_autoinit_get_id(property));
      if (js_autoinit_get_id(property) == JS_AUTOINIT_ID_MODULE_NS) {
        return tw_tell_part(walker, property->u.init.opaque, TW_NODE_MODULE);
      }
      return tw_tell(walker, (uintptr_t)property->u.init.opaque);  // A static table, or a number.
    default: return tw_walk_value(ctx, walker, property->u.value);
  }
}

static int tw_compare_keys(const void* left, const void* right, void* opaque) {
  return (*(const JSShapeProperty* const*)left)->atom < (*(const JSShapeProperty* const*)right)->atom ? -1 : 1;
}

/// The properties whose keys are indices, in the order of those.
static void tw_walk_indexed(JSContext* ctx, TwWalker* walker, JSObject* object, int count) {
  JSShapeProperty* keys = get_shape_prop(object->shape);
  JSShapeProperty** sorted = js_malloc(ctx, count * sizeof(JSShapeProperty*));
  for (int index = 0, found = 0; found < count; ++index) {
    if (__JS_AtomIsTaggedInt(keys[index].atom)) sorted[found++] = &keys[index];
  }
  rqsort(sorted, count, sizeof(JSShapeProperty*), tw_compare_keys, NULL);
  for (int index = 0; index < count; ++index) {
    tw_walk_property(ctx, walker, sorted[index], &object->prop[sorted[index] - keys]);
  }
  js_free(ctx, sorted);
}

static void tw_walk_properties(JSContext* ctx, TwWalker* walker, JSObject* object) {
  JSShape* shape = object->shape;
  JSShapeProperty* keys = get_shape_prop(shape);
  // A shape that others may share is copied before it changes.
  if (shape->is_hashed) {
    tw_pin(walker, shape);
  } else {
    tw_tell_owned(walker, &shape->is_hashed, (char*)(keys + shape->prop_count) - (char*)&shape->is_hashed);
  }
  tw_tell_owned(walker, object->prop, shape->prop_count * sizeof(JSProperty));
  tw_tell_part(walker, shape->proto, TW_NODE_OBJECT);
  int indexed = 0;
  for (int index = 0; index < shape->prop_count; ++index) {
    if (__JS_AtomIsTaggedInt(keys[index].atom)) {
      ++indexed;
    } else if (keys[index].atom != JS_ATOM_NULL) {
      tw_walk_property(ctx, walker, &keys[index], &object->prop[index]);
    }
  }
  if (indexed != 0) tw_walk_indexed(ctx, walker, object, indexed);
}

/// As `tw_walk_indexed` would, had the array been filled out of order.
static void tw_walk_elements(JSContext* ctx, TwWalker* walker, const JSObject* array) {
  if (!array->fast_array) return;
  tw_tell_owned(walker, array->u.array.u.values, array->u.array.count * sizeof(JSValue));
  for (uint32_t index = 0; index < array->u.array.count; ++index) {
    tw_tell(walker, __JS_AtomFromUInt32(index));
    tw_tell(walker, JS_PROP_C_W_E);
    tw_walk_value(ctx, walker, array->u.array.u.values[index]);
  }
}

static void tw_walk_suspended(JSContext* ctx, TwWalker* walker, JSAsyncFunctionState* state) {
  JSStackFrame* frame = &state->frame;
  walker->is_lost |= frame->cur_sp == NULL;  // It is running.
  if (frame->cur_sp == NULL) return;
  tw_walk_value(ctx, walker, frame->cur_func);
  tw_walk_value(ctx, walker, state->this_val);
  tw_tell(walker, state->argc);
  tw_tell(walker, frame->cur_pc - tw_code_of(frame)->byte_code_buf);
  tw_walk_values(ctx, walker, frame->arg_buf, frame->cur_sp - frame->arg_buf);
  tw_walk_variables(walker, frame->var_refs, frame->var_ref_count, true);
}

static void tw_walk_async_generator(JSContext* ctx, TwWalker* walker, JSAsyncGeneratorData* generator) {
  tw_tell(walker, generator->state);
  struct list_head* link = NULL;
  list_for_each(link, &generator->queue) {
    JSAsyncGeneratorRequest* request = list_entry(link, JSAsyncGeneratorRequest, link);
    tw_tell_owned(walker, request, sizeof *request);
    tw_tell(walker, request->completion_type);
    tw_walk_value(ctx, walker, request->result);
    tw_walk_value(ctx, walker, request->promise);
    tw_walk_values(ctx, walker, request->resolving_funcs, 2);
  }
  if (generator->state != JS_ASYNC_GENERATOR_STATE_COMPLETED &&
      generator->state != JS_ASYNC_GENERATOR_STATE_AWAITING_RETURN) {
    tw_walk_suspended(ctx, walker, &generator->func_state);
  }
}

static void tw_walk_promise(JSContext* ctx, TwWalker* walker, JSPromiseData* promise) {
  tw_tell(walker, 2 * promise->promise_state + promise->is_handled);
  tw_walk_value(ctx, walker, promise->promise_result);
  tw_walk_value(ctx, walker, promise->tw_context);
  for (int side = 0; side < 2; ++side) {
    struct list_head* link = NULL;
    list_for_each(link, &promise->promise_reactions[side]) {
      JSPromiseReactionData* reaction = list_entry(link, JSPromiseReactionData, link);
      tw_tell_owned(walker, reaction, sizeof *reaction);
      tw_walk_values(ctx, walker, reaction->resolving_funcs, 2);
      tw_walk_value(ctx, walker, reaction->handler);
      tw_walk_value(ctx, walker, reaction->tw_context);
    }
  }
}

static void tw_walk_map(JSContext* ctx, TwWalker* walker, JSMapState* map) {
  struct list_head* link = NULL;
  if (map->is_weak) tw_tell_reference(walker, map, TW_NODE_WEAK_MAP);
  list_for_each(link, &map->records) {
    JSMapRecord* record = list_entry(link, JSMapRecord, link);
    if (map->is_weak && JS_IsObject(record->key)) continue;
    tw_tell_owned(walker, record, sizeof *record);
    if (record->empty) continue;
    tw_walk_value(ctx, walker, record->key);
    tw_walk_value(ctx, walker, record->value);
  }
}

/// An entry of a weak map can be reached only through its key, so it is read with that. Garbage then does not count.
static void tw_walk_weak_entries(JSContext* ctx, TwWalker* walker, const JSObject* key) {
  for (const JSWeakRefRecord* use = key->first_weak_ref; use != NULL; use = use->next_weak_ref) {
    tw_tell_owned(walker, use, sizeof *use);
    if (use->kind != JS_WEAK_REF_KIND_MAP) continue;
    const JSMapRecord* record = use->u.map_record;
    tw_tell_owned(walker, record, sizeof *record);
    tw_tell_reference(walker, record->map, TW_NODE_WEAK_MAP);
    tw_walk_value(ctx, walker, record->value);
  }
}

static void tw_walk_map_iterator(JSContext* ctx, TwWalker* walker, const JSMapIteratorData* iterator) {
  tw_walk_value(ctx, walker, iterator->obj);
  tw_tell(walker, iterator->kind);
  if (iterator->cur_record == NULL) return;
  walker->is_lost |= walker->owns != NULL;  // Its place can change with the map alone.
  uint64_t passed = 0;
  const struct list_head* head = &iterator->cur_record->map->records;
  for (struct list_head* link = &iterator->cur_record->link; link != head; link = link->prev) {
    passed += !list_entry(link, JSMapRecord, link)->empty;
  }
  tw_tell(walker, passed);
}

static void tw_walk_view(TwWalker* walker, JSTypedArray* view) {
  tw_tell_part(walker, view->buffer, TW_NODE_OBJECT);
  tw_tell(walker, view->offset);
  tw_tell(walker, 2 * (uint64_t)view->length + view->track_rab);
}

static void tw_walk_buffer(TwWalker* walker, const JSArrayBuffer* buffer) {
  tw_tell(walker, 4 * (uint64_t)buffer->max_byte_length + 2 * buffer->detached + buffer->immutable);
  tw_tell_owned(walker, buffer->data, buffer->byte_length);
  walker->bytes(walker, buffer->data, buffer->byte_length);
}

static bool tw_is_native_resolve(JSValueConst function) {
  return ((JSObject*)JS_VALUE_GET_PTR(function))->class_id == JS_CLASS_PROMISE_RESOLVE_FUNCTION;
}

static void tw_walk_record(JSContext* ctx, TwWalker* walker, const JSObject* object) {
  const TwRecordLayout* layout = tw_record_layout(ctx->rt, object);
  walker->is_lost |= layout == NULL;
  if (layout == NULL) return;
  const JSValue* values = object->u.opaque;
  tw_walk_values(ctx, walker, values, layout->value_count);
  walker->bytes(walker, values + layout->value_count, layout->state_end - layout->value_count * sizeof(JSValue));
}

/// Whether it is the function for an element of a `Promise.all`, and its index, which is its second value, is idle.
static bool tw_is_anonymous_element(JSContext* ctx, const JSCFunctionDataRecord* closure) {
  const TwTracker* tracker = ctx->rt->tw.tracker;
  return tracker != NULL && tracker->expects_no_results && closure->func == js_promise_all_resolve_element &&
         closure->magic == PROMISE_MAGIC_all && tw_is_native_resolve(closure->data[3]);
}

/// For the classes that keep their data in a block of its own.
static void tw_walk_data_block(JSContext* ctx, TwWalker* walker, JSObject* object) {
  void* data = object->u.opaque;
  tw_tell_owned(walker, data, js_malloc_usable_size(ctx, data));
  switch (object->class_id) {
    case JS_CLASS_BOUND_FUNCTION:
      tw_walk_value(ctx, walker, object->u.bound_function->func_obj);
      tw_walk_value(ctx, walker, object->u.bound_function->this_val);
      return tw_walk_values(ctx, walker, object->u.bound_function->argv, object->u.bound_function->argc);
    case JS_CLASS_C_FUNCTION_DATA: {
      const JSCFunctionDataRecord* closure = data;
      tw_tell(walker, (uintptr_t)closure->func);
      tw_tell(walker, closure->magic);
      if (tw_is_anonymous_element(ctx, closure)) {
        tw_walk_values(ctx, walker, closure->data, 1);
        return tw_walk_values(ctx, walker, closure->data + 2, closure->data_len - 2);
      }
      return tw_walk_values(ctx, walker, closure->data, closure->data_len);
    }
    case JS_CLASS_C_CLOSURE:
      tw_tell(walker, (uintptr_t)object->u.c_closure_record->func);
      return tw_tell(walker, (uintptr_t)object->u.c_closure_record->opaque);
    case JS_CLASS_FOR_IN_ITERATOR: {
      const JSForInIterator* iterator = data;
      tw_tell(walker, iterator->is_array ? 1 + (uint64_t)iterator->array_length : 0);
      // It counts its own properties as they were added, with any that are indices.
      const JSShapeProperty* keys = get_shape_prop(object->shape);
      for (int index = iterator->idx; index < object->shape->prop_count; ++index) {
        tw_walk_atom(ctx, walker, keys[index].atom);
      }
      tw_tell(walker, iterator->idx);
      return tw_walk_value(ctx, walker, iterator->obj);
    }
    case JS_CLASS_ARRAY_ITERATOR:
    case JS_CLASS_STRING_ITERATOR:
      tw_tell(walker, object->u.array_iterator_data->kind);
      tw_tell(walker, object->u.array_iterator_data->idx);
      return tw_walk_value(ctx, walker, object->u.array_iterator_data->obj);
    case JS_CLASS_ARRAY_BUFFER:
    case JS_CLASS_SHARED_ARRAY_BUFFER: return tw_walk_buffer(walker, data);
    case JS_CLASS_MAP:
    case JS_CLASS_SET:
    case JS_CLASS_WEAKMAP:
    case JS_CLASS_WEAKSET: return tw_walk_map(ctx, walker, data);
    case JS_CLASS_MAP_ITERATOR:
    case JS_CLASS_SET_ITERATOR: return tw_walk_map_iterator(ctx, walker, data);
    case JS_CLASS_WEAK_REF: return tw_walk_value(ctx, walker, ((JSWeakRefData*)data)->target);
    case JS_CLASS_PROXY:
      tw_tell(walker, object->u.proxy_data->is_revoked);
      tw_walk_value(ctx, walker, object->u.proxy_data->target);
      return tw_walk_value(ctx, walker, object->u.proxy_data->handler);
    case JS_CLASS_GENERATOR:
      tw_tell(walker, object->u.generator_data->state);
      if (object->u.generator_data->state == JS_GENERATOR_STATE_COMPLETED) return;
      return tw_walk_suspended(ctx, walker, &object->u.generator_data->func_state);
    case JS_CLASS_ASYNC_GENERATOR: return tw_walk_async_generator(ctx, walker, data);
    case JS_CLASS_ASYNC_FROM_SYNC_ITERATOR:
      tw_walk_value(ctx, walker, object->u.async_from_sync_iterator_data->sync_iter);
      return tw_walk_value(ctx, walker, object->u.async_from_sync_iterator_data->next_method);
    case JS_CLASS_PROMISE: return tw_walk_promise(ctx, walker, data);
    case JS_CLASS_PROMISE_RESOLVE_FUNCTION:
    case JS_CLASS_PROMISE_REJECT_FUNCTION:
      tw_tell_part(walker, object->u.promise_function_data->presolved, TW_NODE_RESOLUTION);
      return tw_walk_value(ctx, walker, object->u.promise_function_data->promise);
    default:
      if (is_typed_array(object->class_id) || object->class_id == JS_CLASS_DATAVIEW) return tw_walk_view(walker, data);
      return tw_walk_record(ctx, walker, object);
  }
}

static void tw_walk_object(JSContext* ctx, TwWalker* walker, JSObject* object) {
  tw_pin(walker, object);
  if (object->tw_is_derived) return;
  tw_tell_owned(walker, &object->header + 1, sizeof *object - sizeof object->header);
  tw_tell(walker, 4 * object->class_id + 2 * object->extensible + object->is_constructor);
  tw_walk_weak_entries(ctx, walker, object);
  tw_walk_properties(ctx, walker, object);
  switch (object->class_id) {
    case JS_CLASS_OBJECT:
    case JS_CLASS_ITERATOR:
    case JS_CLASS_MODULE_NS:
    case JS_CLASS_RAWJSON: return;
    case JS_CLASS_ARRAY:
    case JS_CLASS_ARGUMENTS: return tw_walk_elements(ctx, walker, object);
    case JS_CLASS_MAPPED_ARGUMENTS:
      return tw_walk_variables(walker, object->u.array.u.var_refs, object->fast_array ? object->u.array.count : 0,
                               true);
    case JS_CLASS_ERROR:
    case JS_CLASS_NUMBER:
    case JS_CLASS_STRING:
    case JS_CLASS_BOOLEAN:
    case JS_CLASS_SYMBOL:
    case JS_CLASS_DATE:
    case JS_CLASS_BIG_INT: return tw_walk_value(ctx, walker, object->u.object_data);
    case JS_CLASS_C_FUNCTION:
      tw_tell(walker, (uintptr_t)object->u.cfunc.c_function.generic);
      return tw_tell(walker, (uint16_t)object->u.cfunc.magic);
    case JS_CLASS_BYTECODE_FUNCTION:
    case JS_CLASS_GENERATOR_FUNCTION:
    case JS_CLASS_ASYNC_FUNCTION:
    case JS_CLASS_ASYNC_GENERATOR_FUNCTION:
      tw_tell_reference(walker, object->u.func.function_bytecode, TW_NODE_CODE);
      tw_tell_part(walker, object->u.func.home_object, TW_NODE_OBJECT);
      return tw_walk_variables(walker, object->u.func.var_refs, object->u.func.function_bytecode->closure_var_count,
                               false);
    case JS_CLASS_ASYNC_FUNCTION_RESOLVE:
    case JS_CLASS_ASYNC_FUNCTION_REJECT: return tw_tell_part(walker, object->u.async_function_data, TW_NODE_COROUTINE);
    case JS_CLASS_REGEXP:
      tw_walk_string(walker, object->u.regexp.pattern);
      return tw_walk_string(walker, object->u.regexp.bytecode);
    default:
      if (object->u.opaque != NULL) tw_walk_data_block(ctx, walker, object);
  }
}

/// Code is known by its place. A string of code has none.
static void tw_walk_code(JSContext* ctx, TwWalker* walker, JSFunctionBytecode* code) {
  tw_pin(walker, code);
  if (walker->owns != NULL) return;
  tw_walk_atom(ctx, walker, code->filename);
  tw_tell(walker, code->line_num);
  tw_tell(walker, code->col_num);
  tw_tell(walker, code->byte_code_len);
  // Built-in JavaScript has neither place nor text, so only its address in a snapshot tells it apart.
  if (code->filename == JS_ATOM_NULL) {
    walker->is_lost = true;
  } else if (string_get(ctx->rt->atom_array[code->filename], 0) == '<') {
    walker->bytes(walker, code->source, code->source_len);
  }
}

static void tw_walk_module(JSContext* ctx, TwWalker* walker, JSModuleDef* module) {
  tw_tell_owned(walker, module, sizeof *module);
  tw_walk_atom(ctx, walker, module->module_name);
  tw_tell(walker,
          8 * module->status + 4 * module->resolved + 2 * module->async_evaluation + module->eval_has_exception);
  tw_tell(walker, module->pending_async_dependencies);
  tw_tell(walker, module->async_evaluation_timestamp);
  const JSValue values[] = {
      module->attributes,         module->module_ns,          module->func_obj,       module->promise,
      module->resolving_funcs[0], module->resolving_funcs[1], module->eval_exception, module->meta_obj};
  for (size_t index = 0; index < countof(values); ++index) tw_walk_value(ctx, walker, values[index]);
  tw_tell_part(walker, module->cycle_root, TW_NODE_MODULE);
  for (int index = 0; index < module->async_parent_modules_count; ++index) {
    tw_tell_part(walker, module->async_parent_modules[index], TW_NODE_MODULE);
  }
  for (int index = 0; index < module->export_entries_count; ++index) {
    const JSExportEntry* entry = &module->export_entries[index];
    if (entry->export_type == JS_EXPORT_TYPE_LOCAL) tw_tell_part(walker, entry->u.local.var_ref, TW_NODE_VARIABLE);
  }
}

static void tw_walk_lazy(JSContext* ctx, TwWalker* walker, TwLazy* lazy) {
  tw_tell_owned(walker, lazy, sizeof *lazy);
  tw_tell(walker, 256 * lazy->kind + lazy->opcode);
  tw_tell(walker, (uintptr_t)lazy->source);
  if (lazy->kind == TW_LEAF) tw_tell(walker, lazy->source->name(lazy->source, lazy->id));
  tw_walk_values(ctx, walker, lazy->operands, lazy->count);
}

void tw_walk_node(JSContext* ctx, TwWalker* walker, TwNode node) {
  tw_tell(walker, node.kind);
  switch ((TwNodeKind)node.kind) {
    case TW_NODE_OBJECT: return tw_walk_object(ctx, walker, node.address);
    case TW_NODE_CODE: return tw_walk_code(ctx, walker, node.address);
    case TW_NODE_MODULE: return tw_walk_module(ctx, walker, node.address);
    case TW_NODE_LAZY: return tw_walk_lazy(ctx, walker, node.address);
    case TW_NODE_WEAK_MAP: return;
    case TW_NODE_SYMBOL:
      tw_tell(walker, JS_AtomGetKind(ctx, js_get_atom_index(ctx->rt, node.address)));
      return tw_walk_string(walker, node.address);
    case TW_NODE_VARIABLE: {
      JSVarRef* variable = node.address;
      tw_pin(walker, variable);
      walker->is_lost |= walker->owns != NULL && !variable->is_detached;  // Its frame owns the value.
      return tw_walk_values(ctx, walker, variable->pvalue, 1);
    }
    case TW_NODE_COROUTINE: {
      JSAsyncFunctionData* coroutine = node.address;
      tw_pin(walker, coroutine);
      tw_tell_owned(walker, &coroutine->header + 1, sizeof *coroutine - sizeof coroutine->header);
      tw_walk_values(ctx, walker, coroutine->resolving_funcs, 2);
      if (coroutine->is_active) tw_walk_suspended(ctx, walker, &coroutine->func_state);
      return;
    }
    case TW_NODE_RESOLUTION: {
      JSPromiseFunctionDataResolved* resolution = node.address;
      if (walker->owns != NULL) ++resolution->ref_count;
      tw_tell_owned(walker, resolution, sizeof *resolution);
      return tw_tell(walker, resolution->already_resolved);
    }
  }
}

void tw_walk_realm(JSContext* ctx, TwWalker* walker) {
  JSRuntime* rt = ctx->rt;
  walker->is_lost |= rt->current_stack_frame != NULL;
  tw_walk_value(ctx, walker, rt->tw.async_context);
  tw_walk_value(ctx, walker, rt->tw.top_level_context);
  tw_tell(walker, rt->tw.has_promise_hooks);
  struct list_head* link = NULL;
  list_for_each(link, &ctx->loaded_modules) tw_tell_part(walker, list_entry(link, JSModuleDef, link), TW_NODE_MODULE);
  list_for_each(link, &rt->job_list) {
    const JSJobEntry* job = list_entry(link, JSJobEntry, link);
    tw_tell(walker, (uintptr_t)job->job_func);
    tw_walk_value(ctx, walker, job->tw_context);
    tw_walk_values(ctx, walker, job->argv, job->argc);
  }
}

void tw_walk_all_objects(JSContext* ctx, TwWalker* walker) {
  struct list_head* link = NULL;
  list_for_each(link, &ctx->rt->gc_obj_list) {
    JSGCObjectHeader* header = list_entry(link, JSGCObjectHeader, link);
    if (JS_GC_TYPE(header) == JS_GC_OBJ_TYPE_JS_OBJECT) tw_tell_reference(walker, header, TW_NODE_OBJECT);
    if (JS_GC_TYPE(header) == JS_GC_OBJ_TYPE_FUNCTION_BYTECODE) tw_tell_reference(walker, header, TW_NODE_CODE);
  }
}

void tw_mark_derived(JSValueConst object) { JS_VALUE_GET_OBJ(object)->tw_is_derived = true; }

void tw_hold_node(TwNode node) {
  if (node.kind == TW_NODE_RESOLUTION) {
    ++((JSPromiseFunctionDataResolved*)node.address)->ref_count;
  } else if (node.kind != TW_NODE_MODULE && node.kind != TW_NODE_WEAK_MAP) {
    ++JS_REF_COUNT(node.address);
  }
}

void tw_release_node(JSContext* ctx, TwNode node) {
  switch ((TwNodeKind)node.kind) {
    case TW_NODE_OBJECT: return JS_FreeValue(ctx, JS_MKPTR(JS_TAG_OBJECT, node.address));
    case TW_NODE_CODE: return JS_FreeValue(ctx, JS_MKPTR(JS_TAG_FUNCTION_BYTECODE, node.address));
    case TW_NODE_LAZY: return JS_FreeValue(ctx, JS_MKPTR(JS_TAG_LAZY, node.address));
    case TW_NODE_SYMBOL: return JS_FreeAtom(ctx, js_get_atom_index(ctx->rt, node.address));
    case TW_NODE_VARIABLE: return free_var_ref(ctx->rt, node.address);
    case TW_NODE_COROUTINE: return js_async_function_free(ctx->rt, node.address);
    case TW_NODE_RESOLUTION: return js_promise_resolve_function_free_resolved(ctx->rt, node.address);
    case TW_NODE_MODULE:
    case TW_NODE_WEAK_MAP: return;
  }
}
