// What the host needs of objects: private properties, the elements of an array, and classes of its own.

static_assert(sizeof(JSMallocBlockHeader) - offsetof(JSMallocBlockHeader, ref_count) == sizeof(int),
              "tw_reference_count looks just before a block");

void tw_set_private(JSContext* ctx, JSValueConst object, JSAtom key, JSValue value) {
  JSObject* owner = JS_VALUE_GET_OBJ(object);
  JSProperty* property = NULL;
  if (find_own_property(&property, owner, key) != NULL) {
    set_value(ctx, &property->u.value, value);
  } else {
    add_property(ctx, owner, key, JS_PROP_WRITABLE)->u.value = value;
  }
}

JSValueConst tw_get_private(JSValueConst object, JSAtom key) {
  JSObject* owner = JS_IsObject(object) ? JS_VALUE_GET_OBJ(object) : NULL;
  while (owner != NULL) {
    JSProperty* property = NULL;
    if (find_own_property(&property, owner, key) != NULL) return property->u.value;
    owner = owner->class_id == JS_CLASS_PROXY ? JS_VALUE_GET_OBJ(owner->u.proxy_data->target) : owner->shape->proto;
  }
  return JS_UNDEFINED;
}

uint32_t tw_hidden_number(JSValueConst object) { return (uintptr_t)JS_GetOpaque(object, JS_CLASS_OBJECT); }

void tw_set_hidden_number(JSValueConst object, uint32_t number) {
  if (JS_GetClassID(object) == JS_CLASS_OBJECT) JS_SetOpaqueInternal(object, (void*)(uintptr_t)number);
}

JSValue* tw_elements(JSValueConst array, uint32_t* count) {
  const JSObject* object = JS_VALUE_GET_OBJ(array);
  *count = object->u.array.count;
  return object->u.array.u.values;
}

/// Null if the object is no record.
static const TwRecordLayout* tw_record_layout(const JSRuntime* rt, const JSObject* object) {
  const unsigned index = object->class_id - (unsigned)JS_CLASS_INIT_COUNT;
  return index < TW_MOST_RECORD_CLASSES ? rt->tw.record_layouts[index] : NULL;
}

static void tw_free_record(JSRuntime* rt, JSValueConst record) {
  const JSObject* object = JS_VALUE_GET_OBJ(record);
  JSValue* values = object->u.opaque;
  for (int index = 0; index < tw_record_layout(rt, object)->value_count; ++index) JS_FreeValueRT(rt, values[index]);
  js_free_rt(rt, values);
}

static void tw_mark_record(JSRuntime* rt, JSValueConst record, JS_MarkFunc* mark) {
  const JSObject* object = JS_VALUE_GET_OBJ(record);
  const JSValue* values = object->u.opaque;
  for (int index = 0; index < tw_record_layout(rt, object)->value_count; ++index) JS_MarkValue(rt, values[index], mark);
}

JSClassID tw_new_record_class(JSContext* ctx, const char* name, const TwRecordLayout* layout, JSValue prototype) {
  const JSClassDef definition = {.class_name = name, .finalizer = tw_free_record, .gc_mark = tw_mark_record};
  JSClassID id = 0;
  JS_NewClassID(ctx->rt, &id);
  if (id - JS_CLASS_INIT_COUNT >= TW_MOST_RECORD_CLASSES) abort();
  ctx->rt->tw.record_layouts[id - JS_CLASS_INIT_COUNT] = layout;
  JS_NewClass(ctx->rt, id, &definition);
  JS_SetClassProto(ctx, id, prototype);
  return id;
}

JSValue tw_new_record(JSContext* ctx, JSClassID id) {
  const JSValue record = JS_NewObjectClass(ctx, id);
  JSObject* object = JS_VALUE_GET_OBJ(record);
  object->u.opaque = js_mallocz(ctx, tw_record_layout(ctx->rt, object)->size);
  return record;
}

bool tw_is_as_good_as(JSValueConst record, JSValueConst fresh) {
  const JSObject* object = JS_VALUE_GET_OBJ(record);
  return JS_REF_COUNT(object) == 1 && object->shape == JS_VALUE_GET_OBJ(fresh)->shape && object->extensible &&
         !object->is_prototype && object->first_weak_ref == NULL;
}
