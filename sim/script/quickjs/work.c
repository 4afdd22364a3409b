// Sizes the work of built-ins, where the hosts do it in another way than the engine. The rates are in work.h.

/// With more keys or entries than this, a table no longer fits the processor's nearest cache.
enum { TW_SMALL_TABLE = 512 };

static void tw_report_work(JSContext* ctx) {
  TwState* state = &ctx->rt->tw;
  const TwWork work = state->work;
  state->work = (TwWork){0};
  if (state->host != NULL) state->host->worked_in_builtins(ctx, &work);
}

TwWork* tw_pending_work(JSContext* ctx) { return &ctx->rt->tw.work; }

void tw_charge_work(JSContext* ctx, TwWork work) { tw_work(ctx, work, 1); }

static double tw_calls_made(const JSContext* ctx) {
  return ctx->rt->tw.stretches_of_calls * TW_POLLS_PER_STRETCH + ctx->rt->tw.calls;
}

static void tw_charge_calls(JSContext* ctx, double count) {
  TwState* state = &ctx->rt->tw;
  if (state->trial != NULL) {
    state->trial->calls += count;
    return;
  }
  const double stretches = floor((state->calls + count) / TW_POLLS_PER_STRETCH);
  state->calls = (int)fmod(state->calls + count, TW_POLLS_PER_STRETCH);
  state->stretches_of_calls += stretches;
  if (stretches > 0 && state->host != NULL) state->host->called(ctx, stretches);
}

// V8 keeps a list of the keys of a small object, and sorts those of a large one each time.
static inline void tw_work_on_keys(JSContext* ctx, const JSObject* object, uint32_t count) {
  if (count > TW_SMALL_TABLE) return tw_work(ctx, object->fast_array ? tw_small_value : tw_table_entry, count);
  tw_work(ctx, tw_element_accessed, count);
}

static inline void tw_work_on_new_key(JSContext* ctx, const JSObject* object, JSAtom key) {
  if (likely(object->shape->prop_count - object->shape->deleted_prop_count <= TW_SMALL_TABLE)) return;
  // The hosts keep indices in an array, in whatever order they come, and must intern any other key.
  if (__JS_AtomIsTaggedInt(key)) return tw_work(ctx, tw_element_accessed, 1);
  tw_work(ctx, tw_table_entry, 2);
}

static inline void tw_work_on_map(JSContext* ctx, uint32_t size, JSValueConst key, bool adds) {
  if (JS_IsString(key)) tw_work_on_bytes(ctx, tw_byte_compared, string_rope_get_len(key));
  if (adds) return tw_work(ctx, size > TW_SMALL_TABLE ? tw_table_entry : tw_small_value, 1);
  size > TW_SMALL_TABLE ? tw_work(ctx, tw_small_value, 1) : tw_work(ctx, tw_element_accessed, 2);
}

// V8 moves the start of an array, unless that is a large object. SpiderMonkey always does.
static void tw_work_on_shift(JSContext* ctx, uint32_t length) {
  enum { most_trimmed = 16384 };
  if (length <= most_trimmed) return;
  tw_work(ctx, ctx->rt->tw.dialect.spider_monkey ? tw_byte_compared : tw_byte_moved, 4 * (int64_t)length);
}

/// How far two strings agree, to within TW_LEAST_BYTES. A rope may have to be flattened, so all of it counts.
static uint32_t tw_length_in_common(JSValueConst left, JSValueConst right, uint32_t shorter) {
  if (JS_VALUE_GET_TAG(left) != JS_TAG_STRING || JS_VALUE_GET_TAG(right) != JS_TAG_STRING) return shorter;
  uint32_t same = 0;
  while (same + TW_LEAST_BYTES <= shorter &&
         js_string_memcmp_pos(JS_VALUE_GET_STRING(left), same, JS_VALUE_GET_STRING(right), same, TW_LEAST_BYTES) == 0) {
    same += TW_LEAST_BYTES;
  }
  return same;
}

static inline void tw_work_on_strings(JSContext* ctx, JSValueConst left, JSValueConst right, bool for_equality) {
  const uint32_t length = string_rope_get_len(left);
  if (likely(length < TW_LEAST_BYTES) || (for_equality && length != string_rope_get_len(right))) return;
  tw_work(ctx, tw_byte_compared, tw_length_in_common(left, right, min_uint32(length, string_rope_get_len(right))));
}

// The engine multiplies as at school. Karatsuba's way, which V8 takes, saves a quarter each time it halves the numbers.
static void tw_work_on_limbs(JSContext* ctx, int64_t products, int shorter_length) {
  enum { least_halved = 68, least_charged = 64 };
  for (; shorter_length >= least_halved; shorter_length /= 2) products = products * 3 / 4;
  if (products >= least_charged) tw_work(ctx, tw_limbs_multiplied, products);
}

// The hosts make a rope.
static JSValue tw_end_repetition(JSContext* ctx, StringBuffer* buffer) {
  tw_work_on_bytes(ctx, tw_byte_reserved, buffer->len);
  const int countdown = ctx->interrupt_counter;
  ctx->interrupt_counter = INT32_MAX;
  const JSValue text = string_buffer_end(buffer);
  ctx->interrupt_counter = countdown;
  return text;
}

/// Gives 0 if `text` has `part` at `start`. The hosts skip over most of the partial matches that the engine tries.
static inline int tw_compare_part(JSContext* ctx, JSString* text, JSString* part, int start) {
  int same = 0;
  while (same < part->len && string_get(text, start + same) == string_get(part, same)) ++same;
  if (same > 0) tw_work(ctx, tw_byte_compared, same);
  return same != part->len;
}

static int tw_find_part(JSContext* ctx, JSString* text, JSString* part, int from) {
  if (part->len == 0) return from;
  const int last = (int)text->len - (int)part->len;
  for (int start = from; start <= last; ++start) {
    const int found = string_indexof_char(text, string_get(part, 0), start);
    tw_work(ctx, tw_character_searched, (found < 0 ? (int)text->len : found + 1) - start);
    if (found < 0 || found > last) break;
    if (tw_compare_part(ctx, text, part, found) == 0) return found;
    start = found;
  }
  return -1;
}

// Passing over a character takes the engine a few steps, and the hosts next to no time. V8 interprets the first
// use of a pattern, unless the text is long.
void tw_work_on_regexp(void* opaque, int steps, int64_t text_size, int64_t* characters_left) {
  enum { steps_per_character = 3, longest_interpreted = 1000 };
  const int64_t passed = min_int64(steps / steps_per_character + 1, *characters_left);
  *characters_left -= passed;
  tw_work(opaque, tw_character_searched, passed);
  tw_work(opaque, text_size > longest_interpreted ? tw_step_compiled : tw_step_interpreted,
          max_int64(steps - passed * steps_per_character, 0));
}

typedef struct TwNumberSort {
  JSContext* ctx;
  int (*compare)(const void*, const void*, void*);
} TwNumberSort;

static int tw_compare_numbers(const void* left, const void* right, void* opaque) {
  const TwNumberSort* sort = opaque;
  tw_work(sort->ctx, tw_element_scanned, 3);
  return sort->compare(left, right, NULL);
}

static void tw_sort_numbers(JSContext* ctx, void* numbers, size_t count, size_t size,
                            int (*compare)(const void*, const void*, void*)) {
  rqsort(numbers, count, size, tw_compare_numbers, &(TwNumberSort){ctx, compare});
}

int64_t tw_code_size(JSValueConst code) {
  if (JS_VALUE_GET_TAG(code) == JS_TAG_MODULE) return tw_code_size(((JSModuleDef*)JS_VALUE_GET_PTR(code))->func_obj);
  const bool is_bytecode = JS_VALUE_GET_TAG(code) == JS_TAG_FUNCTION_BYTECODE;
  const JSFunctionBytecode* function = is_bytecode ? JS_VALUE_GET_PTR(code) : JS_GetFunctionBytecode(code);
  if (function == NULL) return 0;
  int64_t size = function->byte_code_len;
  for (int index = 0; index < function->cpool_count; ++index) size += tw_code_size(function->cpool[index]);
  return size;
}

static void tw_work_on_code(JSContext* ctx, JSValueConst code) { tw_work(ctx, tw_small_value, 2 * tw_code_size(code)); }
