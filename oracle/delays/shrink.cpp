#include "oracle/delays/shrink.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace tickwise {
namespace {

class Shrinker {
 public:
  Shrinker(Delays failing, const std::function<Trial(const Delays&)>& run, const ShrinkOptions& options)
      : run_(run), options_(options), best_(std::move(failing)) {}

  Shrunk shrink() && {
    keep_needed();
    do {
      for (std::size_t index = 0; index < best_.size(); ++index) shorten(index);
    } while (drop_any());
    return {std::move(best_), runs_, !stopped_};
  }

 private:
  /// Makes `delays` the best so far, if they fail.
  bool adopt(Delays delays) {
    if (stopped_ || passed_.contains(delays)) return false;
    const Trial trial = runs_ == options_.most_runs ? Trial::give_up : (++runs_, run_(delays));
    stopped_ = trial == Trial::give_up;
    if (trial == Trial::fails) {
      best_ = std::move(delays);
    } else {
      passed_.insert(std::move(delays));
    }
    return trial == Trial::fails;
  }

  bool drop(std::size_t from, std::size_t to) {
    Delays rest = best_;
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(from), rest.begin() + static_cast<std::ptrdiff_t>(to));
    return adopt(std::move(rest));
  }

  /// Finds the shortest beginning that fails, whose last delay is therefore needed, and repeats that before it. Late
  /// delays go first since that leaves the run before them as it was.
  void keep_needed() {
    for (std::size_t open = best_.size(); open != 0 && !stopped_ && !drop(0, open); --open) {
      for (std::size_t too_few = 0; too_few + 1 < open;) {
        const std::size_t middle = (too_few + open) / 2;
        (drop(middle, open) ? open : too_few) = middle;
      }
    }
  }

  void shorten(std::size_t index) {
    const auto in_steps = [&](std::uint64_t length) { return (length + options_.step - 1) / options_.step; };
    std::uint64_t too_short = 0;
    std::uint64_t enough = in_steps(best_[index].length);
    const auto try_steps = [&](std::uint64_t steps) {
      if (steps <= too_short || steps >= enough) return;
      Delays shorter = best_;
      shorter[index].length = steps * options_.step;
      (adopt(std::move(shorter)) ? enough : too_short) = steps;
    };
    const auto hint = std::ranges::find(options_.hints, best_[index].place, &DelayCandidate::place);
    if (hint != options_.hints.end()) {
      try_steps(in_steps(hint->least));
      if (enough == in_steps(hint->least)) try_steps(enough - 1);
    }
    while (too_short + 1 < enough) try_steps((too_short + enough) / 2);
  }

  /// A delay may have been needed only to make up for another, which has since been dropped or shortened.
  bool drop_any() {
    const std::size_t before = best_.size();
    for (std::size_t index = before; index-- > 0;) drop(index, index + 1);
    return best_.size() < before;
  }

  const std::function<Trial(const Delays&)>& run_;
  const ShrinkOptions& options_;
  Delays best_;
  std::set<Delays> passed_{Delays{}};
  std::uint64_t runs_ = 0;
  bool stopped_ = false;
};

}  // namespace

Shrunk shrink_delays(Delays failing, const std::function<Trial(const Delays&)>& run, const ShrinkOptions& options) {
  return Shrinker{std::move(failing), run, options}.shrink();
}

}  // namespace tickwise
