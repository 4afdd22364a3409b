#pragma once

#include <variant>

#include "sim/node/handle_queues.hpp"
#include "sim/node/immediates.hpp"
#include "sim/node/legacy_timers.hpp"
#include "sim/node/list_timers.hpp"
#include "sim/node/node_process.hpp"
#include "sim/node/poll_phase.hpp"
#include "sim/node/untimed_timers.hpp"

namespace tickwise {

enum class NodeEntry : std::uint8_t { script, module };

/// With none, another loop takes over after `NodeLoop::start`, and uses only the queues of this one.
enum class Timing : std::uint8_t { clock, none };

/// Node's event loop. The program queues work through its parts, and runs callbacks when it is asked to.
///
/// A Simulation resets its program, then passes this loop to `Run::execute`. The loop resets itself, and does not
/// release the callbacks that an earlier run left in it. A program's microtasks begin under `node_rule::microtask`.
class NodeLoop final : public WholeNodeLoop {
 public:
  NodeLoop(const NodeProfile& profile, Run& run, NodeProgram& program, Timing timing = Timing::clock);

  /// Sets the callback that runs the entry file. The loop never releases it.
  ///
  /// A module's callback does not throw: its failure is `NodeProcess::report_uncaught(true)`, called from a microtask
  /// (see `NodeProfile::generations_after_module_throw`). Throws Unsupported for a module on Node 10.
  void set_entry(Callback main, NodeEntry entry);

  [[nodiscard]] const NodeProfile& profile() const { return context_.profile; }
  [[nodiscard]] NodeProcess& process() { return process_; }
  [[nodiscard]] NodeTimers& timers() { return timers_; }
  [[nodiscard]] const NodeTimers& timers() const { return timers_; }
  [[nodiscard]] UntimedTimers& untimed_timers() { return std::get<UntimedTimers>(timers_of_version_); }
  [[nodiscard]] Immediates& immediates() { return immediates_; }
  [[nodiscard]] const Immediates& immediates() const { return immediates_; }
  [[nodiscard]] HandleQueues& handles() { return handles_; }
  [[nodiscard]] ThreadPool& pool() { return poll_.pool; }
  [[nodiscard]] Sockets& sockets() { return poll_.sockets; }
  [[nodiscard]] MessagePorts& ports() { return poll_.ports; }

  /// Resets the loop, and runs the entry file.
  void start();
  void run() override;
  void resume() override;
  [[nodiscard]] std::vector<std::string> waiting() const override;
  [[nodiscard]] bool has_only_timers() const override;
  void fingerprint(Fingerprint& print) const override;

 private:
  [[nodiscard]] bool alive() const { return has_active_work() || handles_.busy(); }
  [[nodiscard]] bool has_active_work() const {
    return timers_.keeps_alive() || immediates_.keeps_alive() || !poll_.pool.empty() || handles_.held() != 0;
  }

  void reset();
  void run_entry();
  void run_to_exit();
  void run_until_dry();
  void iterate();
  /// All of an iteration that follows poll. False if the loop is then dry.
  bool finish_iteration();
  void run_timers();
  void poll_io();

  NodeContext context_;
  NodeProcess process_;
  Immediates immediates_;
  HandleQueues handles_;
  std::variant<ListTimers, LegacyTimers, UntimedTimers> timers_of_version_;
  NodeTimers& timers_;
  PollPhase poll_;
  Callback main_;
  NodeEntry entry_ = NodeEntry::script;
  bool opening_ = false;  ///< In the timers phase that precedes the first iteration.
};

}  // namespace tickwise
