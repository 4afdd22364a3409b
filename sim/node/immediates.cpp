#include "sim/node/immediates.hpp"

#include <algorithm>

#include "sim/node/node_process.hpp"
#include "sim/node/rules.hpp"

namespace tickwise {

void Immediates::reset() {
  queue_.clear();
  batch_ = waiting_ = referenced_ = 0;
}

void Immediates::fingerprint(Fingerprint& print) const {
  print.add(queue_.size());
  print.add(batch_);
  for (const Entry& entry : queue_) {
    print.add(entry.state);
    if (entry.state != State::cleared) print.add(entry.job);
  }
}

void Immediates::fingerprint(Fingerprint& print, ImmediateId id) const { print.add(find(id)); }

std::size_t Immediates::find(ImmediateId id) const {
  const auto found = std::ranges::lower_bound(queue_, id, {}, [](const Entry& entry) { return entry.job.id; });
  const bool waiting = found != queue_.end() && found->job.id == id &&
                       (found->state == State::referenced || found->state == State::unreferenced);
  return waiting ? static_cast<std::size_t>(found - queue_.begin()) : queue_.size();
}

void Immediates::push(const Entry& entry) {
  queue_.push(entry);
  ++waiting_;
  ++referenced_;
}

void Immediates::set_state(Entry& entry, State state) {
  if (entry.state != State::unreferenced) --referenced_;
  if (state == State::referenced) ++referenced_;
  if (state == State::cleared) --waiting_;
  entry.state = state;
}

ImmediateId Immediates::set(Callback callback, std::string_view api) {
  const Job job = context_.run.enqueue(callback, Queue::immediate, api);
  push({job, State::referenced});
  return job.id;
}

void Immediates::add_turn() { push({{.id = queue_.empty() ? 0 : queue_.back().job.id}, State::turn}); }

void Immediates::clear(ImmediateId id) {
  const std::size_t index = find(id);
  if (index == queue_.size()) return;
  set_state(queue_[index], State::cleared);
  context_.cancel(queue_[index].job);
}

void Immediates::set_ref(ImmediateId id, bool ref) {
  const std::size_t index = find(id);
  if (index != queue_.size()) set_state(queue_[index], ref ? State::referenced : State::unreferenced);
}

Job Immediates::take(ImmediateId id) {
  Entry& entry = queue_[find(id)];
  set_state(entry, State::cleared);
  return entry.job;
}

bool Immediates::batch_continues() {
  for (; batch_ != 0 && queue_.front().state == State::cleared; --batch_) queue_.pop();
  return batch_ != 0;
}

Completion Immediates::run_front(const Rule& rule) {
  context_.merge_point(NodeContext::Place::immediate);
  --batch_;
  Entry entry = queue_.pop();
  const bool silent = entry.state == State::turn;
  set_state(entry, State::cleared);
  return silent ? Completion::returned : context_.call_once(entry.job, Queue::immediate, rule);
}

// Mirrors CheckImmediate in src/env.cc and processImmediate in lib/internal/timers.js.
void Immediates::run_check_phase() {
  if (process_.has_leftovers() && context_.profile.check_opens_with_drain) process_.drain();
  if (!queue_.empty()) run_batch();
}

[[gnu::noinline]] void Immediates::run_batch() {
  const bool drains_between = context_.profile.shared_timer_handle;
  batch_ = queue_.size();
  if (!batch_continues()) return;
  const Rule* rule = &node_rule::immediate;
  do {
    if (run_front(*std::exchange(rule, drains_between ? rule : &node_rule::batch)) == Completion::threw) {
      // Node calls processImmediate again, with no drain. If this batch is spent, that call takes the next one.
      process_.report_uncaught();
      if (drains_between && !batch_continues()) batch_ = queue_.size();
    } else if (drains_between && batch_continues()) {
      if (!process_.drain() && !batch_continues()) batch_ = queue_.size();
    }
  } while (batch_continues());
  process_.drain();
}

}  // namespace tickwise
