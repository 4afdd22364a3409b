// V8's sort of arrays since Node 12: Tim Peters's, as https://github.com/python/cpython/blob/main/Objects/listsort.txt
// describes it. Chromium chooses its merges by Munro and Wild's powersort.

enum { TW_GALLOP_STREAK = 7, TW_MOST_RUNS = 64 };

typedef struct TwRun {
  uint32_t* start;
  int64_t length;
  int power;  ///< Of the boundary after it.
} TwRun;

typedef struct TwTimSort {
  TwSort* sort;
  int64_t gallop_streak;  ///< How often one run must win before a merge gallops.
  int run_count;
  TwRun runs[TW_MOST_RUNS];
} TwTimSort;

static bool tw_is_less(TwSort* sort, uint32_t left, uint32_t right) { return tw_ask_comparator(sort, left, right) < 0; }

/// Sorts `items`, of which the first `sorted` are in order.
static void tw_binary_insertion(TwSort* sort, uint32_t* items, int64_t sorted, int64_t count) {
  for (; sorted < count; sorted++) {
    const uint32_t item = items[sorted];
    int64_t low = 0;
    for (int64_t high = sorted; low < high;) {
      const int64_t middle = low + (high - low) / 2;
      if (tw_is_less(sort, item, items[middle])) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    memmove(items + low + 1, items + low, (sorted - low) * sizeof *items);
    items[low] = item;
  }
}

/// The length of the run at the start of `items`, which is reversed if it descends.
static int64_t tw_find_run(TwSort* sort, uint32_t* items, int64_t count) {
  if (count == 1) return 1;
  const bool descends = tw_is_less(sort, items[1], items[0]);
  int64_t length = 2;
  while (length < count && tw_is_less(sort, items[length], items[length - 1]) == descends) length++;
  for (int64_t low = 0, high = length - 1; descends && low < high; low++, high--) {
    const uint32_t item = items[low];
    items[low] = items[high];
    items[high] = item;
  }
  return length;
}

static bool tw_goes_before(TwSort* sort, uint32_t item, uint32_t key, bool wins_ties) {
  return wins_ties ? !tw_is_less(sort, key, item) : tw_is_less(sort, item, key);
}

/// How many items of the run go before the key. The search starts at one end, with steps that double.
static int64_t tw_gallop(TwSort* sort, TwRun run, uint32_t key, bool wins_ties, bool from_end) {
  const int64_t hint = from_end ? run.length - 1 : 0;
  const bool ascends = tw_goes_before(sort, run.start[hint], key, wins_ties);
  const int64_t limit = ascends ? run.length - hint : hint + 1;
  int64_t near = 0;
  int64_t far = 1;
  while (far < limit && tw_goes_before(sort, run.start[ascends ? hint + far : hint - far], key, wins_ties) == ascends) {
    near = far;
    far = 2 * far + 1;
  }
  far = min_int64(far, limit);
  int64_t low = (ascends ? hint + near : hint - far) + 1;
  for (int64_t high = ascends ? hint + far : hint - near; low < high;) {
    const int64_t middle = low + (high - low) / 2;
    if (tw_goes_before(sort, run.start[middle], key, wins_ties)) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

/// A merge of two neighbours. The shorter is copied aside, and the gap is filled from the end that it had.
typedef struct TwMerge {
  TwRun runs[2];  ///< What is left of the first and of the second.
  TwRun gap;
  bool from_end;  ///< Also the index of the run that was copied.
} TwMerge;

static uint32_t tw_merge_head(const TwMerge* merge, int side) {
  const TwRun* run = &merge->runs[side];
  return run->start[merge->from_end ? run->length - 1 : 0];
}

static uint32_t* tw_cut_run(TwRun* run, int64_t count, bool from_end) {
  run->length -= count;
  if (from_end) return run->start + run->length;
  run->start += count;
  return run->start - count;
}

/// Moves items into the gap, and says whether the merge must still compare. The last of the copied run is known to
/// come last.
static bool tw_merge_take(TwMerge* merge, int side, int64_t count) {
  uint32_t* target = tw_cut_run(&merge->gap, count, merge->from_end);
  memmove(target, tw_cut_run(&merge->runs[side], count, merge->from_end), count * sizeof *target);
  return merge->runs[merge->from_end].length > 1 && merge->runs[!merge->from_end].length > 0;
}

static bool tw_merge_singly(TwTimSort* tim, TwMerge* merge) {
  int winner = 0;
  for (int64_t streak = 0; streak < tim->gallop_streak;) {
    const int side = tw_is_less(tim->sort, tw_merge_head(merge, 1), tw_merge_head(merge, 0)) != merge->from_end;
    streak = side == winner ? streak + 1 : 1;
    winner = side;
    if (!tw_merge_take(merge, side, 1)) return false;
  }
  return true;
}

static bool tw_merge_galloping(TwTimSort* tim, TwMerge* merge) {
  tim->gallop_streak++;
  for (bool pays = true; pays;) {
    pays = false;
    tim->gallop_streak = max_int64(tim->gallop_streak - 1, 1);
    for (int side = 0; side < 2; side++) {
      const TwRun run = merge->runs[side];
      const int64_t before = tw_gallop(tim->sort, run, tw_merge_head(merge, !side), side == 0, merge->from_end);
      const int64_t count = merge->from_end ? run.length - before : before;
      pays |= count >= TW_GALLOP_STREAK;
      if (!tw_merge_take(merge, side, count) || !tw_merge_take(merge, !side, 1)) return false;
    }
  }
  tim->gallop_streak++;
  return true;
}

/// Merges the run at `index` with the next.
static void tw_merge_runs(TwTimSort* tim, int index) {
  TwRun first = tim->runs[index];
  TwRun second = tim->runs[index + 1];
  tim->runs[index].length += second.length;
  if (index + 2 < tim->run_count) tim->runs[index + 1] = tim->runs[index + 2];
  tim->run_count--;

  tw_cut_run(&first, tw_gallop(tim->sort, first, second.start[0], true, false), false);
  if (first.length == 0) return;
  second.length = tw_gallop(tim->sort, second, first.start[first.length - 1], false, true);
  if (second.length == 0) return;

  TwMerge merge = {{first, second}, {first.start, first.length + second.length, 0}, first.length > second.length};
  const int copied = merge.from_end;
  merge.runs[copied].start =
      memcpy(tim->sort->spare, merge.runs[copied].start, merge.runs[copied].length * sizeof(uint32_t));
  bool goes_on = tw_merge_take(&merge, !copied, 1);
  while (goes_on) goes_on = tw_merge_singly(tim, &merge) && tw_merge_galloping(tim, &merge);
  tw_merge_take(&merge, !copied, merge.runs[!copied].length);
  tw_merge_take(&merge, copied, merge.runs[copied].length);
}

/// Merges the last run but one with the shorter of its neighbours.
static void tw_merge_shorter(TwTimSort* tim) {
  const int middle = tim->run_count - 2;
  const bool takes_earlier = middle > 0 && tim->runs[middle - 1].length < tim->runs[middle + 1].length;
  tw_merge_runs(tim, middle - takes_earlier);
}

/// Whether the run is longer than the next two together.
static bool tw_outweighs(const TwTimSort* tim, int index) {
  return index < 0 || tim->runs[index].length > tim->runs[index + 1].length + tim->runs[index + 2].length;
}

static void tw_push_run_by_length(TwTimSort* tim, TwRun run) {
  tim->runs[tim->run_count++] = run;
  while (tim->run_count > 1) {
    const int last = tim->run_count - 1;
    if (!tw_outweighs(tim, last - 2) || !tw_outweighs(tim, last - 3)) {
      tw_merge_shorter(tim);
    } else if (tim->runs[last - 1].length <= tim->runs[last].length) {
      tw_merge_runs(tim, last - 1);
    } else {
      break;
    }
  }
}

/// The power of a boundary is the first binary digit in which the midpoints of its runs differ, as parts of the whole.
static void tw_push_run_by_power(TwTimSort* tim, TwRun run) {
  if (tim->run_count > 0) {
    const TwRun last = tim->runs[tim->run_count - 1];
    const int64_t whole = tim->sort->count;
    int64_t left = 2 * (last.start - tim->sort->items) + last.length;
    int64_t right = left + last.length + run.length;
    int power = 1;
    for (; (left >= whole) == (right >= whole); power++) {
      left = left % whole * 2;
      right = right % whole * 2;
    }
    while (tim->run_count > 1 && tim->runs[tim->run_count - 2].power > power) tw_merge_runs(tim, tim->run_count - 2);
    tim->runs[tim->run_count - 1].power = power;
  }
  tim->runs[tim->run_count++] = run;
}

static void tw_timsort(TwSort* sort) {
  const int node = sort->ctx->rt->tw.dialect.node;
  const int64_t shortest_with_runs = node == 0 ? 16 : node >= 26 ? 8 : 0;
  if (sort->count < shortest_with_runs) {
    tw_binary_insertion(sort, sort->items, 1, sort->count);
    return;
  }
  // Runs are to be at least count / parts long. Node rounds that up, and Chromium carries the remainder along.
  int64_t parts = 1;
  while (sort->count / parts >= 64) parts *= 2;
  int64_t remainder = 0;

  TwTimSort tim = {.sort = sort, .gallop_streak = TW_GALLOP_STREAK};
  for (TwRun rest = {sort->items, sort->count, 0}; rest.length > 0;) {
    const int64_t found = tw_find_run(sort, rest.start, rest.length);
    const int64_t least_run = (sort->count + (node == 0 ? remainder : parts - 1)) / parts;
    remainder = (remainder + sort->count) % parts;
    const int64_t length = max_int64(found, min_int64(least_run, rest.length));
    tw_binary_insertion(sort, rest.start, found, length);
    const TwRun run = {tw_cut_run(&rest, length, false), length, 0};
    (node == 0 ? tw_push_run_by_power : tw_push_run_by_length)(&tim, run);
  }
  while (tim.run_count > 1) tw_merge_shorter(&tim);
}
