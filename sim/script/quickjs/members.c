// Members that a program sees otherwise than the engine keeps them.

/// The private symbol under which members of this name are hidden, or JS_ATOM_NULL.
static inline JSAtom tw_hidden_key(JSRuntime* rt, JSAtom name) {
  if (!JS_IsObject(rt->tw.hidden_keys)) return JS_ATOM_NULL;
  JSProperty* entry = NULL;
  if (!find_own_property(&entry, JS_VALUE_GET_OBJ(rt->tw.hidden_keys), name)) return JS_ATOM_NULL;
  return JS_VALUE_GET_INT(entry->u.value);
}

void tw_hide_member(JSContext* ctx, JSValueConst owner, JSAtom name) {
  JSRuntime* rt = ctx->rt;
  JSObject* object = JS_VALUE_GET_OBJ(owner);
  if (!JS_IsObject(rt->tw.hidden_keys)) rt->tw.hidden_keys = JS_NewObjectProto(ctx, JS_NULL);
  JSAtom key = tw_hidden_key(rt, name);
  if (key == JS_ATOM_NULL) {
    key = js_symbol_to_atom(ctx, JS_NewSymbolFromAtom(ctx, JS_ATOM_empty_string, JS_ATOM_TYPE_PRIVATE));
    JS_DefinePropertyValue(ctx, rt->tw.hidden_keys, name, js_int32(key), 0);
  }
  JSProperty* property = NULL;
  JSShapeProperty* member = find_own_property(&property, object, name);
  if (!member) return;
  const JSProperty moved = *property;
  const int flags = member->flags;
  js_update_property_flags(ctx, object, &member, JS_PROP_CONFIGURABLE);
  property->u.value = JS_UNDEFINED;
  delete_property(ctx, object, name);
  *add_property(ctx, object, key, flags) = moved;
}

/// The key under which to look again for a property that was not found, or JS_ATOM_NULL.
static JSAtom tw_key_for_builtins(JSContext* ctx, JSAtom name) {
  const JSAtom key = tw_hidden_key(ctx->rt, name);
  if (key == JS_ATOM_NULL || ctx->rt->current_stack_frame == NULL) return JS_ATOM_NULL;
  const JSFunctionBytecode* code = tw_code_of(ctx->rt->current_stack_frame);
  return code != NULL && code->filename == JS_ATOM_NULL ? key : JS_ATOM_NULL;
}

void tw_defer_fields(JSContext* ctx, JSValueConst prototype, JSValueConst reveal) {
  JSAtom* key = &ctx->rt->tw.deferred_fields_key;
  if (*key == JS_ATOM_NULL) {
    *key = js_symbol_to_atom(ctx, JS_NewSymbolFromAtom(ctx, JS_ATOM_empty_string, JS_ATOM_TYPE_PRIVATE));
  }
  tw_set_private(ctx, prototype, *key, js_dup(reveal));
}

/// Gives an object the fields that its prototype has deferred, once. The same key on the object says that it has them.
static void tw_reveal_fields(JSContext* ctx, JSObject* object) {
  const JSAtom key = ctx->rt->tw.deferred_fields_key;
  JSProperty* deferred = NULL;
  JSProperty* revealed = NULL;
  if (key == JS_ATOM_NULL || !object->shape->proto || !find_own_property(&deferred, object->shape->proto, key)) return;
  if (!JS_IsFunction(ctx, deferred->u.value) || find_own_property(&revealed, object, key)) return;
  JSValueConst self = JS_MKPTR(JS_TAG_OBJECT, object);
  const JSValue reveal = deferred->u.value;
  tw_set_private(ctx, self, key, JS_TRUE);
  JS_FreeValue(ctx, JS_Call(ctx, reveal, JS_UNDEFINED, 1, &self));
}

void tw_mark_placeholder(JSValueConst getter) { JS_VALUE_GET_OBJ(getter)->tw_is_placeholder = true; }

static JSObject* tw_placeholder_of(JSValueConst owner, JSAtom name) {
  JSProperty* property = NULL;
  const JSShapeProperty* member =
      JS_IsObject(owner) ? find_own_property(&property, JS_VALUE_GET_OBJ(owner), name) : NULL;
  if (member == NULL || (member->flags & JS_PROP_TMASK) != JS_PROP_GETSET) return NULL;
  JSObject* getter = property->u.getset.getter;
  return getter != NULL && getter->tw_is_placeholder ? getter : NULL;
}

static int tw_replace_placeholder(JSContext* ctx, JSValueConst owner, JSAtom name) {
  if (tw_look_for_late_member(ctx, JS_VALUE_GET_OBJ(owner), name) < 0) return -1;
  JSObject* getter = tw_placeholder_of(owner, name);
  if (getter == NULL) return 0;
  JSValueConst is_for_descriptor = JS_TRUE;
  const JSValue value = JS_CallFree(ctx, js_dup(JS_MKPTR(JS_TAG_OBJECT, getter)), owner, 1, &is_for_descriptor);
  JS_FreeValue(ctx, value);
  return JS_IsException(value) ? -1 : 0;
}

/// What a descriptor leaves out is taken from the plain member, and not from its placeholder.
static int tw_before_redefinition(JSContext* ctx, JSValueConst owner, JSAtom name, int* flags) {
  if (tw_placeholder_of(owner, name) == NULL) return 0;
  if (*flags & (JS_PROP_HAS_GET | JS_PROP_HAS_SET)) {
    *flags |= JS_PROP_HAS_GET | JS_PROP_HAS_SET;
  } else if ((*flags & JS_PROP_HAS_VALUE) == 0) {
    return tw_replace_placeholder(ctx, owner, name);
  } else if ((*flags & JS_PROP_HAS_WRITABLE) == 0) {
    *flags |= JS_PROP_HAS_WRITABLE | JS_PROP_WRITABLE;
  }
  return 0;
}
