#include "reports/text/shared_lines.hpp"

#include <algorithm>

namespace tickwise {

SharedLines shared_lines(const std::vector<std::vector<std::string_view>>& orders) {
  if (orders.size() < 2) return {};
  const std::vector<std::string_view>& first = orders.front();
  SharedLines shared{first.size(), first.size()};
  for (const auto& lines : orders) {
    shared.start = std::min<std::size_t>(shared.start, std::ranges::mismatch(first, lines).in1 - first.begin());
  }
  for (const auto& lines : orders) {
    const auto parting = std::mismatch(first.rbegin(), first.rend(), lines.rbegin(), lines.rend()).first;
    shared.end =
        std::min({shared.end, static_cast<std::size_t>(parting - first.rbegin()), lines.size() - shared.start});
  }
  return shared;
}

}  // namespace tickwise
