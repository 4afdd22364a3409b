#pragma once

#include "sim/node/node_timers.hpp"

namespace tickwise {

/// Timers since Node 11: one libuv handle serves a priority queue of lists.
/// Mirrors lib/internal/timers.js, and RunTimers in src/env.cc.
class ListTimers final : public NodeTimers {
 public:
  using NodeTimers::fingerprint;
  using NodeTimers::NodeTimers;

  void run_due(Instant now) override;
  std::optional<Contender> next_wake() override;
  void reset() override;
  void fingerprint(Fingerprint& print) const override;

 private:
  [[nodiscard]] Duration filed_delay(double milliseconds) const override;
  void insert(std::uint32_t slot, Instant start, std::string_view api) override;
  void on_clear(const Timer& timer, std::uint32_t list) override;

  bool handle_is_due(Instant now);
  void run_pass(Instant now);
  /// Runs the due timers of the visited list. False if the next list is not to be preceded by a drain.
  bool visit_list(Instant now, bool drain_first);
  Completion run_timer(std::uint32_t slot, const Rule& rule);

  /// A pass that read the clock arms the handle for no earlier than a millisecond after that read.
  std::optional<Instant> not_before_;
};

}  // namespace tickwise
