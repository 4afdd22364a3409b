// What the interpreter does when its counter of polls has run down: it charges the work, and looks for a shortcut.

/// How soon after a count the next loop is looked at, since it may be the same one inside another.
enum { TW_POLLS_AFTER_COUNT = 32 };

static void tw_charge_trial(TwTrial* trial, double polls) { trial->polls += polls; }

static int tw_poll(JSContext* ctx) {
  if (ctx->rt->tw.trial != NULL) return -1;
  tw_charge(ctx, 0);
  return 0;
}

static int tw_poll_at_call(JSContext* ctx, JSValueConst callee) {
  if (ctx->rt->tw.trial != NULL) return tw_count_trial_poll(ctx) && tw_admit_call(ctx, callee) ? 0 : -1;
  const bool ends_stretch = ctx->rt->tw.later_polls == 0;
  tw_charge(ctx, 0);
  tw_consider_memoizing(ctx, JS_GetFunctionBytecode(callee));
  // Each stretch of a loop may end at the same call, so the next few polls stop too, until one is at a branch.
  TwState* state = &ctx->rt->tw;
  state->call_stops = ends_stretch ? 1 : state->call_stops + 1;
  if (state->call_stops < 4) tw_stop_within(ctx, 1);
  return 0;
}

static int tw_poll_at_branch(JSContext* ctx, JSStackFrame* sf, uint8_t* pc, JSValue* sp) {
  const TwTrial* trial = ctx->rt->tw.trial;
  if (trial == NULL) {
    sf->cur_pc = pc + 1;  // As if the next instruction had begun, which is in the loop if there is one.
    tw_charge(ctx, 0);
    tw_consider_memoizing(ctx, tw_code_of(sf));
    if (ctx->rt->tw.comparisons.turns_left > 0 || !tw_start_trial(ctx, TW_TRY_TURN, sf, pc, sp)) return 0;
    return tw_admit_code(ctx, sf->cur_func, sf, pc) ? 0 : -1;
  }
  if (!tw_count_trial_poll(ctx)) return -1;
  if (trial->kind != TW_TRY_WAIT && trial->frame == sf && trial->pc == pc) return tw_end_turn(ctx, sp, 0);
  return tw_admit_code(ctx, sf->cur_func, trial->frame == sf ? sf : NULL, pc) ? 0 : -1;
}

static TwResumption tw_unwind_trial(JSContext* ctx, const JSStackFrame* sf, JSValue* sp) {
  TwTrial* trial = ctx->rt->tw.trial;
  if (trial->frame != sf) return (TwResumption){NULL, sp};
  const TwResumption resumption = {trial->pc, tw_take_back(ctx, sp)};
  if (trial->kind == TW_TRY_TURN && trial->is_over) {
    tw_put_symbols(ctx, trial);
    if (tw_admit_code(ctx, sf->cur_func, trial->frame, trial->pc)) return resumption;
    tw_take_back(ctx, resumption.sp);
  }
  ctx->rt->tw.trial = NULL;
  ctx->interrupt_counter = trial->countdown;
  if (trial->kind == TW_TRY_WAIT) tw_conclude_wait(ctx, trial);
  if (trial->kind == TW_TRY_COUNT && tw_conclude_count(ctx, trial)) tw_stop_within(ctx, TW_POLLS_AFTER_COUNT);
  tw_free_trial(ctx, trial);
  return resumption;
}
