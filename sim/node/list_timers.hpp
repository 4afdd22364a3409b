#pragma once

#include "sim/node/node_timers.hpp"

namespace tickwise {

/// Timers since Node 11: one libuv handle serves a priority queue of lists.
/// Mirrors lib/internal/timers.js, and RunTimers in src/env.cc.
class ListTimers final : public NodeTimers {
 public:
  using NodeTimers::NodeTimers;

  [[nodiscard]] bool takes_ranges() const override { return true; }
  TimerId set_timeout_within(Callback callback, double least, double most) override;
  void run_due(Instant now) override;

 private:
  TimerId set(Callback callback, double delay, bool repeats, std::string_view api) override;
  void insert(std::uint32_t slot, Instant start, std::string_view api) override;
  void on_clear(const Timer& timer, std::uint32_t left) override;

  /// The lists that may have a delay in a range, in an order that does not depend on the path. `settled` admits those
  /// whose delay is not open.
  [[nodiscard]] std::vector<std::uint32_t> lists_within(Duration least, Duration most, bool settled) const;
  /// One of those, or `no_slot` for a new one.
  [[nodiscard]] std::uint32_t choose_list(const std::vector<std::uint32_t>& lists);
  /// An open list that turns out to have the delay of a new timer, or `no_slot`.
  [[nodiscard]] std::uint32_t settle_list(const Timer& timer);

  bool is_due(Instant now, Contender due);
  void look_for_rivals(const Timer& timer);
  /// The first list, if it is due. Otherwise `no_slot`.
  std::uint32_t due_list(Instant now);
  /// The first list, if the handle is due. Otherwise `no_slot`.
  std::uint32_t list_of_due_handle(Instant now);
  void run_pass(Instant now, std::uint32_t first_list);
  /// Runs the due timers of the visited list. False if the next list is not to be preceded by a drain.
  bool visit_list(Instant now, bool drain_first);
  Completion run_timer(std::uint32_t slot, const Rule& rule);
};

}  // namespace tickwise
