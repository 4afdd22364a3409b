// Skips the turns of a loop that only counts and adds up, which V8 runs a billion times a second.
//
// A trial with a symbol in each variable that the turn assigns shows what any turn does to them. Each must be a
// counter, which moves by a fixed whole step; a sum of a constant or of counters; or a value that the next turn does
// not read. All that the turn compares must be linear in the counters, which tells for how long it goes the same way.

/// Whole numbers add up without rounding for as long as they are smaller than this.
static const double tw_exact_below = 0x1p52;

enum { TW_LEAST_TURNS_SKIPPED = 64 };

static bool tw_note_count_test(JSContext* ctx, JSValueConst left, JSValueConst right) {
  TwTrial* trial = ctx->rt->tw.trial;
  return trial != NULL && trial->kind == TW_TRY_COUNT && tw_is_numeric(left) && tw_keep_test(trial, left, right);
}

/// Turns the trial of a plain turn, which has been taken back, into that of a count.
static void tw_put_symbols(JSContext* ctx, TwTrial* trial) {
  trial->kind = TW_TRY_COUNT;
  trial->is_over = false;
  trial->turn_polls = trial->polls;
  trial->turn_calls = trial->calls;
  trial->polls = 0;
  for (int index = 0; index < trial->slot_count; ++index) {
    TwSlot* slot = &trial->slots[index];
    if (!JS_IsNumber(slot->before)) continue;
    TwLazy* symbol = tw_new_lazy(ctx, TW_LEAF, 0, NULL);
    symbol->id = TW_TRIAL_ID;
    symbol->value = slot->before;
    slot->symbol = JS_MKPTR(JS_TAG_LAZY, symbol);
    set_value(ctx, slot->place, js_dup(slot->symbol));
  }
}

static bool tw_is_small_whole(double number) { return fabs(number) < tw_exact_below && number == trunc(number); }

/// What a turn adds to a variable, with its sign, or undefined.
static JSValueConst tw_addend_of(const TwSlot* slot, double* sign) {
  const TwLazy* sum = tw_open(slot->after);
  const TwLazy* symbol = tw_open(slot->symbol);
  if (sum == NULL || symbol == NULL || sum->kind != TW_OPERATION || !JS_IsNumber(sum->value)) return JS_UNDEFINED;
  *sign = sum->opcode == OP_sub || sum->opcode == OP_dec ? -1 : 1;
  const bool is_first = tw_open(sum->operands[0]) == symbol;
  if (is_first && (sum->opcode == OP_inc || sum->opcode == OP_dec)) return js_int32(1);
  if (is_first && (sum->opcode == OP_add || sum->opcode == OP_sub)) return sum->operands[1];
  return sum->opcode == OP_add && tw_open(sum->operands[1]) == symbol ? sum->operands[0] : JS_UNDEFINED;
}

/// The step of the counter whose symbol that is, or NaN.
static double tw_step_of(JSContext* ctx, const TwTrial* trial, const TwLazy* symbol) {
  for (int index = 0; index < trial->slot_count; ++index) {
    if (tw_open(trial->slots[index].symbol) != symbol) continue;
    double sign = 1;
    const JSValueConst step = tw_addend_of(&trial->slots[index], &sign);
    const bool counts = JS_IsNumber(step) && tw_is_small_whole(tw_double_of(ctx, step)) &&
                        tw_is_small_whole(tw_double_of(ctx, symbol->value));
    return counts ? sign * tw_double_of(ctx, step) : NAN;
  }
  return NAN;
}

/// How much a value grows in a turn, or NaN unless it is made of counters and whole numbers by sums and products that
/// do not round. `turns` is lowered to as many as that holds for.
static double tw_growth_of(JSContext* ctx, const TwTrial* trial, JSValueConst value, double* turns) {
  const TwLazy* lazy = tw_open(value);
  if (!JS_IsNumber(tw_sample(value))) return NAN;
  if (lazy == NULL) return 0;
  double growth = NAN;
  if (lazy->kind == TW_LEAF) growth = tw_step_of(ctx, trial, lazy);
  if (lazy->kind == TW_OPERATION) {
    const JSValueConst left = lazy->operands[0];
    const JSValueConst right = lazy->operands[lazy->count - 1];
    const double of_left = tw_growth_of(ctx, trial, left, turns);
    const double of_right = lazy->count == 1 ? 0 : tw_growth_of(ctx, trial, right, turns);
    if (isnan(of_left + of_right)) return NAN;
    const double constant = tw_double_of(ctx, tw_sample(tw_is_open(left) ? right : left));
    if (lazy->opcode == OP_add || lazy->opcode == OP_inc || lazy->opcode == OP_dec) growth = of_left + of_right;
    if (lazy->opcode == OP_sub) growth = of_left - of_right;
    if (lazy->opcode == OP_mul && tw_is_open(left) != tw_is_open(right)) growth = (of_left + of_right) * constant;
    if (!tw_is_small_whole(constant)) return NAN;
  }
  const double now = tw_double_of(ctx, lazy->value);
  if (!tw_is_small_whole(now) || !tw_is_small_whole(growth)) return NAN;
  *turns = fmin(*turns, floor((tw_exact_below - fabs(now)) / fabs(growth)));
  return growth;
}

/// For how many turns each pair that the turn compared keeps its order, less a margin for rounding.
static double tw_turns_alike(JSContext* ctx, const TwTrial* trial) {
  double turns = INFINITY;
  for (int index = 0; index < trial->test_count; ++index) {
    const JSValue* pair = trial->tests[index];
    const double growth = tw_growth_of(ctx, trial, pair[0], &turns) - tw_growth_of(ctx, trial, pair[1], &turns);
    if (isnan(growth)) return 0;
    const double gap = tw_double_of(ctx, tw_sample(pair[0])) - tw_double_of(ctx, tw_sample(pair[1]));
    if (growth != 0 && gap * growth <= 0) turns = fmin(turns, floor(fabs(gap / growth)) - 2);
  }
  return turns;
}

/// Whether a value depends on what a variable had before the turn, other than a counter.
static bool tw_carries_over(JSContext* ctx, const TwTrial* trial, JSValueConst value) {
  TwLeaves leaves = {0};
  tw_add_leaves(&leaves, value);
  for (int index = 0; index < leaves.count; ++index) {
    if (index == countof(leaves.items) || isnan(tw_step_of(ctx, trial, leaves.items[index]))) return true;
  }
  return false;
}

/// What a loop makes of `sum` by adding `first`, then `first + step` and so on.
static double tw_add_up(JSContext* ctx, double sum, double turns, double first, double step) {
  enum { turns_between_checks = 1 << 24 };
  if (first == 0 && step == 0) return sum + first;  // Which keeps the sign of a zero.
  while (turns > 0) {
    const double room = (tw_exact_below - fabs(sum)) / (fabs(first) + fabs(step) * turns);
    double batch = tw_is_small_whole(sum) && tw_is_small_whole(first) ? fmin(floor(room), turns) : 0;
    if (batch >= TW_LEAST_TURNS_SKIPPED || batch == turns) {
      sum += batch * first + step * (batch * (batch - 1) / 2);
      first += step * batch;
    } else {
      batch = fmin(turns, turns_between_checks);
      for (int turn = 0; turn < (int)batch; ++turn, first += step) sum += first;
      ctx->rt->tw.host->worked(ctx, 0);
    }
    turns -= batch;
  }
  return sum;
}

/// After a trial has been taken back: skips turns, if it showed a count. The turns that are left give the other
/// variables their values.
static bool tw_conclude_count(JSContext* ctx, const TwTrial* trial) {
  double turns = trial->is_over ? tw_turns_alike(ctx, trial) : 0;
  if (isinf(turns)) return false;
  double firsts[TW_MOST_SLOTS];
  double steps[TW_MOST_SLOTS];
  for (int index = 0; index < trial->slot_count && turns >= TW_LEAST_TURNS_SKIPPED; ++index) {
    const TwSlot* slot = &trial->slots[index];
    double sign = 1;
    const JSValueConst addend = tw_addend_of(slot, &sign);
    steps[index] = sign * tw_growth_of(ctx, trial, addend, &turns);
    firsts[index] = isnan(steps[index]) ? NAN : sign * tw_double_of(ctx, tw_sample(addend));
    if (!isnan(steps[index]) || tw_is_completion_value(trial, slot)) continue;
    const bool keeps_type = tw_is_open(slot->symbol) ? JS_IsNumber(tw_sample(slot->after))
                                                     : !tw_is_open(slot->before) && !tw_is_open(slot->after) &&
                                                           tw_is_unchanged(ctx, slot->before, slot->after);
    if (!keeps_type || tw_carries_over(ctx, trial, slot->after)) return false;
  }
  if (turns < TW_LEAST_TURNS_SKIPPED) return false;
  tw_charge(ctx, turns * trial->turn_polls);
  tw_charge_calls(ctx, turns * trial->turn_calls);
  for (int index = 0; index < trial->slot_count; ++index) {
    if (isnan(steps[index])) continue;
    const double before = tw_double_of(ctx, trial->slots[index].before);
    *trial->slots[index].place = js_number(tw_add_up(ctx, before, turns, firsts[index], steps[index]));
  }
  return true;
}
