#pragma once

#include <map>

#include "sim/node/node_timers.hpp"

namespace tickwise {

/// Timers for a loop that has no clock, which runs them one by one in any order.
class UntimedTimers final : public NodeTimers {
 public:
  using NodeTimers::NodeTimers;

  [[nodiscard]] bool takes_ranges() const override { return true; }
  void run_due(Instant /*now*/) override {}

  // These take the job of a timer that is waiting.

  [[nodiscard]] bool is_referenced(JobId job) const { return store_.timers[slots_.at(job)].referenced; }
  Completion run(JobId job);

 private:
  TimerId set(Callback callback, double delay, bool repeats, std::string_view api) override;
  void insert(std::uint32_t slot, Instant start, std::string_view api) override;
  void on_clear(const Timer& timer, std::uint32_t /*list*/) override { slots_.erase(timer.job.id); }

  std::map<JobId, std::uint32_t> slots_;
};

}  // namespace tickwise
