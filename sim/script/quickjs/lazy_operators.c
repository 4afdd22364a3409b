// The language's operators on lazy values. Those that cannot throw make a new node, and keep track of its range.

typedef struct TwRange {
  double least;
  double most;
} TwRange;

static TwRange tw_range_of(JSContext* ctx, JSValueConst value) {
  const TwLazy* lazy = tw_open(value);
  if (lazy != NULL) return (TwRange){lazy->least, lazy->most};
  const double number = JS_IsNumber(tw_sample(value)) ? tw_double_of(ctx, tw_sample(value)) : NAN;
  return isfinite(number) ? (TwRange){number, number} : (TwRange){NAN, NAN};
}

static bool tw_is_whole(JSContext* ctx, JSValueConst value) {
  const double number = tw_range_of(ctx, value).least;
  return tw_is_open(value) ? tw_open(value)->is_whole : number == trunc(number);
}

static void tw_set_range(TwLazy* lazy, double one, double other) {
  const bool is_known = isfinite(one) && isfinite(other);
  lazy->least = is_known ? fmin(one, other) : NAN;
  lazy->most = is_known ? fmax(one, other) : NAN;
}

/// Rounding is monotonic, so the bounds of an operation are that operation on the bounds.
static void tw_bound_operation(JSContext* ctx, TwLazy* lazy) {
  const JSValueConst second = lazy->operands[lazy->count - 1];
  const TwRange left = tw_range_of(ctx, lazy->operands[0]);
  const TwRange right = tw_range_of(ctx, second);
  const TwRange scaled = tw_is_open(second) ? right : left;
  const TwRange scale = tw_is_open(second) ? left : right;
  const double factor = scale.least == scale.most ? scale.least : NAN;
  lazy->is_whole = lazy->opcode != OP_div && tw_is_whole(ctx, lazy->operands[0]) && tw_is_whole(ctx, second);
  switch (lazy->opcode) {
    case OP_plus: return tw_set_range(lazy, left.least, left.most);
    case OP_neg: return tw_set_range(lazy, -left.least, -left.most);
    case OP_add: return tw_set_range(lazy, left.least + right.least, left.most + right.most);
    case OP_sub: return tw_set_range(lazy, left.least - right.most, left.most - right.least);
    case OP_mul: return tw_set_range(lazy, scaled.least * factor, scaled.most * factor);
    case OP_div:
      if (!tw_is_open(second)) tw_set_range(lazy, left.least / factor, left.most / factor);
      return;
    case OP_mod:
      if (!tw_is_open(second) && factor > 0 && isfinite(left.least))
        tw_set_range(lazy, left.least < 0 ? -factor : 0, factor);
      return;
    default: return;
  }
}

static JSValue tw_new_operation(JSContext* ctx, int opcode, int count, const JSValueConst* operands) {
  TwLazy* lazy = tw_new_lazy(ctx, TW_OPERATION, count, operands);
  lazy->opcode = opcode;
  tw_bound_operation(ctx, lazy);
  return tw_finish_lazy(ctx, lazy);
}

static bool tw_rounds(double (*math)(double)) {
  return math == js_math_floor || math == js_math_ceil || math == js_math_round || math == js_math_trunc;
}

/// It takes `number`.
static JSValue tw_apply_math(JSContext* ctx, double (*math)(double), JSValue number) {
  if (!tw_is_open(number)) return js_number(math(tw_double_of(ctx, tw_forced(ctx, number))));
  TwLazy* lazy = tw_new_lazy(ctx, TW_MATH, 1, &number);
  lazy->math = math;
  lazy->is_whole = tw_rounds(math);
  if (lazy->is_whole) tw_set_range(lazy, math(tw_open(number)->least), math(tw_open(number)->most));
  JS_FreeValue(ctx, number);
  return tw_finish_lazy(ctx, lazy);
}

/// The time value of a Date, if that is lazy; else the value itself.
static JSValueConst tw_time_or_self(JSValueConst value) {
  const bool is_lazy_date = JS_GetClassID(value) == JS_CLASS_DATE && tw_is_lazy(JS_VALUE_GET_OBJ(value)->u.object_data);
  return is_lazy_date ? JS_VALUE_GET_OBJ(value)->u.object_data : value;
}

static bool tw_has_lazy(const JSValueConst* values, int count) {
  for (int index = 0; index < count; ++index) {
    if (tw_is_lazy(tw_time_or_self(values[index]))) return true;
  }
  return false;
}

/// Makes each operand a primitive that is plain or open. If that throws, they are all left undefined.
static bool tw_make_primitive(JSContext* ctx, JSValue* operands, int count, int hint) {
  for (int index = 0; index < count; ++index) {
    const JSValue primitive = JS_ToPrimitiveFree(ctx, operands[index], hint | TW_HINT_LAZY);
    operands[index] = JS_IsException(primitive) ? JS_UNDEFINED : js_dup(tw_known(primitive));
    JS_FreeValue(ctx, primitive);
    if (!JS_IsException(primitive)) continue;
    for (int other = 0; other < count; ++other) set_value(ctx, &operands[other], JS_UNDEFINED);
    return false;
  }
  return true;
}

/// Whether an operation throws either for all values of its operands or for none.
static bool tw_is_total(int opcode, const JSValueConst* operands, int count) {
  const JSValueConst second = operands[count - 1];
  if (!JS_IsBigInt(tw_sample(operands[0])) && !JS_IsBigInt(tw_sample(second))) return true;
  if (opcode == OP_div || opcode == OP_mod) return !tw_is_open(second);
  return opcode == OP_add || opcode == OP_sub || opcode == OP_mul || opcode == OP_neg;
}

static int tw_operate(JSContext* ctx, JSValue* end, int opcode, int count) {
  JSValue* operands = end - count;
  if (!tw_has_lazy(operands, count)) return 0;
  if ((opcode == OP_or || opcode == OP_shr) && tw_is_token(operands[0]) &&
      JS_VALUE_IS_BOTH_INT(operands[1], js_int32(0)) && JS_VALUE_GET_INT(operands[1]) == 0) {
    return 1;
  }
  if (!tw_make_primitive(ctx, operands, count, opcode == OP_add ? HINT_NONE : HINT_NUMBER)) return -1;
  if (!tw_has_lazy(operands, count) || !tw_is_total(opcode, operands, count)) {
    for (int index = 0; index < count; ++index) operands[index] = tw_forced(ctx, operands[index]);
    return 0;
  }
  const JSValue result = tw_new_operation(ctx, opcode, count, operands);
  for (int index = 0; index < count; ++index) set_value(ctx, &operands[index], JS_UNDEFINED);
  if (JS_IsException(result)) return -1;
  operands[0] = result;
  return 1;
}

/// `left + right`, which it takes.
static JSValue tw_add(JSContext* ctx, JSValue left, JSValue right) {
  JSValue operands[] = {left, right};
  return tw_apply_opcode(ctx, OP_add, operands + 2, 2);
}

static int tw_to_bool(JSContext* ctx, JSValue value) {
  const TwRange range = tw_range_of(ctx, value);
  const int known = range.least > 0 || range.most < 0 ? 1
                    : isfinite(range.least)           ? tw_compare_approximately(ctx, OP_neq, value, js_int32(0))
                                                      : -1;
  if (known >= 0) {
    JS_FreeValue(ctx, value);
    return known;
  }
  if (!tw_note_count_test(ctx, value, js_int32(0))) return JS_ToBoolFree(ctx, tw_forced(ctx, value));
  const int result = JS_ToBool(ctx, tw_sample(value));
  JS_FreeValue(ctx, value);
  return result;
}

static bool tw_have_one_type(JSValueConst left, JSValueConst right) {
  left = tw_sample(left);
  right = tw_sample(right);
  return (JS_IsNumber(left) && JS_IsNumber(right)) || (JS_IsString(left) && JS_IsString(right)) ||
         (JS_IsBigInt(left) && JS_IsBigInt(right));
}

static bool tw_strictly_equal(JSContext* ctx, JSValueConst left, JSValueConst right, int mode) {
  if (!tw_have_one_type(left, right)) return false;
  if (tw_lazy_of(left) == tw_lazy_of(right) && !isnan(tw_lazy_of(left)->least)) return true;
  if (tw_is_token(left) && tw_range_of(ctx, right).most < tw_open(left)->least) return false;
  const JSValueConst first = tw_force(ctx, left);
  return js_strict_eq2(ctx, first, tw_force(ctx, right), mode);
}

/// 1 or 0 if the ranges of two numbers decide a comparison, and else -1.
static int tw_compare_ranges(JSContext* ctx, int opcode, JSValueConst left, JSValueConst right) {
  if (opcode > OP_gte && tw_is_token(left) && tw_open(left) == tw_open(right)) {
    return opcode == OP_eq || opcode == OP_strict_eq;
  }
  const bool is_swapped = opcode == OP_gt || opcode == OP_gte;
  const TwRange low = tw_range_of(ctx, is_swapped ? right : left);
  const TwRange high = tw_range_of(ctx, is_swapped ? left : right);
  switch (opcode) {
    case OP_lt:
    case OP_gt: return low.most < high.least ? 1 : low.least >= high.most ? 0 : -1;
    case OP_lte:
    case OP_gte: return low.most <= high.least ? 1 : low.least > high.most ? 0 : -1;
    default: return low.most < high.least || low.least > high.most ? opcode == OP_neq || opcode == OP_strict_neq : -1;
  }
}
