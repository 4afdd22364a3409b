// https://tc39.es/ecma262/#sec-array.fromasync, as steps between its awaits.

/// The values that one call keeps across an await.
enum {
  TW_FROM_RESOLVE,
  TW_FROM_REJECT,
  TW_FROM_MAP,
  TW_FROM_MAP_THIS,
  TW_FROM_RESULT,
  TW_FROM_INDEX,
  TW_FROM_SOURCE,  ///< The async iterator, or the array-like object.
  TW_FROM_NEXT,    ///< The iterator's `next`.
  TW_FROM_LENGTH,  ///< Of the array-like object; `undefined` for an iterator.
  TW_FROM_ERROR,   ///< What to reject with once the iterator is closed.
  TW_FROM_COUNT
};

/// What was awaited.
typedef enum {
  TW_FROM_GOT_STEP,
  TW_FROM_STEP_FAILED,
  TW_FROM_GOT_MAPPED,
  TW_FROM_MAPPING_FAILED,
  TW_FROM_CLOSED,
  TW_FROM_CLOSING_FAILED
} TwFromEvent;

static JSCFunctionData tw_from_async_resume;

static bool tw_from_async_iterates(const JSValue* state) { return JS_IsUndefined(state[TW_FROM_LENGTH]); }

/// Takes the value, which may be an exception.
static int tw_from_async_await(JSContext* ctx, JSValue* state, JSValue value, TwFromEvent fulfilled,
                               TwFromEvent rejected) {
  if (JS_IsException(value)) return -1;
  const int status = tw_await(ctx, value, tw_from_async_resume, fulfilled, rejected, TW_FROM_COUNT, vc(state));
  JS_FreeValue(ctx, value);
  return status;
}

static void tw_from_async_settle(JSContext* ctx, JSValue* state, int how, int with) {
  JS_FreeValue(ctx, JS_Call(ctx, state[how], JS_UNDEFINED, 1, vc(&state[with])));
}

/// Rejects with the pending exception, after closing the iterator if `closes`.
/// Departure from the standard: V8 calls `return` again if it rejects, and never settles if it throws.
static void tw_from_async_fail(JSContext* ctx, JSValue* state, bool closes) {
  const bool is_v8 = !ctx->rt->tw.dialect.spider_monkey;
  const TwFromEvent closing_failed = is_v8 ? TW_FROM_CLOSING_FAILED : TW_FROM_CLOSED;
  set_value(ctx, &state[TW_FROM_ERROR], JS_GetException(ctx));
  if (closes && tw_from_async_iterates(state)) {
    JSValue method = JS_GetProperty(ctx, state[TW_FROM_SOURCE], JS_ATOM_return);
    if (!JS_IsUndefined(method) && !JS_IsNull(method)) {
      JSValue closing = JS_IsException(method) ? method : JS_CallFree(ctx, method, state[TW_FROM_SOURCE], 0, NULL);
      if (tw_from_async_await(ctx, state, closing, TW_FROM_CLOSED, closing_failed) == 0) return;
      JS_FreeValue(ctx, JS_GetException(ctx));
      if (is_v8) return;
    }
  }
  tw_from_async_settle(ctx, state, TW_FROM_REJECT, TW_FROM_ERROR);
}

/// Departure from the standard: V8 also closes an iterator whose own step failed.
static void tw_from_async_fail_step(JSContext* ctx, JSValue* state) {
  tw_from_async_fail(ctx, state, !ctx->rt->tw.dialect.spider_monkey);
}

static void tw_from_async_finish(JSContext* ctx, JSValue* state) {
  if (JS_SetProperty(ctx, state[TW_FROM_RESULT], JS_ATOM_length, state[TW_FROM_INDEX]) < 0) {
    tw_from_async_fail_step(ctx, state);
  } else {
    tw_from_async_settle(ctx, state, TW_FROM_RESOLVE, TW_FROM_RESULT);
  }
}

static int64_t tw_from_async_number(JSContext* ctx, JSValueConst number) {
  int64_t result = 0;
  JS_ToInt64(ctx, &result, number);
  return result;
}

static void tw_from_async_step(JSContext* ctx, JSValue* state) {
  const int64_t index = tw_from_async_number(ctx, state[TW_FROM_INDEX]);
  JSValue step;
  if (tw_from_async_iterates(state)) {
    step = JS_Call(ctx, state[TW_FROM_NEXT], state[TW_FROM_SOURCE], 0, NULL);
  } else if (index < tw_from_async_number(ctx, state[TW_FROM_LENGTH])) {
    step = JS_GetPropertyInt64(ctx, state[TW_FROM_SOURCE], index);
  } else {
    tw_from_async_finish(ctx, state);
    return;
  }
  if (tw_from_async_await(ctx, state, step, TW_FROM_GOT_STEP, TW_FROM_STEP_FAILED)) tw_from_async_fail_step(ctx, state);
}

static void tw_from_async_add(JSContext* ctx, JSValue* state, JSValueConst value) {
  const int64_t index = tw_from_async_number(ctx, state[TW_FROM_INDEX]);
  if (JS_DefinePropertyValueInt64(ctx, state[TW_FROM_RESULT], index, js_dup(value), JS_PROP_C_W_E | JS_PROP_THROW) <
      0) {
    tw_from_async_fail(ctx, state, true);
    return;
  }
  state[TW_FROM_INDEX] = js_int64(index + 1);
  tw_from_async_step(ctx, state);
}

static void tw_from_async_map(JSContext* ctx, JSValue* state, JSValueConst value) {
  if (JS_IsUndefined(state[TW_FROM_MAP])) {
    tw_from_async_add(ctx, state, value);
    return;
  }
  JSValueConst arguments[2] = {value, state[TW_FROM_INDEX]};
  JSValue mapped = JS_Call(ctx, state[TW_FROM_MAP], state[TW_FROM_MAP_THIS], 2, arguments);
  if (tw_from_async_await(ctx, state, mapped, TW_FROM_GOT_MAPPED, TW_FROM_MAPPING_FAILED)) {
    tw_from_async_fail(ctx, state, true);
  }
}

static void tw_from_async_unwrap(JSContext* ctx, JSValue* state, JSValueConst step) {
  JSValue done = JS_IsObject(step) ? JS_GetProperty(ctx, step, JS_ATOM_done) : JS_ThrowTypeErrorNotAnObject(ctx);
  const int is_done = JS_ToBoolFree(ctx, done);
  if (is_done > 0) {
    tw_from_async_finish(ctx, state);
    return;
  }
  JSValue value = is_done < 0 ? JS_EXCEPTION : JS_GetProperty(ctx, step, JS_ATOM_value);
  if (JS_IsException(value)) {
    tw_from_async_fail_step(ctx, state);
  } else {
    tw_from_async_map(ctx, state, value);
  }
  JS_FreeValue(ctx, value);
}

static JSValue tw_from_async_resume(JSContext* ctx, JSValueConst this_val, int argc, JSValueConst* argv, int event,
                                    JSValueConst* data) {
  JSValue state[TW_FROM_COUNT];
  for (int slot = 0; slot < TW_FROM_COUNT; slot++) state[slot] = js_dup(data[slot]);
  switch ((TwFromEvent)event) {
    case TW_FROM_GOT_STEP:
      (tw_from_async_iterates(state) ? tw_from_async_unwrap : tw_from_async_map)(ctx, state, argv[0]);
      break;
    case TW_FROM_STEP_FAILED:
      JS_Throw(ctx, js_dup(argv[0]));
      tw_from_async_fail_step(ctx, state);
      break;
    case TW_FROM_GOT_MAPPED: tw_from_async_add(ctx, state, argv[0]); break;
    case TW_FROM_MAPPING_FAILED:
    case TW_FROM_CLOSING_FAILED:
      JS_Throw(ctx, js_dup(argv[0]));
      tw_from_async_fail(ctx, state, true);
      break;
    case TW_FROM_CLOSED: tw_from_async_settle(ctx, state, TW_FROM_REJECT, TW_FROM_ERROR); break;
  }
  for (int slot = 0; slot < TW_FROM_COUNT; slot++) JS_FreeValue(ctx, state[slot]);
  return JS_UNDEFINED;
}

/// https://tc39.es/ecma262/#sec-getmethod
static JSValue tw_get_method(JSContext* ctx, JSValueConst object, JSAtom name) {
  JSValue method = JS_GetProperty(ctx, object, name);
  if (JS_IsUndefined(method) || JS_IsNull(method)) return JS_UNDEFINED;
  if (JS_IsException(method) || check_function(ctx, method) == 0) return method;
  JS_FreeValue(ctx, method);
  return JS_EXCEPTION;
}

/// Takes the value, which may be an exception.
static bool tw_from_async_keep(JSContext* ctx, JSValue* state, int slot, JSValue value) {
  if (JS_IsException(value)) return false;
  set_value(ctx, &state[slot], value);
  return true;
}

static bool tw_from_async_open(JSContext* ctx, JSValue* state, JSValueConst constructor, JSValueConst items) {
  if (!JS_IsUndefined(state[TW_FROM_MAP]) && check_function(ctx, state[TW_FROM_MAP])) return false;
  JSValue method = tw_get_method(ctx, items, JS_ATOM_Symbol_asyncIterator);
  const bool is_sync = JS_IsUndefined(method);
  if (is_sync) method = tw_get_method(ctx, items, JS_ATOM_Symbol_iterator);
  if (!tw_from_async_keep(ctx, state, TW_FROM_NEXT, method)) return false;

  const bool iterates = !JS_IsUndefined(method);
  if (!iterates) {
    int64_t length;
    if (!tw_from_async_keep(ctx, state, TW_FROM_SOURCE, JS_ToObject(ctx, items))) return false;
    if (js_get_length64(ctx, &length, state[TW_FROM_SOURCE])) return false;
    state[TW_FROM_LENGTH] = js_int64(length);
  }
  JSValueConst* length = vc(&state[TW_FROM_LENGTH]);
  JSValue result = JS_IsConstructor(ctx, constructor) ? JS_CallConstructor(ctx, constructor, !iterates, length)
                                                      : js_array_constructor(ctx, JS_UNDEFINED, !iterates, length);
  if (!tw_from_async_keep(ctx, state, TW_FROM_RESULT, result)) return false;
  if (!iterates) return true;

  JSValue* source = &state[TW_FROM_SOURCE];
  return tw_from_async_keep(ctx, state, TW_FROM_SOURCE, JS_GetIterator2(ctx, items, method)) &&
         (!is_sync || tw_from_async_keep(ctx, state, TW_FROM_SOURCE, JS_CreateAsyncFromSyncIterator(ctx, *source))) &&
         tw_from_async_keep(ctx, state, TW_FROM_NEXT, JS_GetProperty(ctx, *source, JS_ATOM_next));
}

static JSValue tw_array_from_async(JSContext* ctx, JSValueConst this_val, int argc, JSValueConst* argv) {
  JSValue state[TW_FROM_COUNT];
  for (int slot = 0; slot < TW_FROM_COUNT; slot++) state[slot] = JS_UNDEFINED;
  JSValue promise = JS_NewPromiseCapability(ctx, &state[TW_FROM_RESOLVE]);
  if (JS_IsException(promise)) return promise;
  if (argc > 1) state[TW_FROM_MAP] = js_dup(argv[1]);
  if (argc > 2) state[TW_FROM_MAP_THIS] = js_dup(argv[2]);
  state[TW_FROM_INDEX] = js_int32(0);
  if (tw_from_async_open(ctx, state, this_val, argv[0])) {
    tw_from_async_step(ctx, state);
  } else {
    tw_from_async_fail(ctx, state, false);
  }
  for (int slot = 0; slot < TW_FROM_COUNT; slot++) JS_FreeValue(ctx, state[slot]);
  return promise;
}
