// `await` and async generators, microtask for microtask as the host runs them.

/// The promise on which an `await` of the value waits. Before Node 12 that is always a new one, so that awaiting a
/// promise takes three microtasks.
static JSValue tw_promise_to_await(JSContext* ctx, JSValueConst value) {
  if (!tw_is_before_node(ctx, 12)) return js_promise_resolve(ctx, ctx->promise_ctor, 1, &value, 0);
  JSValue settle[2];
  JSValue promise = JS_NewPromiseCapability(ctx, settle);
  if (JS_IsException(promise)) return promise;
  JS_FreeValue(ctx, JS_Call(ctx, settle[0], JS_UNDEFINED, 1, &value));
  JS_FreeValue(ctx, settle[0]);
  JS_FreeValue(ctx, settle[1]);
  return promise;
}

/// Awaits the value for a function written in C. `resume` gets the outcome as its argument, a copy of `data`, and
/// `fulfilled` or `rejected` as its magic number.
static int tw_await(JSContext* ctx, JSValueConst value, JSCFunctionData* resume, int fulfilled, int rejected,
                    int data_count, JSValueConst* data) {
  JSValue promise = tw_promise_to_await(ctx, value);
  if (JS_IsException(promise)) return -1;
  JSValue handlers[2] = {JS_NewCFunctionData(ctx, resume, 1, fulfilled, data_count, data),
                         JS_NewCFunctionData(ctx, resume, 1, rejected, data_count, data)};
  JSValueConst no_capability[2] = {JS_UNDEFINED, JS_UNDEFINED};
  const int status = JS_IsException(handlers[0]) || JS_IsException(handlers[1])
                         ? -1
                         : perform_promise_then(ctx, promise, vc(handlers), no_capability);
  JS_FreeValue(ctx, handlers[0]);
  JS_FreeValue(ctx, handlers[1]);
  JS_FreeValue(ctx, promise);
  return status;
}

/// Goes on to the next request, unless settling the last one ran a getter of `then` that already has.
static void tw_drain_requests(JSContext* ctx, JSAsyncGeneratorData* generator) {
  if (generator->state != JS_ASYNC_GENERATOR_STATE_EXECUTING) js_async_generator_resume_next(ctx, generator);
}

/// Beside the `GEN_MAGIC` numbers, which name the delegate's methods.
enum { TW_YIELD_DELEGATED = 3 };

/// Ends an `await` inside `yield*`. The value goes to a method of the delegate, or is yielded.
static JSValue tw_resume_delegation(JSContext* ctx, JSValueConst this_val, int argc, JSValueConst* argv, int completion,
                                    JSValueConst* data) {
  JSAsyncGeneratorData* generator = JS_GetOpaque(data[0], JS_CLASS_ASYNC_GENERATOR);
  if (completion == TW_YIELD_DELEGATED) {
    generator->state = JS_ASYNC_GENERATOR_STATE_SUSPENDED_YIELD_STAR;
    js_async_generator_resolve(ctx, generator, argv[0], false);
    tw_drain_requests(ctx, generator);
    return JS_UNDEFINED;
  }
  JSStackFrame* frame = &generator->func_state.frame;
  frame->cur_sp[-1] = js_dup(argv[0]);
  *frame->cur_sp++ = js_int32(completion);
  generator->func_state.throw_flag = false;
  js_async_generator_resume_next(ctx, generator);
  return JS_UNDEFINED;
}

/// An `await` inside `yield*`, whose failure goes to the delegate's `throw` and not to the generator's own `catch`.
/// Departure from the standard: from Node 22 on, V8 gives the reason of a rejection to `next`.
static void tw_await_in_delegation(JSContext* ctx, JSAsyncGeneratorData* generator, JSValueConst value,
                                   int completion) {
  JSValueConst object = JS_MKPTR(JS_TAG_OBJECT, generator->generator);
  generator->state = JS_ASYNC_GENERATOR_STATE_EXECUTING;
  const int rejected =
      ctx->rt->tw.dialect.spider_monkey || tw_is_before_node(ctx, 22) ? GEN_MAGIC_THROW : GEN_MAGIC_NEXT;
  if (tw_await(ctx, value, tw_resume_delegation, completion, rejected, 1, &object) == 0) return;
  JSValue error = JS_GetException(ctx);
  tw_resume_delegation(ctx, JS_UNDEFINED, 1, vc(&error), GEN_MAGIC_THROW, &object);
  JS_FreeValue(ctx, error);
}

/// https://tc39.es/ecma262/#sec-asyncgeneratorunwrapyieldresumption
static bool tw_awaits_return_request(JSContext* ctx, JSAsyncGeneratorData* generator,
                                     JSAsyncGeneratorRequest* request) {
  if (generator->state != JS_ASYNC_GENERATOR_STATE_SUSPENDED_YIELD_STAR) return false;
  if (request->completion_type != GEN_MAGIC_RETURN) return false;
  tw_await_in_delegation(ctx, generator, request->result, GEN_MAGIC_RETURN);
  return true;
}

/// Before Node 20, `yield*` awaited each value of its delegate, as `yield` does. Takes the value if it says yes.
static bool tw_awaits_delegated_value(JSContext* ctx, JSAsyncGeneratorData* generator, JSValue value) {
  if (!tw_is_before_node(ctx, 20)) return false;
  tw_await_in_delegation(ctx, generator, value, TW_YIELD_DELEGATED);
  JS_FreeValue(ctx, value);
  return true;
}

/// Returns from a `yield*`. What the delegate's `return` gave is not awaited again. If it has no such method the value
/// is, from Node 12 on.
static void tw_emit_delegated_return(JSParseState* s, bool has_method) {
  JSFunctionDef* function = s->cur_func;
  for (int slot = 0; slot < 3; slot++) emit_op(s, OP_nip);
  const JSFunctionKindEnum kind = function->func_kind;
  if (has_method || tw_is_before_node(s->ctx, 12)) function->func_kind = JS_FUNC_GENERATOR;
  emit_return(s, true);
  function->func_kind = kind;
}

/// Before Node 12, an async generator that ran off its end awaited the `undefined` that it returned.
static void tw_emit_end_of_body(JSParseState* s) {
  const bool awaits = s->cur_func->func_kind == JS_FUNC_ASYNC_GENERATOR && tw_is_before_node(s->ctx, 12);
  if (awaits) emit_op(s, OP_undefined);
  emit_return(s, awaits);
}

// https://tc39.es/ecma262/#sec-asyncfromsynciteratorcontinuation. Only since Node 24 does a failure close the source.

static bool tw_closes_sync_iterators(JSContext* ctx) { return !tw_is_before_node(ctx, 24); }

/// Departure from the standard: V8 then also closes an iterator whose own `next` or `throw` failed.
static void tw_sync_step_failed(JSContext* ctx, JSValueConst iterator, int method) {
  if (method == GEN_MAGIC_RETURN || ctx->rt->tw.dialect.spider_monkey || !tw_closes_sync_iterators(ctx)) return;
  JS_IteratorClose(ctx, iterator, true);
}

static JSValue tw_close_and_throw(JSContext* ctx, JSValueConst this_val, int argc, JSValueConst* argv, int magic,
                                  JSValueConst* data) {
  JS_Throw(ctx, js_dup(argv[0]));
  JS_IteratorClose(ctx, data[0], true);
  return JS_EXCEPTION;
}

/// The handler for a rejected value of a sync iterator, or `undefined` if the iterator stays as it is.
static JSValue tw_sync_iterator_closer(JSContext* ctx, JSValueConst iterator, bool is_over) {
  if (is_over || !tw_closes_sync_iterators(ctx)) return JS_UNDEFINED;
  return JS_NewCFunctionData(ctx, tw_close_and_throw, 1, 0, 1, &iterator);
}

// The hosts await once for all the empty ones of a scope, and not at all after a resource that they have awaited.
static bool tw_awaits_no_resource(JSContext* ctx, const JSFunctionBytecode* code, int variable, JSValueConst value) {
  if (JS_IsUninitialized(value)) return false;
  for (int index = 0; index < code->var_count; ++index) {
    if (index != variable && code->vardefs[code->arg_count + index].var_kind == JS_VAR_USING) {
      ctx->rt->tw.host->unsupported(ctx, "`await using` of null or undefined beside another `using`");
    }
  }
  return true;
}
