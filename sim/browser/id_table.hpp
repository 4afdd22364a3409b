#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>

#include "sim/core/slots.hpp"

namespace tickwise::browser {

/// The slot of each id in use. Ids are handed out in order, so neighbours share a page, which goes with the last of
/// them.
class IdTable {
 public:
  void add(std::uint32_t id, std::uint32_t slot) {
    IdPage& page = pages_[id / page_size];
    page.slots[id % page_size] = slot + 1;
    ++page.used;
  }

  /// `no_slot` for an id that is not in use.
  [[nodiscard]] std::uint32_t find(std::uint32_t id) const {
    const auto page = pages_.find(id / page_size);
    return page == pages_.end() ? no_slot : page->second.slots[id % page_size] - 1;
  }

  void erase(std::uint32_t id) {
    const auto page = pages_.find(id / page_size);
    page->second.slots[id % page_size] = 0;
    if (--page->second.used == 0) pages_.erase(page);
  }

 private:
  static constexpr std::uint32_t page_size = 64;

  struct IdPage {
    std::array<std::uint32_t, page_size> slots{};  ///< One more than the slot, so that 0 is none.
    std::uint32_t used = 0;
  };

  std::unordered_map<std::uint32_t, IdPage> pages_;
};

}  // namespace tickwise::browser
