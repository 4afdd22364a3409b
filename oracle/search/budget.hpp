#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>
#include <utility>

#include "oracle/search/findings.hpp"
#include "oracle/search/search_options.hpp"

namespace tickwise {

/// How much more a search may do. Steps count work alike on every machine; the deadline is real time.
class Budget {
 public:
  using Clock = std::chrono::steady_clock;

  /// For the search that decides an answer.
  explicit Budget(const SearchOptions& options)
      : interrupted_(options.interrupted),
        started_(Clock::now()),
        limit_(options.time_limit),
        deadline_(started_ + limit_) {}

  /// A fresh and smaller one, for work that only adds detail to what this one paid for.
  [[nodiscard]] Budget for_details() const {
    Budget details = *this;
    const Clock::time_point now = Clock::now();
    details.deadline_ = now + std::min<Clock::duration>(limit_, detail_time);
    details.started_ = now;
    details.spent_ = 0;
    details.most_steps_ = detail_steps + 2 * longest_run_;
    return details;
  }

  /// The same for a margin, which searches the program again, and so gets as much again as that took.
  [[nodiscard]] Budget for_margin() const {
    Budget margin = for_details();
    margin.most_steps_ += spent_;
    return margin;
  }

  [[nodiscard]] std::uint64_t spent() const { return spent_; }
  void spend(std::uint64_t steps) { spent_ += steps; }
  /// Details always get enough for two runs, however long those are. True if no run so far was as long.
  bool note_run_of(std::uint64_t steps) { return std::exchange(longest_run_, std::max(longest_run_, steps)) < steps; }

  /// Says that the usual run passes no limit, which then need not be paid for again.
  void note_usual_run_ends() { usual_run_ends_ = true; }
  [[nodiscard]] bool usual_run_ends() const { return usual_run_ends_; }

  /// Why the search must stop, if it must.
  [[nodiscard]] Coverage::Gap exhausted() const {
    if (is_interrupted()) return Coverage::Gap::interrupted;
    return spent_ > most_steps_ || Clock::now() > deadline_ ? Coverage::Gap::time_limit : Coverage::Gap::none;
  }

  /// Whether a long run is to end now. Even one for details may take the whole limit of a search. One callback that
  /// never ends is left to its own limit, whose message says more.
  [[nodiscard]] bool abandons_run(bool in_new_callback) const {
    return is_interrupted() || (in_new_callback && Clock::now() > started_ + limit_);
  }

 private:
  static constexpr std::uint64_t detail_steps = 10'000'000;
  static constexpr std::chrono::seconds detail_time{2};

  [[nodiscard]] bool is_interrupted() const { return interrupted_ != nullptr && *interrupted_; }

  const std::atomic<bool>* interrupted_;
  Clock::time_point started_;
  Clock::duration limit_;
  Clock::time_point deadline_;
  std::uint64_t spent_ = 0;
  std::uint64_t longest_run_ = 0;
  std::uint64_t most_steps_ = std::numeric_limits<std::uint64_t>::max();
  bool usual_run_ends_ = false;
};

}  // namespace tickwise
