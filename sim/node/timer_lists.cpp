#include "sim/node/timer_lists.hpp"

namespace tickwise {

void TimerLists::chain(std::uint32_t list) {
  lists[list].next_in_bucket = std::exchange(buckets_[bucket_of(lists[list].delay)], list);
}

void TimerLists::index(std::uint32_t list) {
  if (lists.size() > buckets_.size()) {
    buckets_.assign(2 * buckets_.size(), no_slot);
    for (std::uint32_t other = 0; other < lists.extent(); ++other) {
      if (lists[other].indexed) chain(other);
    }
  }
  lists[list].indexed = true;
  chain(list);
}

void TimerLists::unindex(std::uint32_t list) {
  if (!std::exchange(lists[list].indexed, false)) return;
  std::uint32_t* link = &buckets_[bucket_of(lists[list].delay)];
  while (*link != list) link = &lists[*link].next_in_bucket;
  *link = lists[list].next_in_bucket;
}

void TimerLists::clear() {
  timers.clear();
  lists.clear();
  buckets_.assign(least_buckets, no_slot);
}

}  // namespace tickwise
