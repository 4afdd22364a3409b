// Microtasks, and the async context that they inherit.

JSValueConst tw_async_context(JSContext* ctx) { return ctx->rt->tw.async_context; }

void tw_set_async_context(JSContext* ctx, JSValue context) { set_value(ctx, &ctx->rt->tw.async_context, context); }

static void tw_job_queued(JSContext* ctx, TwJob* job) {
  job->tw_context = js_dup(tw_async_context(ctx));
  ctx->rt->tw.host->job_queued(ctx, job);
}

/// A reaction runs in the context of its `then` or `await`, and not in that of the code which settles the promise.
static void tw_enqueue_reaction(JSContext* ctx, JSValueConst context, JSValueConst* arguments) {
  JS_EnqueueJob(ctx, promise_reaction_job, 5, arguments);
  set_value(ctx, &list_entry(ctx->rt->job_list.prev, JSJobEntry, link)->tw_context, js_dup(context));
}

void tw_queue_call(JSContext* ctx, JSValueConst function) { JS_EnqueueJob(ctx, js_microtask_job, 1, &function); }

TwJobKind tw_job_kind(const TwJob* job) {
  // An `await` makes no promise for its reaction to settle.
  if (job->job_func == promise_reaction_job) return JS_IsUndefined(job->argv[0]) ? TW_JOB_AWAIT : TW_JOB_THEN;
  return job->job_func == js_promise_resolve_thenable_job ? TW_JOB_ADOPTION : TW_JOB_CALL;
}

/// The suspended frame that the handler of an `await` resumes, or null.
static const JSStackFrame* tw_resumed_frame(JSValueConst handler) {
  const JSClassID id = JS_GetClassID(handler);
  if (id == JS_CLASS_ASYNC_FUNCTION_RESOLVE || id == JS_CLASS_ASYNC_FUNCTION_REJECT) {
    return &JS_VALUE_GET_OBJ(handler)->u.async_function_data->func_state.frame;
  }
  const JSCFunctionDataRecord* closure = JS_GetOpaque(handler, JS_CLASS_C_FUNCTION_DATA);
  if (closure == NULL || closure->data_len == 0) return NULL;
  const JSAsyncGeneratorData* generator = JS_GetOpaque(closure->data[0], JS_CLASS_ASYNC_GENERATOR);
  const bool has_frame = generator != NULL && generator->state != JS_ASYNC_GENERATOR_STATE_COMPLETED &&
                         generator->state != JS_ASYNC_GENERATOR_STATE_AWAITING_RETURN;
  return has_frame ? &generator->func_state.frame : NULL;
}

TwFrame tw_job_frame(JSContext* ctx, const TwJob* job) {
  const TwJobKind kind = tw_job_kind(job);
  if (kind != TW_JOB_AWAIT) return tw_function_frame(job->argv[kind == TW_JOB_CALL ? 0 : 2]);
  const JSStackFrame* frame = tw_resumed_frame(job->argv[2]);
  return frame == NULL ? tw_function_frame(JS_UNDEFINED) : tw_frame_of(ctx, frame);
}

/// `Promise.resolve` or `Promise.reject` of a primitive, without the two functions that would settle it.
static JSValue tw_settled_promise(JSContext* ctx, JSValueConst result, bool is_rejected) {
  const JSValue promise = js_promise_new(ctx, JS_UNDEFINED, NULL);
  if (!JS_IsException(promise)) fulfill_or_reject_promise(ctx, promise, result, is_rejected);
  return promise;
}

JSValueConst tw_promise_context(JSValueConst promise) {
  const JSPromiseData* data = JS_GetOpaque(promise, JS_CLASS_PROMISE);
  return data == NULL ? JS_UNDEFINED : data->tw_context;
}

void tw_move_promise_here(JSContext* ctx, JSValueConst promise) {
  set_value(ctx, &JS_VALUE_GET_OBJ(promise)->u.promise_data->tw_context, js_dup(tw_async_context(ctx)));
}

uint32_t tw_count_pending_promises(JSContext* ctx) {
  uint32_t count = 0;
  struct list_head* link = NULL;
  list_for_each(link, &ctx->rt->gc_obj_list) {
    JSGCObjectHeader* header = list_entry(link, JSGCObjectHeader, link);
    if (JS_GC_TYPE(header) != JS_GC_OBJ_TYPE_JS_OBJECT) continue;
    if (JS_PromiseState(ctx, JS_MKPTR(JS_TAG_OBJECT, header)) == JS_PROMISE_PENDING) ++count;
  }
  return count;
}
