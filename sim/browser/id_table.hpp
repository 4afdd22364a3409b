#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "sim/core/slots.hpp"

namespace tickwise::browser {

/// Finds the slot of an id, where ids are added in rising order and with few gaps.
///
/// It forgets most ids only some time after they have gone out of use, so it may give a slot that has since been freed
/// or reused.
class IdTable {
 public:
  struct Entry {
    std::uint32_t id;
    std::uint32_t slot;
  };

  /// `in_use` is at least how many ids are in use, and `is_stale` tells an entry that is not.
  template <typename IsStale>
  void add(Entry entry, std::size_t in_use, IsStale is_stale) {
    if (entries_.size() > 2 * in_use + most_spare_entries) drop(is_stale);
    entries_.push_back(entry);
  }

  /// Says that an id has gone out of use. If it was the last one, it may be added again.
  void forget(std::uint32_t id) {
    if (entries_.back().id == id) entries_.pop_back();
  }

  /// `no_slot` for an id that it does not have.
  [[nodiscard]] std::uint32_t find(std::uint32_t id) const {
    if (entries_.empty() || id < entries_.front().id || id > entries_.back().id) return no_slot;
    // An entry is no further from either end than its id is from the id there.
    const std::size_t last = entries_.size() - 1;
    const std::size_t lowest = last - std::min<std::size_t>(last, entries_.back().id - id);
    const std::size_t highest = std::min<std::size_t>(last, id - entries_.front().id);
    const auto found =
        std::ranges::lower_bound(std::span{entries_}.subspan(lowest, highest - lowest), id, {}, &Entry::id);
    return found->id == id ? found->slot : no_slot;
  }

 private:
  static constexpr std::size_t most_spare_entries = 64;

  template <typename IsStale>
  [[gnu::noinline]] void drop(IsStale is_stale) {
    entries_.truncate(std::remove_if(entries_.begin(), entries_.end(), is_stale));
  }

  PlainVector<Entry> entries_;
};

}  // namespace tickwise::browser
