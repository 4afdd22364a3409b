// What the patches numbered from 40 call: the hooks that charge the work of built-ins by its size.
//
// A hook counts what the program asked for, never how the engine happens to do it, as by sharing a shape or growing a
// table of its own. That depends on what earlier runs have loaded.
#pragma once

struct StringBuffer;

// The least, usual and most picoseconds that V8 takes for each. tests/bench/costs.mjs holds them against real hosts.
static const TwWork tw_byte_reserved = {0, 200, 1500};  ///< The hosts put this work off until the bytes are used.
static const TwWork tw_byte_compared = {0, 30, 500};    ///< The hosts often have the answer from a hash or an address.
static const TwWork tw_byte_moved = {5, 60, 600};
static const TwWork tw_byte_allocated = {5, 400, 3000};
static const TwWork tw_character_searched = {5, 200, 5000};
static const TwWork tw_character_written = {30, 1000, 10000};
static const TwWork tw_element_scanned = {50, 1000, 10000};
static const TwWork tw_element_accessed = {50, 2000, 25000};
static const TwWork tw_limbs_multiplied = {80, 800, 5000};
static const TwWork tw_step_compiled = {200, 5000, 40000};  ///< Of a regular expression.
static const TwWork tw_step_interpreted = {200, 25000, 100000};
static const TwWork tw_pair_sorted = {2000, 15000, 80000};
static const TwWork tw_json_token = {3000, 35000, 200000};
static const TwWork tw_small_value = {2000, 40000, 400000};  ///< A substring, a match or a number's digits.
static const TwWork tw_table_entry = {10000, 200000, 1200000};
static const TwWork tw_runtime_call = {100000, 1100000, 5000000};
static const TwWork tw_stack_captured = {300000, 3000000, 15000000};

/// The host is told of work once it may have taken a millisecond, so a small program is charged nothing.
static const int64_t tw_picoseconds_per_batch = 1000000000;
/// The call of a built-in pays for fewer bytes or characters than this.
enum { TW_LEAST_BYTES = 256 };

static void tw_report_work(JSContext* ctx);

static inline void tw_work(JSContext* ctx, TwWork rate, int64_t count) {
  if (ctx->interrupt_counter > TW_POLLS_PER_STRETCH || ctx->rt->tw.trial != NULL) return;
  TwWork* work = &ctx->rt->tw.work;
  work->least += count * rate.least;
  work->usual += count * rate.usual;
  work->most += count * rate.most;
  if (unlikely(work->most >= tw_picoseconds_per_batch)) tw_report_work(ctx);
}

static inline void tw_work_on_bytes(JSContext* ctx, TwWork rate, int64_t count) {
  if (unlikely(count >= TW_LEAST_BYTES)) tw_work(ctx, rate, count);
}

static void tw_charge_calls(JSContext* ctx, double count);

/// A call takes V8 ten times as long as a branch, so calls are counted apart from the polls as well.
static inline void tw_count_call(JSContext* ctx) {
  TwState* state = &ctx->rt->tw;
  if (ctx->interrupt_counter > TW_POLLS_PER_STRETCH) return;
  if (unlikely(state->trial != NULL || state->calls == TW_POLLS_PER_STRETCH - 1)) return tw_charge_calls(ctx, 1);
  ++state->calls;
}

// work.c
static double tw_calls_made(const JSContext* ctx);
static inline void tw_work_on_keys(JSContext* ctx, const JSObject* object, uint32_t count);
static inline void tw_work_on_new_key(JSContext* ctx, const JSObject* object, JSAtom key);
static inline void tw_work_on_map(JSContext* ctx, uint32_t size, JSValueConst key, bool adds);
static void tw_work_on_shift(JSContext* ctx, uint32_t length);
static inline void tw_work_on_strings(JSContext* ctx, JSValueConst left, JSValueConst right, bool for_equality);
static void tw_work_on_limbs(JSContext* ctx, int64_t products, int shorter_length);
static void tw_work_on_code(JSContext* ctx, JSValueConst code);
static JSValue tw_end_repetition(JSContext* ctx, struct StringBuffer* buffer);
static inline int tw_compare_part(JSContext* ctx, JSString* text, JSString* part, int start);
static int tw_find_part(JSContext* ctx, JSString* text, JSString* part, int from);
static void tw_sort_numbers(JSContext* ctx, void* numbers, size_t count, size_t size,
                            int (*compare)(const void*, const void*, void*));
