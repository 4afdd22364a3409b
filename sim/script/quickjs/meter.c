// Counts the work that a program does, in polls: the engine makes one at each call and branch.
//
// The engine's counter runs down to the next stop, which is the end of a stretch unless a shortcut has asked for an
// earlier one. `later_polls` are then the rest of the stretch.

int* tw_countdown(JSContext* ctx) { return &ctx->interrupt_counter; }

static bool tw_is_metered(const JSContext* ctx) { return ctx->interrupt_counter <= TW_POLLS_PER_STRETCH; }

static double tw_polls_made(const JSContext* ctx) {
  const TwState* state = &ctx->rt->tw;
  return (state->stretches + 1) * TW_POLLS_PER_STRETCH - ctx->interrupt_counter - state->later_polls;
}

static void tw_stop_within(JSContext* ctx, int polls) {
  if (!tw_is_metered(ctx) || ctx->interrupt_counter <= polls) return;
  ctx->rt->tw.later_polls += ctx->interrupt_counter - polls;
  ctx->interrupt_counter = polls;
}

void tw_charge(JSContext* ctx, double polls) {
  TwState* state = &ctx->rt->tw;
  if (!tw_is_metered(ctx)) return;
  if (polls < ctx->interrupt_counter) {
    ctx->interrupt_counter -= (int)polls;
    return;
  }
  if (state->trial != NULL) return tw_charge_trial(state->trial, polls);
  const double done = TW_POLLS_PER_STRETCH - ctx->interrupt_counter - state->later_polls + polls;
  const double stretches = floor(done / TW_POLLS_PER_STRETCH);
  ctx->interrupt_counter = TW_POLLS_PER_STRETCH - (int)fmod(done, TW_POLLS_PER_STRETCH);
  state->later_polls = 0;
  state->stretches += stretches;
  if (stretches > 0) state->host->worked(ctx, stretches);
}
