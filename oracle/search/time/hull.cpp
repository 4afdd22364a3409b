#include "oracle/search/time/hull.hpp"

#include <algorithm>
#include <utility>

namespace tickwise {
namespace {

constexpr Duration no_bound = Duration::min();

}  // namespace

void Hull::include(std::span<const Bound> zone, std::size_t count) {
  std::vector<Duration> gaps(count * count, no_bound);
  const auto tighten = [&](std::size_t earlier, std::size_t later, Duration gap) {
    gaps[earlier * count + later] = std::max(gaps[earlier * count + later], gap);
  };
  for (const Bound& bound : zone) tighten(bound.earlier, bound.later, bound.gap);
  // Floyd and Warshall's closure, since only the bounds that two zones imply can be compared.
  for (std::size_t middle = 0; middle < count; ++middle) {
    for (std::size_t earlier = 0; earlier < count; ++earlier) {
      const Duration first = gaps[earlier * count + middle];
      for (std::size_t later = 0; later < count && first != no_bound; ++later) {
        const Duration second = gaps[middle * count + later];
        if (second != no_bound) tighten(earlier, later, first + second);
      }
    }
  }
  for (std::size_t pair = 0; pair < gaps_.size(); ++pair) gaps[pair] = std::min(gaps[pair], gaps_[pair]);
  gaps_ = std::move(gaps);
  count_ = count;
}

std::vector<Bound> Hull::bounds() const {
  std::vector<Bound> bounds;
  for (std::uint32_t earlier = 0; earlier < count_; ++earlier) {
    for (std::uint32_t later = 0; later < count_; ++later) {
      const Duration gap = gaps_[earlier * count_ + later];
      if (earlier != later && gap != no_bound) bounds.push_back({earlier, later, gap});
    }
  }
  return bounds;
}

}  // namespace tickwise
