#pragma once

#include <string_view>
#include <vector>

namespace tickwise {

/// The lines that all of some orders have in common at their start, and after that at their end.
struct SharedLines {
  std::string_view start;
  std::string_view end;

  /// What is left of one of those orders.
  [[nodiscard]] std::string_view own(std::string_view order) const {
    return order.substr(start.size(), order.size() - start.size() - end.size());
  }
};

/// An order is its lines, each with its line end. A single order shares nothing.
[[nodiscard]] SharedLines shared_lines(const std::vector<std::string_view>& orders);

}  // namespace tickwise
