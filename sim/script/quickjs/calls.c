// What depends on the calls that are under way.

/// V8 copies spread arguments to its stack, where about so many fit, and copies them again for `new`.
/// SpiderMonkey has a limit on one call.
enum { TW_V8_STACK_SLOTS = 123000, TW_MOST_SPIDER_MONKEY_ARGUMENTS = 500000 };

/// Throws the host's error if a call cannot have so many arguments.
static bool tw_has_too_many_arguments(JSContext* ctx, uint32_t count) {
  const TwState* state = &ctx->rt->tw;
  if (state->dialect.spider_monkey) {
    if (count <= TW_MOST_SPIDER_MONKEY_ARGUMENTS) return false;
    JS_ThrowRangeError(ctx, "too many arguments provided for a function call");
  } else {
    if (count <= TW_V8_STACK_SLOTS - state->spread_arguments) return false;
    JS_ThrowStackOverflow(ctx);
  }
  return true;
}

typedef struct TwJoin {
  const struct TwJoin* outer;
  JSValueConst array;
} TwJoin;

/// `join`, which gives an empty string for an array that is already being joined.
static JSValue tw_array_join(JSContext* ctx, JSValueConst this_val, int argc, JSValueConst* argv, int is_locale) {
  const TwJoin join = {ctx->rt->tw.joining, this_val};
  for (const TwJoin* other = join.outer; other && JS_IsObject(this_val); other = other->outer) {
    if (js_same_value(ctx, other->array, this_val)) return js_empty_string(ctx->rt);
  }
  ctx->rt->tw.joining = &join;
  const JSValue joined = js_array_join(ctx, this_val, argc, argv, is_locale);
  ctx->rt->tw.joining = join.outer;
  return joined;
}
