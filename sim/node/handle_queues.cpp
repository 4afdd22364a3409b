#include "sim/node/handle_queues.hpp"

#include <algorithm>

#include "sim/node/rules.hpp"

namespace tickwise {

[[gnu::noinline]] void HandleQueues::run_pending() {
  for (std::size_t left = pending_.size(); left != 0; --left) {
    process_.call_and_drain(pending_.pop(), Queue::pending, node_rule::pending);
  }
}

[[gnu::noinline]] void HandleQueues::run_closing() {
  closed_.clear();
  closed_.swap(closing_);
  std::ranges::reverse(closed_);
  for (const Job& job : closed_) process_.call_and_drain(job, Queue::close, node_rule::close);
}

void HandleQueues::reset() {
  pending_.clear();
  closing_.clear();
  held_ = 0;
  closing_silently_ = false;
}

void HandleQueues::fingerprint(Fingerprint& print) const {
  print.add_all(pending_);
  print.add_all(closing_);
  print.add(held_);
  print.add(closing_silently_);
}

}  // namespace tickwise
