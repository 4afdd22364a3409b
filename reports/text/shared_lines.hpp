#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace tickwise {

using Lines = std::span<const std::string_view>;

/// How many lines all of some orders have in common at their start, and after that at their end.
struct SharedLines {
  std::size_t start = 0;
  std::size_t end = 0;

  /// What is left of one of those orders.
  [[nodiscard]] Lines own(Lines order) const { return order.subspan(start, order.size() - start - end); }
};

/// A single order shares nothing.
[[nodiscard]] SharedLines shared_lines(const std::vector<std::vector<std::string_view>>& orders);

}  // namespace tickwise
