// Members that an object gets only when they are first looked for, so that thousands of them cost a realm nothing.
//
// Such an object stays of the plain class, with the flag of an exotic one. A private property holds the function that
// defines a member, at index 0, and the names of the members that have been deleted.

enum { TW_FILTER_BITS = 4096 };

typedef struct TwLateMembers {
  TwWords words;
  uint8_t filter[TW_FILTER_BITS / 8];  ///< A Bloom filter of the names, since every inherited member passes by.
} TwLateMembers;

static size_t tw_name_length(const char* word) {
  size_t length = 0;
  while (lre_js_is_ident_next((unsigned char)word[length]) || word[length] == '-') ++length;
  return length;
}

static const char* tw_next_word(const char* text) {
  const char* space = strchr(text, ' ');
  return space == NULL ? NULL : space + 1;
}

const char* tw_find_word(TwWords words, const char* name) {
  const size_t length = strlen(name);
  for (size_t index = 0; index < countof(words.lists) && length != 0; ++index) {
    for (const char* word = words.lists[index]; *word != '\0' && (word = strstr(word + 1, name)) != NULL;) {
      if (word[-1] == ' ' && tw_name_length(word) == length) return word;
    }
  }
  return NULL;
}

static uint32_t tw_filter_bit(uint32_t hash, int probe) { return (hash >> 12 * probe) % TW_FILTER_BITS; }

static bool tw_may_have_late_member(const TwLateMembers* late, const JSAtomStruct* name) {
  for (int probe = 0; probe < 2; ++probe) {
    const uint32_t bit = tw_filter_bit(name->hash, probe);
    if ((late->filter[bit / 8] >> bit % 8 & 1) == 0) return false;
  }
  return name->atom_type == JS_ATOM_TYPE_STRING;
}

static bool tw_has_late_members(const JSObject* object) {
  return object->is_exotic && object->class_id == JS_CLASS_OBJECT;
}

static JSObject* tw_late_state(JSContext* ctx, JSObject* object) {
  JSProperty* state = NULL;
  find_own_property(&state, object, ctx->rt->tw.late_members_key);
  return JS_VALUE_GET_OBJ(state->u.value);
}

/// It takes no time, since the program cannot tell when it happens.
static int tw_define_late_member(JSContext* ctx, JSObject* object, JSAtom name, const char* word) {
  JSObject* state = tw_late_state(ctx, object);
  if (!object->extensible || find_own_property1(object, name) || find_own_property1(state, name)) return 0;
  if (ctx->rt->tw.trial != NULL) tw_fail_trial(ctx->rt);
  const int countdown = ctx->interrupt_counter;
  ctx->interrupt_counter = INT32_MAX;
  const char* rest = word + tw_name_length(word);
  JSValue arguments[] = {JS_AtomToString(ctx, name), JS_NewStringLen(ctx, rest, strcspn(rest, " "))};
  const JSValue result = JS_Call(ctx, state->prop[0].u.value, JS_UNDEFINED, countof(arguments), vc(arguments));
  for (size_t index = 0; index < countof(arguments); ++index) JS_FreeValue(ctx, arguments[index]);
  JS_FreeValue(ctx, result);
  ctx->interrupt_counter = countdown;
  return JS_IsException(result) ? -1 : 0;
}

static int tw_look_for_late_member(JSContext* ctx, JSObject* object, JSAtom name) {
  if (!tw_has_late_members(object) || __JS_AtomIsTaggedInt(name)) return 0;
  const TwLateMembers* late = object->u.opaque;
  if (!tw_may_have_late_member(late, ctx->rt->atom_array[name])) return 0;
  char text[2 * ATOM_GET_STR_BUF_SIZE];
  const char* word = tw_find_word(late->words, JS_AtomGetStr(ctx, text, sizeof text, name));
  return word == NULL ? 0 : tw_define_late_member(ctx, object, name, word);
}

static int tw_get_late_member(JSContext* ctx, JSPropertyDescriptor* member, JSValueConst owner, JSAtom name) {
  JSObject* object = JS_VALUE_GET_OBJ(owner);
  const int count = object->shape->prop_count;
  if (tw_look_for_late_member(ctx, object, name) < 0) return -1;
  if (object->shape->prop_count == count || !find_own_property1(object, name)) return 0;
  return JS_GetOwnPropertyInternal(ctx, member, object, name);
}

static int tw_define_late_members(JSContext* ctx, JSObject* object) {
  if (!tw_has_late_members(object)) return 0;
  const TwWords words = ((const TwLateMembers*)object->u.opaque)->words;
  for (size_t index = 0; index < countof(words.lists); ++index) {
    for (const char* word = words.lists[index]; (word = tw_next_word(word)) != NULL;) {
      const JSAtom name = JS_NewAtomLen(ctx, word, tw_name_length(word));
      const int result = tw_define_late_member(ctx, object, name, word);
      JS_FreeAtom(ctx, name);
      if (result < 0) return -1;
    }
  }
  return 0;
}

static void tw_note_deletion(JSContext* ctx, JSObject* object, JSAtom name) {
  if (!tw_has_late_members(object) || __JS_AtomIsTaggedInt(name)) return;
  JS_DefinePropertyValue(ctx, JS_MKPTR(JS_TAG_OBJECT, tw_late_state(ctx, object)), name, JS_TRUE, JS_PROP_C_W_E);
}

void tw_defer_members(JSContext* ctx, JSValueConst owner, TwWords words, JSValueConst define) {
  static const JSClassExoticMethods methods = {.get_own_property = tw_get_late_member};
  JSAtom* key = &ctx->rt->tw.late_members_key;
  if (*key == JS_ATOM_NULL) {
    *key = js_symbol_to_atom(ctx, JS_NewSymbolFromAtom(ctx, JS_ATOM_empty_string, JS_ATOM_TYPE_PRIVATE));
    ctx->rt->class_array[JS_CLASS_OBJECT].exotic = &methods;
  }
  TwLateMembers* late = js_mallocz(ctx, sizeof *late);
  late->words = words;
  for (size_t index = 0; index < countof(words.lists); ++index) {
    for (const char* word = words.lists[index]; (word = tw_next_word(word)) != NULL;) {
      const uint32_t hash = hash_string8((const uint8_t*)word, tw_name_length(word), JS_ATOM_TYPE_STRING);
      for (int probe = 0; probe < 2; ++probe) {
        const uint32_t bit = tw_filter_bit(hash, probe);
        late->filter[bit / 8] |= 1 << bit % 8;
      }
    }
  }
  const JSValue state = JS_NewObjectProto(ctx, JS_NULL);
  JS_DefinePropertyValueUint32(ctx, state, 0, js_dup(define), 0);
  tw_set_private(ctx, owner, *key, state);
  JSObject* object = JS_VALUE_GET_OBJ(owner);
  object->u.opaque = late;
  object->is_exotic = true;
}
