// Counts the work that a program does, in polls: the engine makes one at each call and branch.

static_assert(TW_POLLS_PER_STRETCH == JS_INTERRUPT_COUNTER_INIT, "a stretch ends at each interrupt");

int* tw_countdown(JSContext* ctx) { return &ctx->interrupt_counter; }

static int tw_end_stretch(JSContext* ctx, void* opaque) {
  ctx->rt->tw.host->worked(ctx, 1);
  return 0;
}

void tw_charge(JSContext* ctx, double polls) {
  if (ctx->interrupt_counter > TW_POLLS_PER_STRETCH) return;
  const double done = TW_POLLS_PER_STRETCH - ctx->interrupt_counter + polls;
  const double stretches = floor(done / TW_POLLS_PER_STRETCH);
  ctx->interrupt_counter = TW_POLLS_PER_STRETCH - (int)fmod(done, TW_POLLS_PER_STRETCH);
  if (stretches > 0) ctx->rt->tw.host->worked(ctx, stretches);
}
