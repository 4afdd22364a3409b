// The built-in functions on lazy values. One that is not listed here gets them forced.

#define TW_IS_ONE_OF(function, ...) \
  tw_is_listed(function, (const void* const[]){__VA_ARGS__}, sizeof((const void*[]){__VA_ARGS__}) / sizeof(void*))

static bool tw_is_listed(const JSObject* function, const void* const* list, size_t count) {
  for (size_t index = 0; index < count; ++index) {
    if ((const void*)function->u.cfunc.c_function.generic == list[index]) return true;
  }
  return false;
}

static bool tw_only_passes_on(const JSObject* function) {
  return TW_IS_ONE_OF(function, js_function_call, js_function_apply, js_reflect_apply, js_reflect_construct,
                      js_date_Symbol_toPrimitive, js_array_isArray);
}

/// It keeps its arguments or passes them on, and looks at them only through the engine's conversions.
static bool tw_takes_lazy(const JSObject* function) {
  return function->tw_takes_lazy || tw_only_passes_on(function) ||
         TW_IS_ONE_OF(function, js_function_bind, js_reflect_set, js_array_push, js_array_of, js_array_concat,
                      js_array_slice, js_array_reduce, js_map_set, js_promise_resolve, js_generator_next,
                      js_async_generator_next, js_object_is);
}

/// Given primitives or a Date, it is pure, and throws for all values of a lazy `this` or first argument or for none.
static bool tw_is_pure_method(const JSObject* function) {
  return TW_IS_ONE_OF(function, js_number_toString, js_number_toFixed, js_number_toPrecision, js_number_valueOf,
                      js_bigint_toString, js_string_toString, js_string_pad, js_string_slice, js_string_substring,
                      js_string_substr, js_string_toLowerCase, js_string_trim, get_date_string, get_date_field);
}

static bool tw_is_pure_function(const JSObject* function) {
  return function->u.cfunc.cproto == JS_CFUNC_f_f || function->u.cfunc.cproto == JS_CFUNC_f_f_f ||
         TW_IS_ONE_OF(function, js_math_min_max, js_parseInt, js_parseFloat, js_number_constructor,
                      js_string_constructor, js_bigint_constructor);
}

/// Whether a call has no effect but through the calls that it makes in turn, and perhaps a reading.
static bool tw_has_no_effect(const JSObject* function) {
  return tw_only_passes_on(function) || tw_is_pure_method(function) || tw_is_pure_function(function) ||
         TW_IS_ONE_OF(function, js_date_constructor, js_date_getTime, js_Date_now, js_math_random);
}

void tw_let_take_lazy(JSValueConst function) { JS_VALUE_GET_OBJ(function)->tw_takes_lazy = true; }

static JSValue tw_new_call(JSContext* ctx, JSValueConst function, JSValueConst self, int argc, JSValueConst* argv) {
  JSValueConst operands[TW_MOST_OPERANDS] = {function, tw_time_or_self(self)};
  for (int index = 0; index < argc; ++index) operands[2 + index] = argv[index];
  const bool is_of_date = JS_GetClassID(self) == JS_CLASS_DATE;
  return tw_finish_lazy(ctx, tw_new_lazy(ctx, is_of_date ? TW_DATE_CALL : TW_CALL, 2 + argc, operands));
}

JSValue tw_call_lazily(JSContext* ctx, JSValueConst function, JSValueConst value) {
  if (tw_is_open(value)) return tw_new_call(ctx, function, JS_UNDEFINED, 1, &value);
  return JS_Call(ctx, function, JS_UNDEFINED, 1, (JSValueConst[]){tw_sample(value)});
}

static JSValue tw_date_now(JSContext* ctx, const char* api) {
  const TwState* state = &ctx->rt->tw;
  return tw_add(ctx, js_number(state->time_origin), tw_apply_math(ctx, js_math_floor, tw_read(ctx, state->clock, api)));
}

/// `new Date()` and `Date()`.
static JSValue tw_present_date(JSContext* ctx, JSValueConst new_target) {
  const bool is_called = JS_IsUndefined(new_target);
  const JSValue date = tw_date_at(ctx, new_target, tw_date_now(ctx, is_called ? "Date" : "new Date"));
  return is_called ? JS_ToPrimitiveFree(ctx, date, HINT_STRING | TW_HINT_LAZY) : date;
}

/// It takes both. `value` is converted as a template literal would.
static JSValue tw_append(JSContext* ctx, JSValue text, JSValue value) {
  if (!JS_IsException(text)) value = JS_ToPrimitiveFree(ctx, value, HINT_STRING | TW_HINT_LAZY);
  if (!JS_IsException(text) && !JS_IsException(value)) return tw_add(ctx, text, value);
  JS_FreeValue(ctx, text);
  JS_FreeValue(ctx, value);
  return JS_EXCEPTION;
}

static bool tw_has_object(const JSValueConst* values, int count) {
  for (int index = 0; index < count; ++index) {
    if (JS_IsObject(values[index])) return true;
  }
  return false;
}

/// A call of a function such as `Math.floor` or `Number`. JS_UNINITIALIZED if its arguments must be forced.
static JSValue tw_defer_function(JSContext* ctx, JSValueConst callee, int argc, JSValueConst* argv) {
  const JSObject* function = JS_VALUE_GET_OBJ(callee);
  if (TW_IS_ONE_OF(function, js_string_constructor) && tw_has_lazy(argv, 1)) {
    return tw_append(ctx, js_empty_string(ctx->rt), js_dup(argv[0]));
  }
  if (TW_IS_ONE_OF(function, js_number_constructor) && JS_IsObject(argv[0]) && tw_has_lazy(argv, 1)) {
    return tw_apply_opcode(ctx, OP_plus, (JSValue[]){js_dup(argv[0])} + 1, 1);
  }
  if (tw_has_object(argv, argc)) return JS_UNINITIALIZED;
  if (TW_IS_ONE_OF(function, js_number_constructor) && JS_IsNumber(tw_sample(argv[0]))) return js_dup(argv[0]);
  if (function->u.cfunc.cproto == JS_CFUNC_f_f && JS_IsNumber(tw_sample(argv[0]))) {
    return tw_apply_math(ctx, function->u.cfunc.c_function.f_f, js_dup(argv[0]));
  }
  const bool is_integer = tw_is_whole(ctx, argv[0]) && isfinite(tw_range_of(ctx, argv[0]).least);
  if (TW_IS_ONE_OF(function, js_bigint_constructor) && !is_integer) return JS_UNINITIALIZED;
  return tw_new_call(ctx, callee, JS_UNDEFINED, argc, argv);
}

/// `new Date(time)`.
static JSValue tw_defer_date(JSContext* ctx, JSValueConst new_target, JSValueConst argument) {
  static const double most_time = 8.64e15;
  const JSValueConst time = tw_time_or_self(argument);
  const TwRange range = tw_range_of(ctx, time);
  if (!(range.least >= 1 && range.most <= most_time)) return JS_UNINITIALIZED;
  return tw_date_at(ctx, new_target, tw_apply_math(ctx, js_math_trunc, js_dup(time)));
}

/// JS_UNINITIALIZED if the call needs the values.
static JSValue tw_defer_call(JSContext* ctx, JSValueConst callee, JSValueConst self, int argc, JSValueConst* argv,
                             bool constructs) {
  const JSObject* function = JS_VALUE_GET_OBJ(callee);
  if (constructs) {
    const bool copies_time = TW_IS_ONE_OF(function, js_date_constructor) && argc == 1;
    return copies_time ? tw_defer_date(ctx, self, argv[0]) : JS_UNINITIALIZED;
  }
  if (TW_IS_ONE_OF(function, js_string_concat) && JS_IsString(tw_sample(self))) {
    JSValue text = js_dup(self);
    for (int index = 0; index < argc; ++index) text = tw_append(ctx, text, js_dup(argv[index]));
    return text;
  }
  if (TW_IS_ONE_OF(function, js_date_getTime) && JS_IsObject(self) && tw_has_lazy(&self, 1)) {
    return js_dup(tw_time_or_self(self));
  }
  if (TW_IS_ONE_OF(function, js_number_isNaN, js_number_isFinite, js_global_isNaN, js_global_isFinite) && argc > 0 &&
      isfinite(tw_range_of(ctx, argv[0]).least)) {
    return js_bool(TW_IS_ONE_OF(function, js_number_isFinite, js_global_isFinite));
  }
  if (TW_IS_ONE_OF(function, js_number_isInteger, js_number_isSafeInteger) && argc > 0 && tw_is_token(argv[0])) {
    return JS_TRUE;
  }
  if (argc > TW_MOST_OPERANDS - 2) return JS_UNINITIALIZED;
  if (tw_is_pure_function(function) && tw_has_lazy(argv, argc)) return tw_defer_function(ctx, callee, argc, argv);
  const bool has_plain_arguments = !tw_has_lazy(argv, argc) && !tw_has_object(argv, argc);
  if (!tw_is_pure_method(function) || !has_plain_arguments) return JS_UNINITIALIZED;
  return tw_new_call(ctx, callee, self, argc, argv);
}

static bool tw_has_open(const JSValueConst* values, int count) {
  for (int index = 0; index < count; ++index) {
    if (tw_is_open(tw_time_or_self(values[index]))) return true;
  }
  return false;
}

// A Date whose time is lazy is passed as it is, since JS_ThisTimeValue forces that.
static JSValue tw_call_with_lazy(JSContext* ctx, JSValueConst callee, JSValueConst self, int argc, JSValueConst* argv,
                                 int flags) {
  if ((!tw_has_lazy(&self, 1) && !tw_has_lazy(argv, argc)) || tw_takes_lazy(JS_VALUE_GET_OBJ(callee))) {
    return JS_UNINITIALIZED;
  }
  if (tw_has_open(&self, 1) || tw_has_open(argv, argc)) {
    const JSValue deferred = tw_defer_call(ctx, callee, self, argc, argv, (flags & JS_CALL_FLAG_CONSTRUCTOR) != 0);
    if (!JS_IsUninitialized(deferred)) return deferred;
  }
  JSValue* plain = js_malloc(ctx, (argc + 1) * sizeof(JSValue));
  plain[argc] = tw_forced(ctx, js_dup(self));
  for (int index = 0; index < argc; ++index) plain[index] = tw_forced(ctx, js_dup(argv[index]));
  const JSValue result = js_call_c_function(ctx, callee, plain[argc], argc, plain, flags | TW_CALL_FLAG_DIRECT);
  for (int index = 0; index <= argc; ++index) JS_FreeValue(ctx, plain[index]);
  js_free(ctx, plain);
  return result;
}

// `join` and `JSON.stringify` write into a buffer. At a lazy value, what it has so far moves to `head`.

static int tw_buffer_lazy(StringBuffer* buffer, JSValue* head, JSValue value) {
  JSContext* ctx = buffer->ctx;
  const JSValue text = tw_end_buffer(buffer, *head);
  string_buffer_init(ctx, buffer, 0);
  *head = tw_append(ctx, text, value);
  return JS_IsException(*head) ? -1 : 0;
}

static JSValue tw_end_buffer(StringBuffer* buffer, JSValue head) {
  const JSValue rest = string_buffer_end(buffer);
  return JS_IsUndefined(head) || JS_IsException(rest) ? rest : tw_add(buffer->ctx, head, rest);
}

/// It takes `value`, a lazy number or string.
static JSValue tw_json_of(JSContext* ctx, JSValue value) {
  const JSValue stringify = JS_NewCFunction(ctx, js_json_stringify, "stringify", 3);
  const JSValue json = tw_call_lazily(ctx, stringify, value);
  JS_FreeValue(ctx, stringify);
  JS_FreeValue(ctx, value);
  return json;
}
