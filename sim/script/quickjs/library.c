// What a host's own library needs of the engine, beyond the language.

void tw_watch(JSValueConst object) {
  if (JS_IsObject(object)) JS_VALUE_GET_OBJ(object)->tw_is_watched = true;
}

// Of the globals only the language's count, and those have atoms of the engine's own. Other accessors are
// settings, which nobody copies.
static no_inline void tw_before_change(JSContext* ctx, JSObject* object, JSAtom name) {
  JSProperty* property = NULL;
  if (ctx->rt->current_stack_frame == NULL || ctx->rt->tw.trial != NULL) return;
  const JSShapeProperty* member = find_own_property(&property, object, name);
  if (member == NULL) return;
  const bool is_accessor = (member->flags & JS_PROP_TMASK) == JS_PROP_GETSET;
  if (object == JS_VALUE_GET_OBJ(ctx->global_obj) ? !__JS_AtomIsConst(name) : is_accessor) return;
  if (ctx->rt->tw.host->before_change(ctx, JS_MKPTR(JS_TAG_OBJECT, object))) object->tw_is_watched = false;
}

/// Built-in JavaScript has no text, and programs tell a class from a function by how its text begins.
static JSValue tw_text_of_builtin_class(JSContext* ctx, JSValueConst constructor) {
  return JS_ConcatString3(ctx, "class ", JS_GetProperty(ctx, constructor, JS_ATOM_name), " { [native code] }");
}

JSValue tw_preview_entries(JSContext* ctx, JSValueConst value, bool* has_pairs) {
  const JSClassID id = JS_GetClassID(value);
  const bool is_iterator = id == JS_CLASS_MAP_ITERATOR || id == JS_CLASS_SET_ITERATOR;
  if (!is_iterator && (id < JS_CLASS_MAP || id > JS_CLASS_WEAKSET)) return JS_UNDEFINED;
  const JSMapIteratorData whole = {(JSValue)value, JS_ITERATOR_KIND_KEY_AND_VALUE, NULL};
  const JSMapIteratorData* iterator = is_iterator ? JS_VALUE_GET_OBJ(value)->u.map_iterator_data : &whole;
  const bool is_set = id == JS_CLASS_SET || id == JS_CLASS_WEAKSET || id == JS_CLASS_SET_ITERATOR;
  *has_pairs = iterator->kind == JS_ITERATOR_KIND_KEY_AND_VALUE && (is_iterator || !is_set);
  const JSValue entries = JS_NewArray(ctx);
  if (!JS_IsObject(iterator->obj)) return entries;
  const struct list_head* head = &JS_VALUE_GET_OBJ(iterator->obj)->u.map_state->records;
  uint32_t count = 0;
  for (struct list_head* link = iterator->cur_record ? iterator->cur_record->link.next : head->next; link != head;
       link = link->next) {
    const JSMapRecord* record = list_entry(link, JSMapRecord, link);
    if (record->empty) continue;
    const JSValueConst held = is_set ? record->key : record->value;
    const JSValueConst first = iterator->kind == JS_ITERATOR_KIND_VALUE ? held : record->key;
    JS_DefinePropertyValueUint32(ctx, entries, count++, js_dup(first), JS_PROP_C_W_E);
    if (*has_pairs) JS_DefinePropertyValueUint32(ctx, entries, count++, js_dup(held), JS_PROP_C_W_E);
  }
  return entries;
}

bool tw_is_namespace(JSValueConst value) { return JS_GetClassID(value) == JS_CLASS_MODULE_NS; }

uint8_t* tw_bytes_of(JSValueConst value, size_t* size) {
  const JSClassID id = JS_GetClassID(value);
  const bool is_view = is_typed_array(id) || id == JS_CLASS_DATAVIEW;
  *size = 0;
  if (!is_view && id != JS_CLASS_ARRAY_BUFFER && id != JS_CLASS_SHARED_ARRAY_BUFFER) return NULL;
  const JSTypedArray* view = is_view ? JS_VALUE_GET_OBJ(value)->u.typed_array : NULL;
  const JSArrayBuffer* buffer = (is_view ? view->buffer : JS_VALUE_GET_OBJ(value))->u.array_buffer;
  const size_t whole = buffer->byte_length;
  const size_t start = is_view ? view->offset : 0;
  const size_t end = is_view && !view->track_rab ? start + view->length : whole;
  if (start > end || end > whole) return NULL;
  *size = end - start;
  return buffer->data + start;
}
