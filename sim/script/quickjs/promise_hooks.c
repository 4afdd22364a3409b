// Before Node 24, an async context lives on the resource that is running, and a promise's job is a resource only by
// V8's promise hooks, which the first store turns on. A job that began before that, or that ends an `await` from before
// it, has none. It runs on the top-level resource, whose context all such jobs share. Their own context is null.

static void tw_move_to_top_level(JSValue* context, JSValueConst settle) {
  if (JS_IsUndefined(*context) && JS_IsUndefined(settle)) *context = JS_NULL;
}

void tw_turn_on_promise_hooks(JSContext* ctx) {
  JSRuntime* rt = ctx->rt;
  if (rt->tw.has_promise_hooks) return;
  rt->tw.has_promise_hooks = true;
  struct list_head* link = NULL;
  list_for_each(link, &rt->job_list) {
    JSJobEntry* job = list_entry(link, JSJobEntry, link);
    if (tw_job_kind(job) == TW_JOB_AWAIT) tw_move_to_top_level(&job->tw_context, JS_UNDEFINED);
  }
  list_for_each(link, &rt->gc_obj_list) {
    JSGCObjectHeader* header = list_entry(link, JSGCObjectHeader, link);
    if (JS_GC_TYPE(header) != JS_GC_OBJ_TYPE_JS_OBJECT) continue;
    JSPromiseData* promise = JS_GetOpaque(JS_MKPTR(JS_TAG_OBJECT, header), JS_CLASS_PROMISE);
    for (int outcome = 0; promise != NULL && outcome < 2; outcome++) {
      struct list_head* waiting = NULL;
      list_for_each(waiting, &promise->promise_reactions[outcome]) {
        JSPromiseReactionData* reaction = list_entry(waiting, JSPromiseReactionData, link);
        tw_move_to_top_level(&reaction->tw_context, reaction->resolving_funcs[0]);
      }
    }
  }
}

static JSValue tw_run_job(JSContext* ctx, TwJob* job) {
  TwState* state = &ctx->rt->tw;
  if (!tw_is_before_node(ctx, 24)) return job->job_func(ctx, job->argc, vc(job->argv));
  const TwJobKind kind = tw_job_kind(job);
  const bool is_on_top_level = state->has_promise_hooks ? JS_IsNull(state->async_context) : kind != TW_JOB_CALL;
  if (state->has_promise_hooks && kind == TW_JOB_ADOPTION) {
    tw_set_async_context(ctx, js_dup(tw_promise_context(job->argv[0])));
  } else if (state->has_promise_hooks && is_on_top_level) {
    tw_set_async_context(ctx, js_dup(state->top_level_context));
  }
  const JSValue result = job->job_func(ctx, job->argc, vc(job->argv));
  if (state->has_promise_hooks && is_on_top_level)
    set_value(ctx, &state->top_level_context, js_dup(state->async_context));
  return result;
}
