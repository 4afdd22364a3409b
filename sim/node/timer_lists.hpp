#pragma once

#include <cstdint>
#include <vector>

#include "sim/core/job.hpp"
#include "sim/core/slots.hpp"
#include "sim/core/time.hpp"

namespace tickwise {

/// Node's timers, in one doubly linked list for each delay. It holds no rule about when they run.
class TimerLists {
 public:
  struct Timer {
    Instant due;
    Duration delay{};
    Job job;
    JobId birth = 0;  ///< Its first job. 0 once it is gone.
    std::uint32_t list = no_slot;
    std::uint32_t previous = no_slot;
    std::uint32_t next = no_slot;
    bool repeats = false;
    bool referenced = true;
    bool has_fired = false;
    bool detached = false;  ///< Node 10: it has a libuv handle of its own.
  };

  struct List {
    Duration delay{};
    std::uint32_t head = no_slot;
    std::uint32_t tail = no_slot;
    std::uint32_t next_in_bucket = no_slot;
    bool indexed = false;  ///< `find` gives it.

    [[nodiscard]] bool empty() const { return head == no_slot; }
  };

  Slots<Timer> timers;
  Slots<List> lists;

  /// The indexed list for a delay, or `no_slot`.
  [[nodiscard]] std::uint32_t find(Duration delay) const {
    std::uint32_t list = buckets_[bucket_of(delay)];
    while (list != no_slot && lists[list].delay != delay) list = lists[list].next_in_bucket;
    return list;
  }
  /// Makes a list the one that `find` gives for its delay, or ends that.
  void index(std::uint32_t list);
  void unindex(std::uint32_t list);

  void append(std::uint32_t list, std::uint32_t timer) {
    List& owner = lists[list];
    timers[timer].list = list;
    timers[timer].previous = owner.tail;
    timers[timer].next = no_slot;
    (owner.empty() ? owner.head : timers[owner.tail].next) = timer;
    owner.tail = timer;
  }

  /// Takes a timer out of its list, if it is in one.
  void unlink(std::uint32_t timer) {
    Timer& entry = timers[timer];
    if (entry.list == no_slot) return;
    List& owner = lists[entry.list];
    (entry.previous == no_slot ? owner.head : timers[entry.previous].next) = entry.next;
    (entry.next == no_slot ? owner.tail : timers[entry.next].previous) = entry.previous;
    entry.list = no_slot;
  }

  void clear();

 private:
  static constexpr std::size_t least_buckets = 8;

  [[nodiscard]] std::size_t bucket_of(Duration delay) const { return hash_of_delay(delay) & (buckets_.size() - 1); }
  void chain(std::uint32_t list);

  std::vector<std::uint32_t> buckets_ = std::vector<std::uint32_t>(least_buckets, no_slot);
};

}  // namespace tickwise
