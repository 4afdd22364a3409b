#pragma once

#include <algorithm>
#include <cstdint>
#include <set>
#include <vector>

#include "sim/core/slots.hpp"
#include "sim/core/timeline.hpp"

namespace tickwise {

/// Slots ordered by due time, and by when they were last set where those are equal.
///
/// With concrete time it is a heap. With symbolic time it asks the timeline only for the first entry, and only when
/// that is needed, so that a search never forks on the order of entries that are still far off.
class Agenda {
 public:
  /// It holds the parts of an Instant and not the whole, which has padding: a million timers can each have an entry.
  struct Entry {
    Duration offset{};
    std::uint32_t origin = 0;
    std::uint32_t sequence = 0;
    std::uint32_t slot = no_slot;
    JobId job = 0;  ///< Names the entry in a race.

    [[nodiscard]] Instant due() const { return {origin, offset}; }
  };

  [[nodiscard]] bool empty() const { return heap_.empty(); }
  [[nodiscard]] std::size_t size() const { return heap_.size(); }
  [[nodiscard]] bool contains(std::uint32_t slot) const { return slot < places_.size() && places_[slot] != no_slot; }

  /// Adds a slot, or moves it to a new time and behind all others of that time.
  void set(std::uint32_t slot, Instant due, JobId job) {
    if (due.origin != 0 || !has_at_most(slot)) return set_among_others(slot, due, job);
    if (empty()) {
      heap_.push_back({});
      places_[slot] = 0;
    }
    heap_[0] = {.offset = due.offset, .slot = slot, .job = job};
  }
  /// The same for a slot that takes over from `old`, which leaves.
  void replace(std::uint32_t old, std::uint32_t slot, Instant due, JobId job);
  void erase(std::uint32_t slot) {
    if (heap_.size() > 1 || !reads_.empty()) return erase_among_others(slot);
    heap_.clear();
    places_[slot] = no_slot;
  }
  void clear();

  /// The earliest entry of an agenda that is not empty. The reference lasts until the agenda changes.
  [[nodiscard]] const Entry& first(Timeline& timeline, const Rule& rule) {
    return timeline.symbolic() && heap_.size() > 1 ? settle_first(timeline, rule) : heap_.front();
  }

  /// Sets `slots` to those that are due by `time`, in no set order. With symbolic time it has the others too.
  void list_possibly_due(const Timeline& timeline, Instant time, std::vector<std::uint32_t>& slots) const;

  /// All entries, in the order in which they were last set: the order to use in a fingerprint.
  [[nodiscard]] std::vector<Entry> in_sequence() const;

 private:
  /// Whether it knows the slot, and has no other entry and no symbolic time to keep track of.
  [[nodiscard]] bool has_at_most(std::uint32_t slot) const {
    return empty() ? slot < places_.size() : size() == 1 && heap_.front().slot == slot && reads_.empty();
  }
  [[gnu::noinline]] void set_among_others(std::uint32_t slot, Instant due, JobId job);
  [[gnu::noinline]] void erase_among_others(std::uint32_t slot);
  [[nodiscard]] std::uint32_t& place_of(std::uint32_t slot);
  [[gnu::noinline]] const Entry& settle_first(Timeline& timeline, const Rule& rule);
  /// Numbers the entries afresh, in the same order.
  void renumber();
  void find_candidates(const Timeline& timeline);
  void note_origin(Instant due);
  void forget_origin(Instant due);
  void place(std::size_t index, const Entry& entry);
  /// Moves the gap at `index` to where an entry with that time and sequence belongs, and gives that place.
  std::size_t make_room(std::size_t index, Duration offset, std::uint32_t sequence);

  PlainVector<Entry> heap_;
  PlainVector<std::uint32_t> places_;   ///< Each slot's index in `heap_`.
  std::multiset<std::uint32_t> reads_;  ///< The origin of each entry that counts from a symbolic clock read.
  std::vector<std::size_t> candidates_;
  std::vector<Contender> contenders_;
  std::uint32_t sequence_ = 0;
  std::uint32_t settled_ = no_slot;  ///< The answer of `settle_first`, until the agenda changes.
};

}  // namespace tickwise
