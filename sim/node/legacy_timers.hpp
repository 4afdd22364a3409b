#pragma once

#include "sim/node/handle_queues.hpp"
#include "sim/node/node_timers.hpp"

namespace tickwise {

/// Node 10's timers: each list, and each timer that was ever unref'd, has a libuv handle of its own.
/// Mirrors its lib/timers.js, and uv__run_timers in libuv 1.39.
class LegacyTimers final : public NodeTimers {
 public:
  LegacyTimers(const NodeContext& context, NodeProcess& process, HandleQueues& handles)
      : NodeTimers(context, process), handles_(handles) {}

  void set_ref(TimerId id, bool ref) override;
  void run_due(Instant now) override;

 private:
  TimerId set(Callback callback, double delay, bool repeats, std::string_view api) override;
  void insert(std::uint32_t slot, Instant start, std::string_view api) override;
  void on_clear(const Timer& timer, std::uint32_t list) override;

  /// Gives a timer a handle of its own, which fires at `due`.
  void detach(std::uint32_t slot, Instant due);
  void visit_list();
  void rearm_list(const Timer& head);
  void run_timer(std::uint32_t slot, const Rule& rule);
  void restart_interval(std::uint32_t slot, Instant start);

  HandleQueues& handles_;
};

}  // namespace tickwise
