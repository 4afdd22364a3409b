#include "sim/node/poll_phase.hpp"

#include "sim/node/rules.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

/// How often in a run the runtime's own tasks may wake the loop where that shows.
constexpr int most_own_tasks = 3;

}  // namespace

void PollPhase::reset() {
  pool.reset();
  sockets.reset();
  ports.reset();
  woke_at_.reset();
  async_at_.reset();
  own_task_.reset();
  port_in_batch_ = async_served_ = socket_served_ = has_blocked_ = false;
  own_tasks_ = 0;
}

void PollPhase::fingerprint(Fingerprint& print) const {
  pool.fingerprint(print);
  sockets.fingerprint(print);
  ports.fingerprint(print);
  print.add(woke_at_);
  print.add(async_at_);
  print.add(own_task_);
  print.add_flags({port_in_batch_, async_served_, socket_served_});
  print.add(own_tasks_);
}

[[gnu::noinline]] void PollPhase::plan_own_task(bool may_block) {
  Timeline& timeline = context_.timeline();
  Duration usual_wait = 250us;
  if (!pool.has_silent_trips()) {
    if (own_tasks_ == most_own_tasks) return;
    // The task of start-up is waiting in the first poll. That shows only where the check phase would not drain anyway.
    const bool drains_first =
        sockets.polls() == 1 && process_.has_leftovers() && !context_.profile.check_opens_with_drain;
    if (drains_first && context_.profile.wakes_after_start) usual_wait = 0us;
    const bool usual = (drains_first || (may_block && !has_blocked_)) && context_.profile.wakes_after_start;
    if ((timeline.choose(2, node_rule::own_wake) == 0) != usual) return;
    ++own_tasks_;
  }
  own_task_ = timeline.arrival(timeline.moment(), {{0us, usual_wait, 0us}, Window::Lateness::latency});
}

// A task of the runtime's own may be in the same batch as a callback that threw, and then drains what that left.
void PollPhase::allow_own_task() {
  if (own_tasks_ == most_own_tasks || context_.timeline().choose(2, node_rule::own_wake) == 0) return;
  ++own_tasks_;
  process_.drain();
}

bool PollPhase::run(bool may_block, bool wake_shows) {
  if (!pool.empty()) pool.begin_poll();
  sockets.begin_poll();
  context_.merge_point(NodeContext::Place::poll);  // Here the last poll has left the least behind.
  if (process_.has_leftovers() || (may_block && wake_shows)) {
    plan_own_task(may_block);
  } else if (pool.has_silent_trips()) {
    may_block = false;  // Nothing shows when this request comes back, so it may as well be now.
  }
  has_blocked_ |= may_block;
  if (has_io() || own_task_) return wait_and_dispatch(may_block);
  if (!may_block) return true;
  const std::optional<Contender> timer = timers_.next_wake();
  if (timer) context_.run.sleep_until(timer->at);
  return timer.has_value();
}

[[gnu::noinline]] bool PollPhase::wait_and_dispatch(bool may_block) {
  std::optional<Ready> ready;
  port_in_batch_ = ports.signalled_at().has_value();
  if (may_block && !port_in_batch_) {
    ready = first_ready(timers_.next_wake());
    if (!ready) return false;
    context_.run.sleep_until(ready->contender.at);
    if (ready->kind == Ready::Kind::deadline) ready.reset();
  }
  const Instant now = woke_at_.emplace(context_.timeline().moment());
  if (!ready) ready = first_ready(Contender{now});
  for (; ready && ready->kind != Ready::Kind::deadline; ready = first_ready(Contender{now})) {
    dispatch(*ready);
    if (process_.has_leftovers()) allow_own_task();
  }
  woke_at_.reset();
  own_task_.reset();
  port_in_batch_ = async_served_ = socket_served_ = false;
  return true;
}

std::optional<PollPhase::Ready> PollPhase::first_ready(const std::optional<Contender>& deadline) {
  contenders_.clear();
  if (!async_served_) pool.add_contenders(contenders_);
  const std::size_t pool_end = contenders_.size();
  const bool port_ready = !async_served_ && port_in_batch_;
  if (port_ready) contenders_.push_back({ports.signalled_at().value_or(Instant{})});
  const std::size_t port_end = contenders_.size();
  sockets.add_contenders(contenders_);
  const std::size_t socket_end = contenders_.size();
  if (own_task_) contenders_.push_back({*own_task_});
  const std::size_t own_end = contenders_.size();
  // A port that was signalled before this batch is certain to be in it.
  if (deadline && !port_ready) contenders_.push_back(*deadline);
  if (contenders_.empty()) return std::nullopt;

  const std::size_t first =
      contenders_.size() == 1 ? 0 : context_.timeline().first_of(contenders_, Ties::open, node_rule::io_timing);
  using Kind = Ready::Kind;
  const Kind kind = first < pool_end     ? Kind::pool_job
                    : first < port_end   ? Kind::port
                    : first < socket_end ? Kind::socket
                    : first < own_end    ? Kind::own_task
                                         : Kind::deadline;
  return Ready{kind, contenders_[first]};
}

void PollPhase::dispatch(const Ready& ready) {
  switch (ready.kind) {
    case Ready::Kind::pool_job: return dispatch_async(ready.contender.job);
    case Ready::Kind::port: return dispatch_async(std::nullopt);
    case Ready::Kind::socket:
      socket_served_ = true;
      for (std::optional<Job> job = sockets.take(ready.contender.job); job; job = sockets.take_follower()) {
        process_.call_and_drain(*job, Queue::io, node_rule::socket);
      }
      return context_.merge_point(NodeContext::Place::socket_event);
    case Ready::Kind::own_task:
      own_task_.reset();
      process_.drain();
      return;
    case Ready::Kind::deadline: return;
  }
}

std::optional<JobId> PollPhase::next_pool_job(Instant now) {
  contenders_.clear();
  pool.add_contenders(contenders_);
  if (contenders_.empty()) return std::nullopt;
  contenders_.push_back({now});
  const std::size_t first = context_.timeline().first_of(contenders_, Ties::open, node_rule::io_timing);
  return first + 1 == contenders_.size() ? std::nullopt : std::optional{contenders_[first].job};
}

// Mirrors uv__async_io: the pool's handle is the oldest, so its jobs come before any port's messages.
void PollPhase::dispatch_async(std::optional<JobId> first) {
  async_served_ = true;
  ports.begin_batch();
  async_at_ = socket_served_ ? context_.timeline().moment() : *woke_at_;
  for (std::optional<JobId> job = first ? first : next_pool_job(*async_at_); job; job = next_pool_job(*async_at_)) {
    process_.call_and_drain(pool.take(*job, *async_at_), Queue::io, node_rule::pool);
    context_.merge_point(NodeContext::Place::pool_job);
  }
  async_at_.reset();
  ports.deliver();
}

}  // namespace tickwise
