// `sort` calls its comparator on the pairs that the host's does, so an inconsistent one gives the host's result.
// The algorithms order the indices of the values, which stay where they are until the end.

typedef struct TwSort {
  JSContext* ctx;
  JSValueConst comparator;  ///< If it is undefined, the values are compared as strings.
  ValueSlot* values;
  int64_t count;
  uint32_t* items;
  uint32_t* spare;        ///< As long as `items`.
  JSValueConst in_place;  ///< The array, if it shows each move while it is sorted.
  bool is_typed;
  bool has_failed;  ///< From then on all items tie, so that the sort soon ends.
} TwSort;

/// V8 asks an object for its string at each comparison.
static JSString* tw_sort_key(TwSort* sort, ValueSlot* slot) {
  if (slot->str && (!JS_IsObject(slot->val) || sort->ctx->rt->tw.dialect.spider_monkey)) return slot->str;
  const JSValue key = JS_ToString(sort->ctx, slot->val);
  if (JS_IsException(key)) return sort->has_failed = true, NULL;
  if (slot->str) JS_FreeValue(sort->ctx, JS_MKPTR(JS_TAG_STRING, slot->str));
  return slot->str = JS_VALUE_GET_STRING(key);
}

static double tw_ask_comparator(TwSort* sort, uint32_t left, uint32_t right) {
  if (sort->has_failed) return 0;
  tw_work(sort->ctx, tw_pair_sorted, 1);
  if (JS_IsUndefined(sort->comparator)) {
    JSString* left_key = tw_sort_key(sort, &sort->values[left]);
    JSString* right_key = left_key ? tw_sort_key(sort, &sort->values[right]) : NULL;
    if (right_key == NULL) return 0;
    tw_work_on_strings(sort->ctx, JS_MKPTR(JS_TAG_STRING, left_key), JS_MKPTR(JS_TAG_STRING, right_key), false);
    return js_string_compare(left_key, right_key);
  }
  JSValueConst pair[2] = {sort->values[left].val, sort->values[right].val};
  double order = 0;
  sort->has_failed = JS_ToFloat64Free(sort->ctx, &order, JS_Call(sort->ctx, sort->comparator, JS_UNDEFINED, 2, pair));
  return sort->has_failed || (sort->is_typed && isnan(order)) ? 0 : order;
}

static void tw_place(TwSort* sort, uint32_t* place, uint32_t item) {
  *place = item;
  if (JS_IsUndefined(sort->in_place) || sort->has_failed) return;
  const JSValue value = js_dup(sort->values[item].val);
  sort->has_failed = JS_SetPropertyInt64(sort->ctx, sort->in_place, place - sort->items, value) < 0;
}

static void tw_insertion_sort(TwSort* sort, uint32_t* items, int64_t count) {
  for (int64_t sorted = 1; sorted < count; sorted++) {
    const uint32_t item = items[sorted];
    uint32_t* place = &items[sorted];
    for (; place > items && tw_ask_comparator(sort, place[-1], item) > 0; place--) tw_place(sort, place, place[-1]);
    tw_place(sort, place, item);
  }
}

#include "quicksort.c"
#include "timsort.c"

/// Merges the first `middle` items with the rest.
static void tw_merge_halves(TwSort* sort, uint32_t* items, int64_t middle, int64_t count) {
  const uint32_t* first = memcpy(sort->spare, items, middle * sizeof *items);
  for (int64_t left = 0, right = middle; left < middle;) {
    const int64_t place = left + right - middle;
    items[place] =
        right < count && tw_ask_comparator(sort, first[left], items[right]) > 0 ? items[right++] : first[left++];
  }
}

/// V8's sort of typed arrays since Node 12.
static void tw_merge_sort_top_down(TwSort* sort, uint32_t* items, int64_t count) {
  if (count < 2) return;
  tw_merge_sort_top_down(sort, items, count / 2);
  tw_merge_sort_top_down(sort, items + count / 2, count - count / 2);
  tw_merge_halves(sort, items, count / 2, count);
}

/// SpiderMonkey's sort.
static void tw_merge_sort_bottom_up(TwSort* sort) {
  enum { longest_insertion = 8, first_width = 4 };
  int64_t width = sort->count <= longest_insertion ? longest_insertion : first_width;
  for (int64_t start = 0; start < sort->count; start += width) {
    tw_insertion_sort(sort, sort->items + start, min_int64(width, sort->count - start));
  }
  for (; width < sort->count; width *= 2) {
    for (int64_t start = 0; start + width < sort->count; start += 2 * width) {
      uint32_t* items = sort->items + start;
      if (!(tw_ask_comparator(sort, items[width - 1], items[width]) > 0)) continue;
      tw_merge_halves(sort, items, width, min_int64(2 * width, sort->count - start));
    }
  }
}

static void tw_sort_as_host(TwSort* sort) {
  if (sort->ctx->rt->tw.dialect.spider_monkey) {
    tw_merge_sort_bottom_up(sort);
  } else if (tw_is_before_node(sort->ctx, 12)) {
    tw_quicksort(sort, sort->items, sort->count);
  } else if (sort->is_typed) {
    tw_merge_sort_top_down(sort, sort->items, sort->count);
  } else {
    tw_timsort(sort);
  }
}

/// Node 10 fills the places of holes and of `undefined` with the last values, and sorts the array itself.
static void tw_fill_gaps_from_end(TwSort* sort, JSValueConst array) {
  sort->in_place = array;
  for (int64_t place = 0, next = 0, last = sort->count - 1; place < sort->count; place++) {
    tw_place(sort, &sort->items[place], sort->values[next].pos == place ? next++ : last--);
  }
}

/// Sorts the values that were read from the array.
static int tw_sort_array(JSContext* ctx, JSValueConst array, ValueSlot* values, size_t count, JSValueConst comparator) {
  if (count < 2) return 0;
  uint32_t* items = js_malloc(ctx, 2 * count * sizeof *items);
  if (!items) return -1;
  TwSort sort = {ctx, comparator, values, count, items, items + count, .in_place = JS_UNDEFINED};
  for (size_t index = 0; index < count; index++) items[index] = index;
  if (tw_is_before_node(ctx, 12)) tw_fill_gaps_from_end(&sort, array);
  if (ctx->rt->tw.dialect.spider_monkey && JS_IsUndefined(comparator)) {
    for (size_t index = 0; index < count && !sort.has_failed; index++) tw_sort_key(&sort, &values[index]);
  }
  tw_sort_as_host(&sort);

  // Each cycle of the permutation in turn. No `pos` stays, since the comparator may have changed the array.
  for (size_t start = 0; start < count; start++) {
    const ValueSlot first = values[start];
    size_t place = start;
    for (size_t source; (source = items[place]) != start; place = source) {
      values[place] = values[source];
      items[place] = place;
    }
    values[place] = first;
    items[place] = place;
    values[start].pos = -1;
  }
  js_free(ctx, items);
  return sort.has_failed ? -1 : 0;
}

/// Puts the indices of a typed array's elements in the order of its comparator.
static int tw_sort_typed_array(struct TA_sort_context* typed, uint32_t* items, size_t count) {
  JSContext* ctx = typed->ctx;
  ValueSlot* values = js_mallocz(ctx, count * (sizeof *values + sizeof *items));
  if (!values) return -1;
  for (size_t index = 0; index < count; index++) values[index].val = JS_GetPropertyUint32(ctx, typed->arr, index);
  TwSort sort = {ctx, typed->cmp, values, count, items, (uint32_t*)(values + count), JS_UNDEFINED, .is_typed = true};
  tw_sort_as_host(&sort);
  for (size_t index = 0; index < count; index++) JS_FreeValue(ctx, values[index].val);
  js_free(ctx, values);
  return sort.has_failed ? -1 : 0;
}
