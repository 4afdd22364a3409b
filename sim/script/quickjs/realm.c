// Makes the realm in which programs run.

static void tw_delete(JSContext* ctx, JSValueConst object, const char* name) {
  const JSAtom atom = JS_NewAtom(ctx, name);
  JS_DeleteProperty(ctx, object, atom, 0);
  JS_FreeAtom(ctx, atom);
}

/// The engine frees a shape along with the last object that has it. Keeping those through which each new function
/// passes spares making them again and again.
static void tw_keep_function_shapes(JSContext* ctx) {
  static const JSAtom names[] = {JS_ATOM_length, JS_ATOM_name};
  for (size_t count = 0; count <= countof(names); ++count) {
    const JSValue kept = JS_NewObjectProto(ctx, ctx->function_proto);
    for (size_t index = 0; index < count; ++index) {
      JS_DefinePropertyValue(ctx, kept, names[index], js_int32(0), JS_PROP_CONFIGURABLE);
    }
  }
}

/// The host gives each error a `stack` of its own, and V8's two settings are plain properties.
static void tw_leave_stacks_to_host(JSContext* ctx) {
  enum { usual_frame_limit = 10 };
  tw_delete(ctx, ctx->class_proto[JS_CLASS_ERROR], "stack");
  tw_delete(ctx, ctx->error_ctor, "prepareStackTrace");
  JS_DefinePropertyValueStr(ctx, ctx->error_ctor, "stackTraceLimit", js_int32(usual_frame_limit), JS_PROP_C_W_E);
}

/// V8 has no InternalError, and throws a RangeError where a limit is passed. SpiderMonkey has.
static void tw_choose_internal_error(JSContext* ctx) {
  if (ctx->rt->tw.dialect.spider_monkey) return;
  set_value(ctx, &ctx->native_error_proto[JS_INTERNAL_ERROR], js_dup(ctx->native_error_proto[JS_RANGE_ERROR]));
  tw_delete(ctx, ctx->global_obj, "InternalError");
}

void tw_set_sources(JSContext* ctx, TwSource* clock, double time_origin, TwSource* random) {
  ctx->rt->tw.clock = clock;
  ctx->rt->tw.time_origin = time_origin;
  ctx->rt->tw.random = random;
}

void tw_set_approximates(JSContext* ctx, bool approximates) { ctx->rt->tw.approximates = approximates; }

void tw_forgo_shortcuts(JSContext* ctx) { ctx->rt->tw.takes_shortcuts = false; }

void tw_wipe_freed(JSRuntime* rt, bool wipes) { rt->tw.wipes_freed = wipes; }

JSContext* tw_new_context(JSRuntime* rt, TwDialect dialect, const TwHost* host) {
  rt->tw = (TwState){.dialect = dialect,
                     .host = host,
                     .async_context = JS_UNDEFINED,
                     .top_level_context = JS_UNDEFINED,
                     .wipes_freed = rt->tw.wipes_freed,
                     .takes_shortcuts = true};
  JSContext* ctx = JS_NewContextRaw(rt);
  ctx->interrupt_counter = INT32_MAX;
  JS_AddIntrinsicBaseObjects(ctx);
  JS_AddIntrinsicDate(ctx);
  JS_AddIntrinsicEval(ctx);
  JS_AddIntrinsicRegExp(ctx);
  JS_AddIntrinsicJSON(ctx);
  JS_AddIntrinsicProxy(ctx);
  JS_AddIntrinsicMapSet(ctx);
  JS_AddIntrinsicTypedArrays(ctx);
  JS_AddIntrinsicPromise(ctx);
  JS_AddIntrinsicWeakRef(ctx);
  tw_delete(ctx, ctx->global_obj, "queueMicrotask");
  tw_leave_stacks_to_host(ctx);
  tw_choose_internal_error(ctx);
  tw_keep_function_shapes(ctx);
  return ctx;
}
