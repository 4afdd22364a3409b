// Node 10's sort: a quicksort with the median of three, which is not stable, and an insertion sort for short parts.

enum { TW_LONGEST_INSERTION = 10, TW_LONGEST_UNSAMPLED = 1000 };

static void tw_quicksort(TwSort* sort, uint32_t* items, int64_t count);

/// The position of the median of every 200th item or so.
static int64_t tw_sample_median(TwSort* sort, const uint32_t* items, int64_t count) {
  const int64_t stride = 200 + count % 16;
  uint32_t* samples = js_malloc(sort->ctx, (count / stride + 1) * sizeof *samples);
  if (!samples) return sort->has_failed = true, count / 2;
  int64_t sample_count = 0;
  for (int64_t index = 1; index < count - 1; index += stride) samples[sample_count++] = items[index];
  const JSValueConst in_place = sort->in_place;
  sort->in_place = JS_UNDEFINED;
  tw_quicksort(sort, samples, sample_count);
  sort->in_place = in_place;
  int64_t median = 1;
  while (items[median] != samples[sample_count / 2]) median += stride;
  js_free(sort->ctx, samples);
  return median;
}

static void tw_swap(uint32_t* left, uint32_t* right) {
  const uint32_t item = *left;
  *left = *right;
  *right = item;
}

/// Leaves the least of three items first and the greatest last, and gives the median, which is then second.
static uint32_t tw_choose_pivot(TwSort* sort, uint32_t* items, int64_t count) {
  const bool samples = count > TW_LONGEST_UNSAMPLED && !sort->is_typed;
  const int64_t third = samples ? tw_sample_median(sort, items, count) : count / 2;
  uint32_t least = items[0];
  uint32_t median = items[count - 1];
  uint32_t greatest = items[third];
  if (tw_ask_comparator(sort, least, median) > 0) tw_swap(&least, &median);
  if (tw_ask_comparator(sort, least, greatest) >= 0) {
    tw_swap(&median, &greatest);
    tw_swap(&least, &median);
  } else if (tw_ask_comparator(sort, median, greatest) > 0) {
    tw_swap(&median, &greatest);
  }
  tw_place(sort, &items[0], least);
  tw_place(sort, &items[count - 1], greatest);
  tw_place(sort, &items[third], items[1]);
  tw_place(sort, &items[1], median);
  return median;
}

/// Afterwards the items from `*equal` up to `*greater` tie with the pivot.
static void tw_partition(TwSort* sort, uint32_t* items, int64_t count, int64_t* equal, int64_t* greater) {
  const uint32_t pivot = tw_choose_pivot(sort, items, count);
  *equal = 1;
  *greater = count - 1;
  for (int64_t index = 2; index < *greater; index++) {
    uint32_t item = items[index];
    double order = tw_ask_comparator(sort, item, pivot);
    if (order > 0) {
      while (order > 0) {
        if (--*greater == index) return;
        order = tw_ask_comparator(sort, items[*greater], pivot);
      }
      tw_place(sort, &items[index], items[*greater]);
      tw_place(sort, &items[*greater], item);
      item = items[index];
    }
    if (order < 0) {
      tw_place(sort, &items[index], items[*equal]);
      tw_place(sort, &items[(*equal)++], item);
    }
  }
}

static void tw_quicksort(TwSort* sort, uint32_t* items, int64_t count) {
  while (count > TW_LONGEST_INSERTION) {
    int64_t equal;
    int64_t greater;
    tw_partition(sort, items, count, &equal, &greater);
    if (count - greater < equal) {
      tw_quicksort(sort, items + greater, count - greater);
      count = equal;
    } else {
      tw_quicksort(sort, items, equal);
      items += greater;
      count -= greater;
    }
  }
  tw_insertion_sort(sort, items, count);
}
