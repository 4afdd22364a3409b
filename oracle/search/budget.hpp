#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "oracle/search/findings.hpp"
#include "oracle/search/search_options.hpp"

namespace tickwise {

/// See untimed_search.hpp.
struct UntimedOrders {
  std::optional<std::vector<Outcome>> orders;
  Bounds bounds = Bounds::any();  ///< Those that it holds within.
};

/// How much more a search may do. Steps count the search's own work, and effort adds that of the runs. Both are the
/// same on every machine. Real time ends a budget only at the user's time limit, or at a share of that.
///
/// Each budget that comes from another ends less than a second after the time limit of the first, or after Ctrl-C.
class Budget {
 public:
  using Clock = std::chrono::steady_clock;

  /// For the search that decides an answer.
  explicit Budget(const SearchOptions& options);

  /// A fresh and smaller one, for work that only adds detail to what this one paid for.
  [[nodiscard]] Budget for_details() const;
  /// The same for a margin, which searches the program again, and so gets as much again as that took.
  [[nodiscard]] Budget for_margin() const;
  /// For a search that may settle the answer early: the steps of so many margins, and half of the time that is left.
  [[nodiscard]] Budget for_attempt(std::uint64_t margins = 1) const;
  /// This one, with only a part of the time and effort that are left.
  [[nodiscard]] Budget for_part(std::size_t parts, std::size_t of) const;
  /// For one more way to look for runs once a search has ended in `gap`. It is brief if no time can close that.
  [[nodiscard]] Budget for_sampling(Coverage::Gap gap) const;
  /// For shrinking a witness: that of details, or more under a long time limit. It leaves some time for the rest.
  [[nodiscard]] Budget for_shrinking() const;
  /// For giving schedules to the runs that were found, which goes on for a moment after the search must stop.
  [[nodiscard]] Budget for_witnesses() const;

  /// Its time is up too once `is_moot` holds, which is asked often. That passes to the budgets that come from it.
  void end_when(std::function<bool()> is_moot) { is_moot_ = std::move(is_moot); }
  [[nodiscard]] Clock::time_point deadline() const { return deadline_; }

  [[nodiscard]] std::uint64_t spent() const { return spent_; }
  void spend(std::uint64_t steps) { spent_ += steps; }
  /// In the time that an ordinary machine would take; see `Watcher::computed`.
  [[nodiscard]] Duration effort() const;
  [[nodiscard]] Duration effort_left() const { return most_effort_ - effort(); }
  void limit_effort(Duration most) { most_effort_ = std::min(most_effort_, most); }
  void note_effort(Duration effort) const { effort_of_runs_ += effort; }
  /// Details always get enough for two runs, however long those are. True if no run so far was as long.
  bool note_run_of(std::uint64_t steps) { return std::exchange(longest_run_, std::max(longest_run_, steps)) < steps; }

  /// Says that the usual run passes no limit, which then need not be paid for again.
  void note_usual_run_ends() { usual_run_ends_ = true; }
  [[nodiscard]] bool usual_run_ends() const { return usual_run_ends_; }

  /// Why the search must stop, if it must.
  [[nodiscard]] Coverage::Gap exhausted() const;

  /// Whether a long run is to end now. One callback that never ends gets the last moment, in which it may yet pass its
  /// own limit, whose message says more.
  [[nodiscard]] bool abandons_run(bool in_new_callback) const;
  [[nodiscard]] bool abandons_run_soon() const;

  /// Says what kept a run going that was abandoned for lack of time, as in an Outcome.
  void note_repeats(const std::string& repeats) const { shared_->repeats = repeats; }
  [[nodiscard]] const std::string& repeats() const { return shared_->repeats; }

  /// What has been paid for already, by question. Margins and lags use it again.
  [[nodiscard]] std::unordered_map<Digest, UntimedOrders, DigestHash>& untimed_orders() const {
    return shared_->untimed_orders;
  }

 private:
  /// What all the budgets that come from one have in common.
  struct Shared {
    std::optional<Clock::time_point> interrupted_at;
    std::string repeats;
    std::unordered_map<Digest, UntimedOrders, DigestHash> untimed_orders;
  };

  /// What smaller budgets are a share of.
  [[nodiscard]] Duration scale() const { return std::min(limit_, effort_limit_); }
  /// Whether Ctrl-C was first seen at least this long ago.
  [[nodiscard]] bool is_interrupted_for(Clock::duration span) const;

  const std::atomic<bool>* interrupted_;
  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
  std::function<bool()> is_moot_;
  Duration limit_;
  Duration effort_limit_;
  Clock::time_point time_up_;       ///< The end of the user's time limit.
  Clock::time_point deadline_;      ///< For starting more work.
  Clock::time_point run_deadline_;  ///< For the run that is going.
  std::uint64_t spent_ = 0;
  std::uint64_t longest_run_ = 0;
  std::uint64_t most_steps_ = std::numeric_limits<std::uint64_t>::max();
  mutable Duration effort_of_runs_{};
  Duration most_effort_;
  bool outlasts_interruption_ = false;
  bool usual_run_ends_ = false;
};

}  // namespace tickwise
