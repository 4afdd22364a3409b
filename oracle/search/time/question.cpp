#include "oracle/search/time/question.hpp"

#include <algorithm>

namespace tickwise {

bool plainly_ordered(Instant earlier, Instant later) {
  const bool reads = earlier.counts_from_read() && later.counts_from_read();
  return earlier.offset <= later.offset && (reads ? earlier.origin <= later.origin : earlier.origin == later.origin);
}

Instant time_to_beat(const Question& race, std::size_t leader, std::size_t other) {
  return race.contenders[other].at - Duration{race.ties == Ties::open || other < leader ? 1 : 0};
}

std::optional<std::size_t> plain_first(const Question& race) {
  const std::span<const Contender> contenders = race.contenders;
  const auto offset_of = [](const Contender& contender) { return contender.at.offset; };
  const auto leader =
      static_cast<std::size_t>(std::ranges::min_element(contenders, {}, offset_of) - contenders.begin());
  for (std::size_t other = 0; other < contenders.size(); ++other) {
    if (other != leader && !plainly_ordered(contenders[leader].at, time_to_beat(race, leader, other))) {
      return std::nullopt;
    }
  }
  return leader;
}

}  // namespace tickwise
