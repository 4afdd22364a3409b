#pragma once

#include <map>

#include "sim/node/node_timers.hpp"

namespace tickwise {

/// Timers for a loop that has no clock, which runs them one by one in any order.
class UntimedTimers final : public NodeTimers {
 public:
  using NodeTimers::NodeTimers;

  [[nodiscard]] bool takes_ranges() const override { return true; }
  TimerId set_timeout_within(Callback callback, double least, double most) override;
  void run_due(Instant /*now*/) override {}

  // These take the job of a timer that is waiting.

  [[nodiscard]] bool is_referenced(JobId job) const { return store_.timers[slots_.at(job)].referenced; }
  [[nodiscard]] Duration least_delay(JobId job) const { return store_.timers[slots_.at(job)].delay; }
  [[nodiscard]] Duration most_delay(JobId job) const { return store_.timers[slots_.at(job)].due.offset; }
  /// Whether it is the next tick of the interval that has just run.
  [[nodiscard]] bool repeated(JobId job) const { return job == next_tick_; }
  Completion run(JobId job);

 private:
  TimerId set(Callback callback, double delay, bool repeats, std::string_view api) override;
  void insert(std::uint32_t slot, Instant start, std::string_view api) override;
  void on_clear(const Timer& timer, std::uint32_t /*list*/) override { slots_.erase(timer.job.id); }

  std::map<JobId, std::uint32_t> slots_;
  JobId next_tick_ = 0;
};

}  // namespace tickwise
