#include "reports/text/shared_lines.hpp"

#include <algorithm>

#include "oracle/text/lines.hpp"

namespace tickwise {

SharedLines shared_lines(const std::vector<std::string_view>& orders) {
  if (orders.size() < 2) return {};
  SharedLines shared{orders.front(), orders.front()};
  for (const std::string_view order : orders) {
    const std::string_view alike{shared.start.begin(), std::ranges::mismatch(shared.start, order).in1};
    shared.start = alike.substr(0, alike.rfind('\n') + 1);
  }
  shared.end.remove_prefix(shared.start.size());
  for (std::string_view order : orders) {
    order.remove_prefix(shared.start.size());
    const auto [mine, theirs] = std::mismatch(shared.end.rbegin(), shared.end.rend(), order.rbegin(), order.rend());
    const bool starts_a_line =
        (mine == shared.end.rend() || *mine == '\n') && (theirs == order.rend() || *theirs == '\n');
    shared.end = {mine.base(), shared.end.end()};
    if (!starts_a_line) shared.end.remove_prefix(leading_lines(shared.end, 1).size());
  }
  return shared;
}

}  // namespace tickwise
