// What a search makes of readings and random numbers that the program acts on, without giving them values.
//
// It over-approximates: each comparison may get every answer that some values would give, and perhaps others. What it
// keeps of an answer is a bound on the time between two readings.

#include <float.h>

/// The most values at which a whole number is tried.
static const double tw_most_picks = 10000;

/// A number that is the sum of `form`, whose atoms are readings, and something from `least` to `most`.
typedef struct TwBounds {
  TwForm form;
  double least;
  double most;
  bool is_whole;
} TwBounds;

static TwBounds tw_bounds_of(JSContext* ctx, JSValueConst value);

/// Whether a number is left open: it is lazy, and all its leaves are readings or random numbers.
static bool tw_is_approximate(const JSRuntime* rt, JSValueConst value) {
  const TwLazy* lazy = tw_open(value);
  if (lazy == NULL || !rt->tw.approximates || rt->tw.trial != NULL || rt->tw.estimates) return false;
  if (lazy->kind == TW_LEAF) return lazy->source == rt->tw.clock || lazy->source == rt->tw.random;
  for (int index = 0; index < lazy->count; ++index) {
    if (tw_is_open(lazy->operands[index]) && !tw_is_approximate(rt, lazy->operands[index])) return false;
  }
  return true;
}

static bool tw_is_known(const TwBounds* bounds) {
  return !bounds->form.is_lost && isfinite(bounds->least) && isfinite(bounds->most);
}

/// Whether the form is a multiple of the time between two readings.
static bool tw_is_span(const TwForm* form) {
  return form->count == 2 && fabs(form->factors[0] + form->factors[1]) <= tw_rounding_error * fabs(form->factors[0]);
}

static TwBounds tw_plus_multiple(TwBounds sum, const TwBounds* term, double factor) {
  for (int index = 0; index < term->form.count; ++index) {
    tw_add_atom(&sum.form, term->form.atoms[index], factor * term->form.factors[index]);
  }
  sum.form.is_lost |= !tw_is_known(term) || !isfinite(factor);
  sum.least += factor * (factor < 0 ? term->most : term->least);
  sum.most += factor * (factor < 0 ? term->least : term->most);
  sum.is_whole = sum.is_whole && term->is_whole && factor == trunc(factor);
  return sum;
}

static TwBounds tw_multiple_of(TwBounds term, double factor) {
  return tw_plus_multiple((TwBounds){.is_whole = true}, &term, factor);
}

/// Of a sum or a product as floating point gives it. Without readings, the bounds are rounded just as the number is.
static TwBounds tw_with_error(const JSRuntime* rt, TwBounds bounds, bool has_readings) {
  if (!has_readings) return bounds;
  double size = fmax(fabs(bounds.least), fabs(bounds.most));
  for (int index = 0; index < bounds.form.count; ++index) size += fabs(bounds.form.factors[index]) * rt->tw.clock->most;
  if (bounds.is_whole && size <= MAX_SAFE_INTEGER) return bounds;
  bounds.least -= size * DBL_EPSILON;
  bounds.most += size * DBL_EPSILON;
  return bounds;
}

static TwBounds tw_rounded(TwBounds bounds, double (*math)(double)) {
  if (bounds.is_whole) return bounds;
  bounds.is_whole = true;
  if (bounds.form.count == 0) {
    bounds.least = math(bounds.least);
    bounds.most = math(bounds.most);
  } else {
    bounds.least -= math == js_math_ceil ? 0 : math == js_math_round ? 0.5 : 1;
    bounds.most += math == js_math_floor ? 0 : math == js_math_round ? 0.5 : 1;
  }
  return bounds;
}

/// Whether a number is over 0, or with `is_strict` false no less than 0.
static bool tw_decide_sign(JSContext* ctx, const TwBounds* bounds, bool is_strict) {
  const TwForm* form = &bounds->form;
  const double holds_from = bounds->is_whole && is_strict ? 1 : 0;
  const double fails_until = bounds->is_whole && !is_strict ? -1 : 0;
  if (form->count == 0 && (is_strict ? bounds->least > 0 : bounds->least >= 0)) return true;
  if (form->count == 0 && (is_strict ? bounds->most <= 0 : bounds->most < 0)) return false;
  if (!tw_is_span(form)) return ctx->rt->tw.host->decide(ctx, NULL);
  const int later = form->factors[0] > 0 ? 0 : 1;
  const TwSpanTest test = {.later = form->atoms[later]->id,
                           .earlier = form->atoms[1 - later]->id,
                           .holds_from = (holds_from - bounds->most) / form->factors[later],
                           .fails_until = (fails_until - bounds->least) / form->factors[later]};
  return ctx->rt->tw.host->decide(ctx, &test);
}

/// `Math.min` or `Math.max`.
static TwBounds tw_bounds_of_extreme(JSContext* ctx, const TwLazy* lazy) {
  const bool is_max = JS_VALUE_GET_OBJ(lazy->operands[0])->u.cfunc.magic != 0;
  TwBounds best = tw_bounds_of(ctx, lazy->operands[2]);
  for (int index = 3; index < lazy->count && tw_is_known(&best); ++index) {
    const TwBounds next = tw_bounds_of(ctx, lazy->operands[index]);
    if (next.least == (is_max ? -INFINITY : INFINITY) && next.most == next.least) continue;
    if (!tw_is_known(&next)) return next;
    if (best.form.count == 0 && next.form.count == 0) {
      double (*extreme)(double, double) = is_max ? fmax : fmin;
      best.least = extreme(best.least, next.least);
      best.most = extreme(best.most, next.most);
      best.is_whole = best.is_whole && next.is_whole;
    } else {
      const TwBounds lead = tw_plus_multiple(next, &best, -1);
      if (!tw_is_known(&lead)) return lead;
      if (tw_decide_sign(ctx, &lead, false) == is_max) best = next;
    }
  }
  return best;
}

static TwBounds tw_bounds_of_operation(JSContext* ctx, const TwLazy* lazy) {
  const JSValueConst left = lazy->operands[0];
  const JSValueConst right = lazy->operands[lazy->count - 1];
  if (lazy->opcode == OP_plus || lazy->opcode == OP_neg) {
    return tw_multiple_of(tw_bounds_of(ctx, left), lazy->opcode == OP_neg ? -1 : 1);
  }
  if (lazy->opcode == OP_add || lazy->opcode == OP_sub) {
    const TwBounds first = tw_bounds_of(ctx, left);
    const TwBounds second = tw_bounds_of(ctx, right);
    return tw_plus_multiple(first, &second, lazy->opcode == OP_sub ? -1 : 1);
  }
  const JSValueConst constant = tw_is_open(right) ? left : right;
  if (tw_is_open(constant) || !tw_is_numeric(constant)) return (TwBounds){.least = lazy->least, .most = lazy->most};
  const double factor = tw_double_of(ctx, tw_sample(constant));
  if (lazy->opcode == OP_mul) return tw_multiple_of(tw_bounds_of(ctx, tw_is_open(right) ? right : left), factor);
  if (lazy->opcode == OP_div && !tw_is_open(right)) {
    TwBounds quotient = tw_multiple_of(tw_bounds_of(ctx, left), 1 / factor);
    quotient.least = nextafter(nextafter(quotient.least, -INFINITY), -INFINITY);  // The product is rounded twice.
    quotient.most = nextafter(nextafter(quotient.most, INFINITY), INFINITY);
    quotient.is_whole = false;
    return JS_IsBigInt(lazy->value) ? tw_rounded(quotient, js_math_trunc) : quotient;
  }
  if (lazy->opcode == OP_or && factor == 0 && JS_IsNumber(lazy->value)) {
    const TwBounds whole = tw_rounded(tw_bounds_of(ctx, tw_is_open(right) ? right : left), js_math_trunc);
    if (whole.form.count == 0 && whole.least >= INT32_MIN && whole.most <= INT32_MAX) return whole;
  }
  return (TwBounds){.least = lazy->least, .most = lazy->most, .is_whole = lazy->is_whole};
}

static TwBounds tw_bounds_of(JSContext* ctx, JSValueConst value) {
  TwLazy* lazy = tw_open(value);
  if (!tw_is_numeric(value)) return (TwBounds){.least = NAN, .most = NAN};
  if (lazy == NULL) {
    const double number = tw_double_of(ctx, tw_sample(value));
    return (TwBounds){.least = number, .most = number, .is_whole = number == trunc(number)};
  }
  if (lazy->kind == TW_LEAF && lazy->source == ctx->rt->tw.clock) return (TwBounds){.form = {1, {lazy}, {1}}};
  if (lazy->kind == TW_OPERATION) {
    const TwBounds exact = tw_bounds_of_operation(ctx, lazy);
    return tw_with_error(ctx->rt, exact, exact.form.count != 0 && !JS_IsBigInt(lazy->value));
  }
  if (lazy->kind == TW_MATH && tw_rounds(lazy->math))
    return tw_rounded(tw_bounds_of(ctx, lazy->operands[0]), lazy->math);
  if (tw_only_converts(lazy)) return tw_bounds_of(ctx, lazy->operands[2]);
  if (lazy->kind == TW_CALL && lazy->count > 2 && JS_GetClassID(lazy->operands[0]) == JS_CLASS_C_FUNCTION &&
      TW_IS_ONE_OF(JS_VALUE_GET_OBJ(lazy->operands[0]), js_math_min_max)) {
    return tw_bounds_of_extreme(ctx, lazy);
  }
  return (TwBounds){.least = lazy->least, .most = lazy->most, .is_whole = lazy->is_whole};
}

/// Of two numbers: 1 or 0, or -1 if the comparison is not left open.
static int tw_compare_approximately(JSContext* ctx, int opcode, JSValueConst left, JSValueConst right) {
  const bool has_closed = (tw_is_open(left) && !tw_is_approximate(ctx->rt, left)) ||
                          (tw_is_open(right) && !tw_is_approximate(ctx->rt, right));
  if (has_closed || (!tw_is_open(left) && !tw_is_open(right))) return -1;
  const TwBounds first = tw_bounds_of(ctx, left);
  const TwBounds second = tw_bounds_of(ctx, right);
  const TwBounds lead = tw_plus_multiple(first, &second, -1);
  if (!tw_is_known(&lead)) return ctx->rt->tw.host->decide(ctx, NULL);
  switch (opcode) {
    case OP_gt: return tw_decide_sign(ctx, &lead, true);
    case OP_gte: return tw_decide_sign(ctx, &lead, false);
    case OP_lt: return !tw_decide_sign(ctx, &lead, false);
    case OP_lte: return !tw_decide_sign(ctx, &lead, true);
    default: {
      const bool is_equal = tw_decide_sign(ctx, &lead, false) && !tw_decide_sign(ctx, &lead, true);
      return is_equal == (opcode == OP_eq || opcode == OP_strict_eq);
    }
  }
}

/// One of the values of a whole number, found by bisection. NaN if it has too many, or they are not known.
static double tw_pick_among(JSContext* ctx, TwBounds bounds) {
  const bool is_span = tw_is_span(&bounds.form);
  const bool is_narrow = bounds.form.count == 0 && bounds.most - bounds.least < tw_most_picks;
  if (!tw_is_known(&bounds) || !bounds.is_whole || !(is_span || is_narrow)) return NAN;
  const double reach = is_span ? fabs(bounds.form.factors[0]) * ctx->rt->tw.clock->most : 0;
  double least = ceil(bounds.least - reach);
  double most = floor(bounds.most + reach);
  if (fmax(-least, most) > MAX_SAFE_INTEGER) return NAN;
  while (least < most) {
    const double middle = least + ceil((most - least) / 2);
    const TwBounds lead = tw_plus_multiple(bounds, &(TwBounds){.least = middle, .most = middle, .is_whole = true}, -1);
    if (tw_decide_sign(ctx, &lead, false)) {
      least = middle;
    } else {
      most = middle - 1;
    }
  }
  return least + 0.0;
}

/// It may say so of a number that cannot.
static bool tw_may_be_minus_zero(JSContext* ctx, JSValueConst value) {
  const TwLazy* lazy = tw_open(value);
  if (lazy == NULL) return js_same_value(ctx, tw_sample(value), js_float64(-0.0));
  if (lazy->kind == TW_OPERATION && lazy->opcode == OP_or) return false;
  if (lazy->kind == TW_OPERATION && (lazy->opcode == OP_add || lazy->opcode == OP_sub)) {
    return tw_may_be_minus_zero(ctx, lazy->operands[0]);
  }
  return !(lazy->least >= 0) || signbit(lazy->least);
}

// Where 0 could be -0, which a program can tell from it, the number is forced as usual.
static double tw_pick(JSContext* ctx, JSValueConst value) {
  if (!JS_IsNumber(tw_sample(value)) || !tw_is_approximate(ctx->rt, value)) return NAN;
  const double number = tw_pick_among(ctx, tw_bounds_of(ctx, value));
  return number == 0 && tw_may_be_minus_zero(ctx, value) ? NAN : number;
}

TwDelay tw_approximate_delay(JSContext* ctx, JSValueConst value, bool takes_range) {
  if (!JS_IsNumber(tw_sample(value)) || !tw_is_approximate(ctx->rt, value)) return (TwDelay){NAN, NAN};
  const TwBounds bounds = tw_rounded(tw_bounds_of(ctx, value), js_math_floor);
  if (takes_range && tw_is_known(&bounds) && bounds.form.count == 0) return (TwDelay){bounds.least, bounds.most};
  const double delay = tw_pick_among(ctx, bounds);
  return (TwDelay){delay, delay};
}
