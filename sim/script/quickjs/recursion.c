// Remembers the results of a function that only does arithmetic on what it gets from calling itself, as a slow
// Fibonacci does. A result that is recalled is charged the polls that it took, so no program can tell.

enum { TW_MOST_MEMO_ARGUMENTS = 3, TW_MEMO_SIZE = 4096 };

struct TwMemo {
  JSFunctionBytecode* code;
  uint64_t arguments[TW_MOST_MEMO_ARGUMENTS];
  JSValue result;
  double polls;
  double calls;
};

/// Whether it has two calls or more, and uses nothing but numbers, its own variables and outer ones that it reads.
static bool tw_may_branch_purely(const JSFunctionBytecode* code) {
  if (code->func_kind != JS_FUNC_NORMAL || code->arg_count > TW_MOST_MEMO_ARGUMENTS) return false;
  int calls = 0;
  const uint8_t* end = code->byte_code_buf + code->byte_code_len;
  for (const uint8_t* pc = code->byte_code_buf; pc < end; pc = tw_next_instruction(pc)) {
    const TwAccess access = tw_access_of(pc);
    const bool names_itself = *pc == OP_special_object && pc[1] == OP_SPECIAL_OBJECT_THIS_FUNC;
    calls += tw_is_plain_call(*pc);
    if (access.writes && access.storage >= TW_CAPTURED) return false;
    if (access.storage == TW_NOWHERE && !tw_only_computes(code, pc) && !tw_is_plain_call(*pc) && !names_itself &&
        tw_jump_target(pc) == NULL && *pc != OP_return && *pc != OP_return_undef) {
      return false;
    }
  }
  return calls >= 2;
}

static void tw_consider_memoizing(JSContext* ctx, JSFunctionBytecode* code) {
  if (code == NULL || code->tw_is_considered || !ctx->rt->tw.takes_shortcuts) return;
  code->tw_is_considered = true;
  code->tw_is_memoized = tw_may_branch_purely(code);
}

/// Whether each outer variable that a function reads is, just now, that function. Then no call of it can change them.
static bool tw_sees_only_itself(JSContext* ctx, JSValueConst function) {
  const JSFunctionBytecode* code = JS_GetFunctionBytecode(function);
  const uint8_t* end = code->byte_code_buf + code->byte_code_len;
  for (const uint8_t* pc = code->byte_code_buf; pc < end; pc = tw_next_instruction(pc)) {
    const TwAccess access = tw_access_of(pc);
    if (access.storage < TW_CAPTURED) continue;
    const JSValue* variable = tw_outer_variable(ctx, function, access);
    if (variable == NULL || !JS_IsObject(*variable) || JS_VALUE_GET_PTR(*variable) != JS_VALUE_GET_PTR(function)) {
      return false;
    }
  }
  return true;
}

static JSValue tw_recall(JSContext* ctx, JSValueConst function, int argc, JSValueConst* argv, int flags) {
  TwMemo key = {.code = JS_GetFunctionBytecode(function)};
  uint64_t hash = 0;
  bool is_pure = argc == key.code->arg_count && ctx->rt->tw.trial == NULL && tw_is_metered(ctx);
  for (int index = 0; index < argc && is_pure; ++index) {
    is_pure = JS_IsNumber(tw_known(argv[index]));
    key.arguments[index] = is_pure ? float64_as_uint64(tw_double_of(ctx, tw_known(argv[index]))) : 0;
    hash = (hash ^ key.arguments[index] ^ (key.arguments[index] >> 32)) * UINT64_C(0x9e3779b97f4a7c15);
  }
  if (!is_pure || !tw_sees_only_itself(ctx, function)) return JS_UNINITIALIZED;
  if (ctx->rt->tw.memos == NULL) ctx->rt->tw.memos = js_mallocz(ctx, TW_MEMO_SIZE * sizeof(TwMemo));
  TwMemo* memo = &ctx->rt->tw.memos[(hash >> 40) % TW_MEMO_SIZE];
  if (memo->code == key.code && memcmp(memo->arguments, key.arguments, sizeof key.arguments) == 0) {
    tw_charge(ctx, memo->polls);
    tw_charge_calls(ctx, memo->calls);
    return memo->result;
  }
  const double before = tw_polls_made(ctx);
  const double calls_before = tw_calls_made(ctx);
  ++ctx->interrupt_counter;  // This call has been counted, and is about to be again.
  --ctx->rt->tw.calls;
  key.result = JS_CallInternal(ctx, function, JS_UNDEFINED, JS_UNDEFINED, argc, argv, flags | TW_CALL_FLAG_DIRECT);
  key.polls = tw_polls_made(ctx) - before;
  key.calls = tw_calls_made(ctx) - calls_before;
  if (JS_IsNumber(key.result) || JS_IsBool(key.result)) {
    ++JS_REF_COUNT(key.code);  // So its address stays its own.
    *memo = key;
  }
  return key.result;
}
