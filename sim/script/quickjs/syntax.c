// Syntax that a host is too old for, or no longer takes, is an error there.

/// Fails if the host is a Node older than `major`.
static int tw_require_syntax(JSParseState* s, int major) {
  if (!tw_is_before_node(s->ctx, major)) return 0;
  return js_parse_error(s, "node@%d lacks this syntax; choose a newer host", s->ctx->rt->tw.dialect.node);
}

/// Checks the token that was just read.
static int tw_check_token(JSParseState* s) {
  switch (s->token.val) {
    case TOK_PRIVATE_NAME: return tw_require_syntax(s, 12);
    case TOK_NUMBER: return memchr(s->token.ptr, '_', s->buf_ptr - s->token.ptr) ? tw_require_syntax(s, 12) : 0;
    case TOK_QUESTION_MARK_DOT:
    case TOK_DOUBLE_QUESTION_MARK: return tw_require_syntax(s, 14);
    case TOK_LAND_ASSIGN:
    case TOK_LOR_ASSIGN:
    case TOK_DOUBLE_QUESTION_MARK_ASSIGN: return tw_require_syntax(s, 15);
    default: return 0;
  }
}

/// Before Node 22, `assert` could stand for the `with` of an import.
static bool tw_starts_import_attributes(JSParseState* s) {
  if (s->token.val == TOK_WITH) return true;
  if (s->token.val != TOK_IDENT || s->got_lf || !tw_is_before_node(s->ctx, 22)) return false;
  const JSAtom assert_keyword = JS_NewAtom(s->ctx, "assert");
  const bool is_assert = token_is_pseudo_keyword(s, assert_keyword);
  JS_FreeAtom(s->ctx, assert_keyword);
  return is_assert;
}

/// The same holds for the options of `import()`.
static JSValue tw_import_attributes_in(JSContext* ctx, JSValueConst options) {
  const JSValue attributes = JS_GetProperty(ctx, options, JS_ATOM_with);
  return JS_IsUndefined(attributes) && tw_is_before_node(ctx, 22) ? JS_GetPropertyStr(ctx, options, "assert")
                                                                  : attributes;
}

/// Parses `source(specifier)` after `import.`, as an `import()` whose options are a private symbol.
static int tw_parse_source_import(JSParseState* s, bool may_call) {
  if (tw_require_syntax(s, 24) || next_token(s) || js_parse_expect(s, '(')) return -1;
  if (!may_call) return js_parse_error(s, "invalid use of 'import.source()'");
  if (js_parse_assign_expr(s) || js_parse_expect(s, ')')) return -1;
  emit_op(s, OP_private_symbol);
  emit_atom(s, JS_ATOM_source);
  emit_op(s, OP_import);
  return 0;
}

static bool tw_is_private_symbol(const JSAtomStruct* symbol) {
  return symbol->atom_type == JS_ATOM_TYPE_SYMBOL && symbol->hash == JS_ATOM_HASH_PRIVATE;
}

static bool tw_is_source_phase(JSValueConst options) {
  return JS_IsSymbol(options) && tw_is_private_symbol(JS_VALUE_GET_PTR(options));
}

static bool tw_repeats_group_name(const uint8_t* compiled) {
  const char* name = lre_get_groupnames(compiled);
  for (int left = name ? lre_get_capture_count(compiled) - 1 : 0; left > 1; left--) {
    const char* next = name + strlen(name) + LRE_GROUP_NAME_TRAILER_LEN;
    const char* other = next;
    for (int index = 1; *name && index < left; index++, other += strlen(other) + LRE_GROUP_NAME_TRAILER_LEN) {
      if (strcmp(name, other) == 0) return true;
    }
    name = next;
  }
  return false;
}

/// Whether a valid pattern has a group such as `(?i:a)`.
static bool tw_has_modifiers(const char* pattern, size_t length) {
  bool in_class = false;
  for (size_t index = 0; index + 2 < length; index++) {
    const char* at = pattern + index;
    if (*at == '\\') index++;
    if (*at == '[' || *at == ']') in_class = *at == '[';
    if (!in_class && at[0] == '(' && at[1] == '?' && memchr("ims-", at[2], 4)) return true;
  }
  return false;
}

/// Compiles a regular expression as `lre_compile` does, if the host has all that it uses.
static uint8_t* tw_compile_regexp(int* size, char* error, int error_size, const char* pattern, size_t length, int flags,
                                  JSContext* ctx) {
  uint8_t* compiled = lre_compile(size, error, error_size, pattern, length, flags, ctx);
  if (!compiled || !tw_is_before_node(ctx, 23)) return compiled;
  const int first_major = tw_has_modifiers(pattern, length) || tw_repeats_group_name(compiled) ? 23
                          : flags & LRE_FLAG_UNICODE_SETS                                      ? 20
                          : flags & LRE_FLAG_INDICES                                           ? 16
                                                                                               : 0;
  if (!tw_is_before_node(ctx, first_major)) return compiled;
  snprintf(error, error_size, "node@%d lacks this syntax; choose a newer host", ctx->rt->tw.dialect.node);
  js_free(ctx, compiled);
  return NULL;
}
