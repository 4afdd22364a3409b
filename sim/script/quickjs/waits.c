// Comparisons of lazy numbers, and busy-waits.
//
// A loop only waits if a turn leaves all as it was, but for a newer reading in place of the one that it compares. The
// source then lets the time pass at once. If the comparison measures from one earlier reading, that is exact and
// observes neither. Times here are in microseconds, and readings in milliseconds.

/// A comparison of one or two readings of one source.
typedef struct TwTiming {
  int opcode;
  const JSValueConst* pair;
  TwLazy* newest;
  TwLazy* start;  ///< Null if it has no other.
} TwTiming;

/// About 35 years.
static const int64_t tw_longest_wait = INT64_C(1) << 50;

/// Null in `newest` unless the leaves are as a TwTiming needs them.
static TwTiming tw_timing_of(int opcode, const JSValueConst* pair) {
  TwLeaves leaves = {0};
  tw_add_leaves(&leaves, pair[0]);
  tw_add_leaves(&leaves, pair[1]);
  TwTiming timing = {opcode, pair, NULL, NULL};
  if (leaves.count != 1 && leaves.count != 2) return timing;
  TwLazy* one = leaves.items[0];
  TwLazy* other = leaves.items[1];
  if (one->source == NULL || one->source->direction == 0) return timing;
  if (other != NULL && (other->source != one->source || other->id == one->id || one->source->direction < 0)) {
    return timing;
  }
  const bool is_other_newer = other != NULL && other->id > one->id;
  timing.newest = is_other_newer ? other : one;
  timing.start = is_other_newer ? one : other;
  return timing;
}

/// The start is read at `from`, and the newest reading so much later. A source that counts down starts at its most.
static TwValuation tw_supposing(const TwTiming* timing, int64_t from, int64_t elapsed) {
  const TwSource* source = timing->newest->source;
  const double newest = source->direction > 0 ? (from + elapsed) / 1e3 : fmax(source->most - elapsed / 1e3, 0);
  return (TwValuation){TW_SUPPOSE, {timing->newest, timing->start}, {newest, from / 1e3}};
}

static bool tw_holds(JSContext* ctx, const TwTiming* timing, int64_t from, int64_t elapsed) {
  const TwValuation valuation = tw_supposing(timing, from, elapsed);
  JSValue pair[] = {tw_evaluate(ctx, timing->pair[0], &valuation), tw_evaluate(ctx, timing->pair[1], &valuation)};
  return JS_VALUE_GET_BOOL(tw_apply_opcode(ctx, timing->opcode, pair + 2, 2));
}

/// When the comparison stops giving `stays`, or -1 if it never does.
static int64_t tw_length_of_wait(JSContext* ctx, const TwTiming* timing, int64_t from, bool stays) {
  int64_t early = -1;
  int64_t late = 0;
  for (; tw_holds(ctx, timing, from, late) == stays; late = 2 * late + 1) {
    if (late > tw_longest_wait) return -1;
    early = late;
  }
  while (late - early > 1) {
    const int64_t middle = (early + late) / 2;
    *(tw_holds(ctx, timing, from, middle) == stays ? &early : &late) = middle;
  }
  return late;
}

static bool tw_is_absolute_value(const TwLazy* atom) { return atom->kind == TW_MATH && atom->math == js_math_fabs; }

/// What an atom rounds, or takes the absolute value of. It is lost for any other.
static TwForm tw_form_inside(JSContext* ctx, const TwLazy* atom) {
  if (tw_is_absolute_value(atom) || (atom->kind == TW_MATH && tw_rounds(atom->math))) {
    return tw_form_of(ctx, atom->operands[0], 1);
  }
  const bool divides_bigint = atom->kind == TW_OPERATION && atom->opcode == OP_div && JS_IsBigInt(atom->value);
  if (!divides_bigint) return (TwForm){.is_lost = true};
  return tw_form_of(ctx, atom->operands[0], 1 / tw_double_of(ctx, atom->operands[1]));
}

/// How much a form grows if all readings are one later, or NaN. `granule` is raised to the longest span of readings
/// that is rounded to one value.
static double tw_slope(JSContext* ctx, const TwForm* form, double* granule) {
  double slope = form->is_lost ? NAN : 0;
  double size = 0;
  for (int index = 0; index < form->count && !isnan(slope); ++index) {
    double inner = 1;
    if (form->atoms[index]->kind != TW_LEAF) {
      const TwForm inside = tw_form_inside(ctx, form->atoms[index]);
      inner = tw_slope(ctx, &inside, granule);
      if (inner != 0 && tw_is_absolute_value(form->atoms[index])) inner = NAN;
      if (inner != 0) *granule = fmax(*granule, 1 / fabs(inner));
    }
    slope += inner * form->factors[index];
    size += fabs(inner * form->factors[index]);
  }
  return fabs(slope) <= tw_rounding_error * size ? 0 : slope;
}

/// Whether a form only rises or only falls between two valuations. It does if one term alone moves, and that does.
static bool tw_is_monotonic(JSContext* ctx, const TwForm* form, const TwValuation* ends) {
  int moving = 0;
  for (int index = 0; index < form->count; ++index) {
    const TwLazy* atom = form->atoms[index];
    const JSValueConst value = JS_MKPTR(JS_TAG_LAZY, form->atoms[index]);
    moving += tw_evaluate_number(ctx, value, &ends[0]) != tw_evaluate_number(ctx, value, &ends[1]);
    if (atom->kind == TW_LEAF) continue;
    const TwForm inside = tw_form_inside(ctx, atom);
    if (!tw_is_monotonic(ctx, &inside, ends)) return false;
    if (!tw_is_absolute_value(atom)) continue;
    const JSValueConst inner = atom->operands[0];
    if (tw_evaluate_number(ctx, inner, &ends[0]) * tw_evaluate_number(ctx, inner, &ends[1]) < 0) return false;
  }
  return !form->is_lost && moving <= 1;
}

static bool tw_moves_one_way(JSContext* ctx, const TwTiming* timing, int64_t from, int64_t elapsed) {
  const TwForm form = tw_form_of_difference(ctx, timing->pair);
  const TwValuation ends[] = {tw_supposing(timing, from, 0), tw_supposing(timing, from, elapsed)};
  return tw_is_monotonic(ctx, &form, ends);
}

/// The granule of a comparison that depends on the time between its readings and, but for rounding, on nothing else.
/// Else -1.
static int64_t tw_granule_of(JSContext* ctx, const TwTiming* timing) {
  const TwForm form = tw_form_of_difference(ctx, timing->pair);
  double granule = 0;
  return tw_slope(ctx, &form, &granule) == 0 ? llround(fmin(granule * 1e3, tw_longest_wait)) : -1;
}

enum { TW_PHASES = 4 };

/// Where in its granule a start may fall: on either side of where each way of rounding steps.
static int64_t tw_phase(int64_t granule, int index) {
  const int64_t phases[TW_PHASES] = {0, granule / 2 - 1, granule / 2, granule - 1};
  return max_int64(phases[index], 0);
}

/// Whether `after` is what `before` would be with `newest` in place of one reading, which `replaced` is set to.
static bool tw_is_renewed(JSContext* ctx, JSValueConst before, JSValueConst after, const TwLazy* newest,
                          TwLazy** replaced) {
  const JSClassID class_id = JS_GetClassID(before);
  if (class_id == JS_CLASS_ARRAY && JS_GetClassID(after) == class_id) {
    const JSObject* old = JS_VALUE_GET_OBJ(before);
    const JSObject* young = JS_VALUE_GET_OBJ(after);
    bool is_renewed = old->shape == young->shape && old->fast_array && old->u.array.count == young->u.array.count;
    for (uint32_t index = 0; is_renewed && old != young && index < old->u.array.count; ++index) {
      const JSValueConst element = old->u.array.u.values[index];
      is_renewed =
          !JS_IsObject(element) && tw_is_renewed(ctx, element, young->u.array.u.values[index], newest, replaced);
    }
    return is_renewed;
  }
  if (class_id == JS_GetClassID(after)) {
    before = tw_time_or_self(before);
    after = tw_time_or_self(after);
  }
  TwLazy* old = tw_open(before);
  const TwLazy* young = tw_open(after);
  if (old == NULL || young == NULL) return old == young && tw_is_unchanged(ctx, before, after);
  if (young == newest && old->kind == TW_LEAF && *replaced == NULL) *replaced = old;
  if (young->kind == TW_LEAF) return young == newest ? old == *replaced : old == young;
  if (old->kind != young->kind || old->opcode != young->opcode || old->math != young->math ||
      old->count != young->count) {
    return false;
  }
  for (int index = 0; index < old->count; ++index) {
    if (!tw_is_renewed(ctx, old->operands[index], young->operands[index], newest, replaced)) return false;
  }
  return true;
}

/// Whether two values are one function, each of one of the readings, or both of the same.
static bool tw_are_twins(JSContext* ctx, const TwTiming* timing, const JSValueConst* pair) {
  TwLazy* replaced[] = {NULL, NULL};
  return tw_is_renewed(ctx, pair[0], pair[1], timing->newest, &replaced[0]) ||
         tw_is_renewed(ctx, pair[1], pair[0], timing->newest, &replaced[1]);
}

/// Whether a value has readings only in differences of twins, which are exactly 0 if no time has passed.
static bool tw_only_measures(JSContext* ctx, const TwTiming* timing, JSValueConst value) {
  const TwLazy* lazy = tw_open(value);
  if (lazy == NULL) return true;
  if (lazy->kind == TW_OPERATION && lazy->opcode == OP_sub && tw_are_twins(ctx, timing, lazy->operands)) return true;
  for (int index = 0; index < lazy->count; ++index) {
    if (!tw_only_measures(ctx, timing, lazy->operands[index])) return false;
  }
  return lazy->kind != TW_LEAF;
}

/// Whether a comparison in which no time has passed has one answer, wherever the clock stands and however sums round.
static bool tw_is_settled_at_once(JSContext* ctx, const TwTiming* timing) {
  static const double clear_gap = 1e-3;
  const JSValueConst* pair = timing->pair;
  if (tw_are_twins(ctx, timing, pair)) return true;
  if (tw_only_measures(ctx, timing, pair[0]) && tw_only_measures(ctx, timing, pair[1])) return true;
  const TwForm form = tw_form_of_difference(ctx, pair);
  const TwValuation valuation = tw_supposing(timing, 0, 0);
  const double gap = tw_evaluate_number(ctx, pair[0], &valuation) - tw_evaluate_number(ctx, pair[1], &valuation);
  return !form.is_lost && form.count == 0 && fabs(gap) > clear_gap;
}

/// 1 or 0 if `<` or its kin has one answer since a clock never goes back, and else -1.
static int tw_compare_by_order(JSContext* ctx, const TwTiming* timing) {
  const int64_t longest = timing->start == NULL ? 0 : tw_longest_wait;
  const bool answer = tw_holds(ctx, timing, 0, 0);
  if (timing->opcode > OP_gte || tw_holds(ctx, timing, 0, longest) != answer) return -1;
  return tw_is_settled_at_once(ctx, timing) && tw_moves_one_way(ctx, timing, 0, longest) ? answer : -1;
}

/// The reading that a turn has renewed, if it has changed nothing else.
static TwLazy* tw_renewed_reading(JSContext* ctx, const TwTrial* trial, const TwTiming* timing) {
  const JSValue* pair = &trial->operands[trial->operand_count - 2];
  TwLazy* replaced = NULL;
  bool is_renewed = timing->newest != NULL && timing->newest->id == TW_TRIAL_ID &&
                    tw_is_renewed(ctx, pair[0], timing->pair[0], timing->newest, &replaced) &&
                    tw_is_renewed(ctx, pair[1], timing->pair[1], timing->newest, &replaced);
  for (int index = 0; index < trial->slot_count && is_renewed; ++index) {
    const TwSlot* slot = &trial->slots[index];
    is_renewed = slot->is_declared || tw_is_completion_value(trial, slot) ||
                 tw_is_renewed(ctx, slot->before, slot->after, timing->newest, &replaced);
  }
  return is_renewed && replaced != timing->start && replaced->source == timing->newest->source ? replaced : NULL;
}

/// Measures a wait whose readings need not be observed. False if it is no such wait.
static bool tw_measure_exactly(JSContext* ctx, const TwTiming* timing, bool stays, TwWait* wait) {
  const int64_t granule = timing->start == NULL ? 0 : tw_granule_of(ctx, timing);
  if (granule > 1000) timing->newest->source->shift(timing->newest->source, granule);
  if ((timing->start == NULL && timing->newest->source->direction > 0) || granule < 0 || granule > 1000) return false;
  wait->least = wait->usual = wait->most = tw_length_of_wait(ctx, timing, 0, stays);
  for (int index = 1; index < TW_PHASES && granule > 1; ++index) {
    const int64_t length = tw_length_of_wait(ctx, timing, tw_phase(granule, index), stays);
    wait->least = min_int64(wait->least, length);
    wait->most = max_int64(wait->most, length);
  }
  if (wait->most - wait->least < granule - 2) return false;  // It rounds at some other point than those.
  wait->has_start = timing->start != NULL;
  wait->start = wait->has_start ? timing->start->id : 0;
  return wait->least >= 0 && tw_moves_one_way(ctx, timing, 0, wait->most);
}

/// The same from the values of its readings.
static bool tw_measure_from_now(JSContext* ctx, TwTiming timing, TwLazy* reading, bool stays, TwWait* wait) {
  if (reading->source->direction < 0) return false;
  if (timing.start != NULL) tw_force(ctx, JS_MKPTR(JS_TAG_LAZY, timing.start));
  timing.start = NULL;
  const int64_t now = llround(1e3 * tw_double_of(ctx, tw_force(ctx, JS_MKPTR(JS_TAG_LAZY, reading))));
  const int64_t length = tw_length_of_wait(ctx, &timing, now, stays);
  *wait = (TwWait){.least = length, .usual = length, .most = length};
  return length > 0 && tw_moves_one_way(ctx, &timing, now, length);
}

/// Whether the comparison that has just been made is all that can end the innermost loop.
static bool tw_ends_its_loop(const JSStackFrame* sf) {
  for (int depth = 0; sf != NULL && depth < 3; sf = sf->prev_frame, ++depth) {
    if (tw_code_of(sf) == NULL || sf->cur_pc == NULL) continue;
    const TwLoop loop = tw_loop_around(tw_code_of(sf), sf->cur_pc - 1, sf->cur_pc - 1);
    if (loop.head != NULL) return tw_alone_ends(loop, sf->cur_pc);
  }
  return false;
}

/// After a trial has been taken back: lets the wait pass, if it was one.
static void tw_conclude_wait(JSContext* ctx, const TwTrial* trial) {
  TwComparisons* state = &ctx->rt->tw.comparisons;
  state->has_been_tried = true;
  if (!trial->is_over) return;
  const TwTiming timing = tw_timing_of(*trial->pc, trial->tests[0]);
  TwLazy* reading = tw_renewed_reading(ctx, trial, &timing);
  TwWait wait = {0};
  // A source that counts down cannot tell later what a reading was that the program has kept.
  if (reading == NULL || (reading->source->direction < 0 && trial->slot_count > 0) ||
      (!tw_measure_exactly(ctx, &timing, state->stays, &wait) &&
       !tw_measure_from_now(ctx, timing, reading, state->stays, &wait))) {
    return;
  }
  // One more turn gives the variables their last values.
  wait.is_read_again = trial->slot_count > 0;
  reading->source->wait(reading->source, &wait);
  *state = (TwComparisons){.pc = state->pc, .stays = state->stays, .turns_left = wait.is_read_again ? 2 : 1};
}

/// Forces the leaves that are no readings, such as the random length of a wait.
static void tw_force_all_but_readings(JSContext* ctx, JSValueConst value) {
  const TwLazy* lazy = tw_open(value);
  if (lazy != NULL && lazy->kind == TW_LEAF && lazy->source->direction == 0) tw_force(ctx, value);
  for (int index = 0; lazy != NULL && index < lazy->count; ++index)
    tw_force_all_but_readings(ctx, lazy->operands[index]);
}

/// 1 or 0, or -1 if the values must be forced. It may start a trial, in which the answer is a supposition.
static int tw_answer(JSContext* ctx, JSStackFrame* sf, const JSValue* sp, int opcode) {
  TwComparisons* state = &ctx->rt->tw.comparisons;
  uint8_t* pc = sf->cur_pc - 1;
  for (int side = -2; side < 0; ++side) {
    if (!tw_is_approximate(ctx->rt, sp[side])) tw_force_all_but_readings(ctx, sp[side]);
  }
  const TwTiming timing = tw_timing_of(opcode, sp - 2);
  if (timing.newest == NULL) return -1;
  if (state->pc != pc) *state = (TwComparisons){.pc = pc};
  // A loop whose first turn is unlike the rest is tried again, ever more seldom.
  if (!state->has_been_tried && (state->repeats & (state->repeats - 1)) == 0) {
    const int answer = tw_compare_by_order(ctx, &timing);
    if (answer >= 0 && timing.start != NULL) timing.newest->source->compare(timing.newest->source, timing.newest->id);
    if (answer >= 0) return answer;
    state->stays = tw_holds(ctx, &timing, 0, 0);
    // An old reading may say that a wait is over, or is not, whatever the time is now.
    TwSource* source = timing.newest->source;
    if (source->is_fresh(source, timing.newest->id) && tw_start_trial(ctx, TW_TRY_WAIT, sf, pc, sp)) {
      if (!tw_admit_code(ctx, sf->cur_func, sf, sf->cur_pc)) tw_fail_trial(ctx->rt);
      return state->stays;
    }
  }
  state->has_been_tried = false;
  if (state->repeats++ == 0) state->ends_its_loop = tw_ends_its_loop(sf);
  if (state->ends_its_loop) timing.newest->source->spin(timing.newest->source);
  return -1;
}

static int tw_answer_in_trial(JSContext* ctx, const JSValue* sp, int opcode) {
  if (!tw_note_count_test(ctx, sp[-2], sp[-1])) return -1;
  JSValue samples[] = {js_dup(tw_sample(sp[-2])), js_dup(tw_sample(sp[-1]))};
  return JS_VALUE_GET_BOOL(tw_apply_opcode(ctx, opcode, samples + 2, 2));
}

static int tw_compare(JSContext* ctx, JSStackFrame* sf, JSValue* sp, int opcode) {
  JSValue* pair = sp - 2;
  const bool is_ordering = opcode <= OP_gte;
  if (is_ordering && tw_has_lazy(pair, 2) && !tw_make_primitive(ctx, pair, 2, HINT_NUMBER)) return -1;
  for (int side = 0; side < 2 && is_ordering; ++side) {
    const bool meets_number = tw_is_open(pair[1 - side]) && JS_IsNumber(tw_sample(pair[1 - side]));
    if (meets_number && JS_IsString(pair[side])) pair[side] = JS_ToNumberFree(ctx, pair[side]);
  }
  TwComparisons* state = &ctx->rt->tw.comparisons;
  TwTrial* trial = ctx->rt->tw.trial;
  const bool are_numbers = tw_is_numeric(pair[0]) && tw_is_numeric(pair[1]);
  int answer = -1;
  if (state->turns_left > 0 && state->pc == sf->cur_pc - 1) {
    answer = state->stays == (--state->turns_left > 0);
  } else if (trial != NULL && trial->kind == TW_TRY_WAIT && trial->frame == sf && trial->pc == sf->cur_pc - 1) {
    trial->has_failed |= !are_numbers || !tw_keep_test(trial, pair[0], pair[1]);
    return tw_end_turn(ctx, sp, 2);
  } else if (are_numbers && (tw_is_open(pair[0]) || tw_is_open(pair[1]))) {
    answer = tw_compare_ranges(ctx, opcode, pair[0], pair[1]);
    if (answer < 0) answer = trial != NULL ? tw_answer_in_trial(ctx, sp, opcode) : tw_answer(ctx, sf, sp, opcode);
    if (answer < 0) answer = tw_compare_approximately(ctx, opcode, pair[0], pair[1]);
  }
  if (ctx->rt->tw.trial != NULL && ctx->rt->tw.trial->has_failed) return -1;
  if (answer >= 0) {
    set_value(ctx, &pair[0], js_bool(answer));
    JS_FreeValue(ctx, pair[1]);
    return 0;
  }
  const bool is_strict = opcode == OP_strict_eq || opcode == OP_strict_neq;
  for (int side = 0; side < 2 && !is_strict; ++side) {
    const bool is_other_nullish = JS_IsUndefined(pair[1 - side]) || JS_IsNull(pair[1 - side]);
    if (is_ordering || !is_other_nullish) pair[side] = tw_forced(ctx, pair[side]);
  }
  return JS_IsException(tw_apply_opcode(ctx, opcode, sp, 2)) ? -1 : 0;
}
