#include "oracle/delays/draw.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "sim/core/hash.hpp"

namespace tickwise {
namespace {

class Dice {
 public:
  Dice(std::uint64_t seed, const DrawOptions& options) : state_(mix(seed)), options_(options) {}

  std::uint64_t below(std::uint64_t end) { return mix(++state_) % end; }

  std::uint64_t count() { return of_any_scale(options_.fewest, std::max(options_.fewest, options_.most)); }

  std::uint64_t length(std::uint64_t least) {
    return below(2) == 0 ? options_.longest : of_any_scale(least, options_.longest);
  }

 private:
  /// From `least` to `most`. Each power of two that it can be above `least` is as likely.
  std::uint64_t of_any_scale(std::uint64_t least, std::uint64_t most) {
    const std::uint64_t scale = below(std::bit_width(most - least) + std::uint64_t{1});
    if (scale == 0) return least;
    const std::uint64_t low = std::uint64_t{1} << (scale - 1);
    return least + low + below(std::min(low, most - least - low + 1));
  }

  std::uint64_t state_;
  DrawOptions options_;
};

}  // namespace

Delays draw_delays(std::uint64_t seed, std::uint64_t places, const DrawOptions& options) {
  if (options.longest == 0) return {};
  Dice dice(seed, options);
  // Floyd's sampling, which takes one draw for each place that it picks.
  std::set<std::uint64_t> picked;
  for (std::uint64_t last = places - std::min(dice.count(), places); last < places; ++last) {
    if (!picked.insert(dice.below(last + 1)).second) picked.insert(last);
  }
  Delays delays;
  for (const std::uint64_t place : picked) delays.push_back({place, dice.length(1)});
  return delays;
}

Delays draw_delays(std::uint64_t seed, std::span<const DelayCandidate> candidates, const DrawOptions& options) {
  std::vector<DelayCandidate> left;
  std::uint64_t weight_left = 0;
  for (DelayCandidate candidate : candidates) {
    candidate.least = std::max<std::uint64_t>(candidate.least, 1);
    if (candidate.least > options.longest) continue;
    left.push_back(candidate);
    weight_left += candidate.weight;
  }
  Dice dice(seed, options);
  Delays delays;
  for (const std::uint64_t count = dice.count(); delays.size() < count && weight_left != 0;) {
    auto picked = left.begin();
    for (std::uint64_t lot = dice.below(weight_left); lot >= picked->weight; ++picked) lot -= picked->weight;
    delays.push_back({picked->place, dice.length(picked->least)});
    weight_left -= picked->weight;
    picked->weight = 0;
  }
  std::ranges::sort(delays);
  return delays;
}

}  // namespace tickwise
