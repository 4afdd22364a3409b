#pragma once

#include <cstdint>
#include <limits>
#include <utility>

#include "sim/core/plain_vector.hpp"

namespace tickwise {

inline constexpr std::uint32_t no_slot = std::numeric_limits<std::uint32_t>::max();

/// Values at small, stable indices that are reused once freed. A reference lasts only until the next `add`.
template <typename T>
class Slots {
 public:
  template <typename Value = T>
  std::uint32_t add(Value&& value) {
    if (free_.empty()) {
      values_.push_back(std::forward<Value>(value));
      return static_cast<std::uint32_t>(values_.size() - 1);
    }
    const std::uint32_t slot = free_.back();
    free_.pop_back();
    values_[slot] = std::forward<Value>(value);
    return slot;
  }

  /// The value stays readable until its slot is reused.
  void free(std::uint32_t slot) { free_.push_back(slot); }

  [[nodiscard]] T& operator[](std::uint32_t slot) { return values_[slot]; }
  [[nodiscard]] const T& operator[](std::uint32_t slot) const { return values_[slot]; }

  /// How many slots are in use.
  [[nodiscard]] std::size_t size() const { return values_.size() - free_.size(); }
  /// One more than the highest slot ever handed out.
  [[nodiscard]] std::size_t extent() const { return values_.size(); }

  void clear() {
    values_.clear();
    free_.clear();
  }

 private:
  PlainVector<T> values_;
  PlainVector<std::uint32_t> free_;
};

}  // namespace tickwise
