// Tells the host what happens to promises, for a trace that explains them. Each hook first tests one flag.

void tw_follow_promises(JSContext* ctx, bool follows) { ctx->rt->tw.follows_promises = follows; }

static bool tw_tells_promises(JSContext* ctx) {
  return unlikely(ctx->rt->tw.follows_promises) && ctx->rt->tw.trial == NULL;
}

static const void* tw_promise_address(JSValueConst value) {
  return JS_GetClassID(value) == JS_CLASS_PROMISE ? JS_VALUE_GET_PTR(value) : NULL;
}

/// The promise that a resolving function settles, or that of the async function which the handler of an `await`
/// resumes.
static const void* tw_promise_settled_by(JSValueConst function) {
  const JSClassID id = JS_GetClassID(function);
  if (id == JS_CLASS_ASYNC_FUNCTION_RESOLVE) {
    return tw_promise_settled_by(JS_VALUE_GET_OBJ(function)->u.async_function_data->resolving_funcs[0]);
  }
  if (id != JS_CLASS_PROMISE_RESOLVE_FUNCTION) return NULL;
  return tw_promise_address(JS_VALUE_GET_OBJ(function)->u.promise_function_data->promise);
}

static void tw_tell_promise(JSContext* ctx, TwPromiseChange change, const void* promise, const void* result,
                            TwFrame code) {
  ctx->rt->tw.host->promise_changed(ctx, &(TwPromiseNews){change, promise, result, code});
}

static void tw_promise_made(JSContext* ctx, JSValueConst promise) {
  if (!tw_tells_promises(ctx)) return;
  tw_tell_promise(ctx, TW_PROMISE_MADE, tw_promise_address(promise), NULL, tw_function_frame(JS_UNDEFINED));
}

static void tw_async_called(JSContext* ctx, JSValueConst promise, JSValueConst function) {
  if (!tw_tells_promises(ctx)) return;
  tw_tell_promise(ctx, TW_PROMISE_OF_CALL, tw_promise_address(promise), NULL, tw_function_frame(function));
}

static void tw_async_left(JSContext* ctx, const JSStackFrame* frame) {
  if (tw_tells_promises(ctx)) tw_tell_promise(ctx, TW_ASYNC_LEFT, NULL, NULL, tw_frame_of(ctx, frame));
}

static void tw_promise_settled(JSContext* ctx, JSValueConst promise, bool is_rejected) {
  if (!tw_tells_promises(ctx)) return;
  tw_tell_promise(ctx, is_rejected ? TW_PROMISE_REJECTED : TW_PROMISE_FULFILLED, tw_promise_address(promise), NULL,
                  tw_function_frame(JS_UNDEFINED));
}

static void tw_promise_adopts(JSContext* ctx, JSValueConst promise, JSValueConst thenable) {
  if (!tw_tells_promises(ctx)) return;
  tw_tell_promise(ctx, TW_PROMISE_ADOPTED, tw_promise_address(thenable), tw_promise_address(promise),
                  tw_function_frame(JS_UNDEFINED));
}

static void tw_reaction_added(JSContext* ctx, JSValueConst promise, JSValueConst* handlers, JSValueConst resolve) {
  if (!tw_tells_promises(ctx)) return;
  const JSValueConst handler = handlers[JS_IsFunction(ctx, handlers[0]) ? 0 : 1];
  const JSStackFrame* resumed = JS_IsUndefined(resolve) ? tw_resumed_frame(handler) : NULL;
  const void* result = tw_promise_settled_by(handler);
  tw_tell_promise(ctx, JS_IsUndefined(resolve) ? TW_PROMISE_AWAITED : TW_PROMISE_THEN, tw_promise_address(promise),
                  result != NULL ? result : tw_promise_settled_by(resolve),
                  resumed != NULL ? tw_frame_of(ctx, resumed) : tw_function_frame(handler));
}
