#pragma once

#include <optional>
#include <vector>

#include "sim/node/node_loop.hpp"
#include "sim/script/engine/race_detector.hpp"

namespace tickwise {

/// A callback that is waiting in an UntimedLoop. One in `Queue::microtask` resolves a `Promise.all`, one in
/// `Queue::listener` emits `beforeExit`, and any other with no job closes a handle silently.
struct Step {
  Job job;
  Queue queue = Queue::io;
  StepName name;
  Past past;
  std::optional<SocketId> socket;  ///< If it is an event of one.
  int timers_before = 0;           ///< The timers and immediates in its chain.
  JobId after = 0;                 ///< The step that it is blocked behind.
  bool needs_turn = false;         ///< It comes in a later turn of the loop than any step in its past.
  Duration wait{};                 ///< The most that the loop can sleep for it.
};

// What Node's queues say of a step.

[[nodiscard]] bool keeps_alive(NodeLoop& node, const Step& step);
/// The bounds must have a slack and a latency.
[[nodiscard]] Duration longest_wait(NodeLoop& node, const Step& step, const Bounds& bounds);
/// Completes the steps that one in `parent` has queued, and blocks those that libuv always runs after another.
void order_by_phases(NodeLoop& node, std::vector<Step>& children, Queue parent);
/// `children` gets what it queues meanwhile, and loses those that it runs itself.
void call(NodeLoop& node, const Step& step, std::vector<Step>& children);

}  // namespace tickwise
