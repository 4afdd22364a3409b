#include "sim/script/node/step.hpp"

#include <boost/range/adaptor/reversed.hpp>

#include "sim/node/rules.hpp"

namespace tickwise {

bool keeps_alive(NodeLoop& node, const Step& step) {
  if (step.queue == Queue::timer) return node.untimed_timers().is_referenced(step.job.id);
  if (step.queue == Queue::immediate) return node.immediates().is_referenced(step.job.id);
  return !step.socket || node.sockets().is_referenced(*step.socket);
}

Duration longest_wait(NodeLoop& node, const Step& step, const Bounds& bounds) {
  constexpr std::chrono::milliseconds rounding{2};  // The loop's clock counts in whole milliseconds.
  if (step.queue == Queue::timer) return node.untimed_timers().most_delay(step.job.id) + rounding;
  if (step.queue != Queue::io) return {};
  return (step.socket ? Sockets::window.latest(bounds) : node.pool().longest_wait(step.job.id, bounds))
      .value_or(max_virtual_time);
}

// The close phase takes the last first. It follows the poll and check phases, and so comes before any event whose cause
// is in those.
void order_by_phases(NodeLoop& node, std::vector<Step>& children, Queue parent) {
  JobId last_close = 0;
  for (Step& child : boost::adaptors::reverse(children)) {
    if (child.queue == Queue::close) child.after = std::exchange(last_close, child.job.id);
  }
  if (node.handles().hand_over() && last_close == 0) children.push_back({.queue = Queue::close});
  const bool precedes_close = last_close != 0 && (parent == Queue::io || parent == Queue::immediate);
  for (Step& child : children) {
    child.socket = node.sockets().owner_of(child.job.id);
    if (!child.socket) continue;
    child.after = node.sockets().event_before(child.job.id);
    child.needs_turn = child.after == 0 && precedes_close;
    if (child.needs_turn) child.after = last_close;
  }
}

void call(NodeLoop& node, const Step& step, std::vector<Step>& children) {
  NodeProcess& process = node.process();
  Sockets& sockets = node.sockets();
  if (step.queue == Queue::listener) {
    process.emit_before_exit();
  } else if (step.queue == Queue::timer) {
    if (node.untimed_timers().run(step.job.id) == Completion::threw) process.report_uncaught();
    process.drain();
  } else if (step.socket) {
    for (std::optional<Job> job = sockets.take(step.job.id); job; job = sockets.take_follower()) {
      std::erase_if(children, [&](const Step& child) { return child.job.id == job->id; });
      process.call_and_drain(*job, Queue::io, node_rule::socket);
    }
  } else if (step.job.id != 0) {
    const Job job = step.queue == Queue::io          ? node.pool().take(step.job.id, {})
                    : step.queue == Queue::immediate ? node.immediates().take(step.job.id)
                                                     : step.job;
    process.call_and_drain(job, step.queue, node_rule::pool);
  }
}

}  // namespace tickwise
