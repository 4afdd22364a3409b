#include "sim/node/thread_pool.hpp"

#include <algorithm>

#include "sim/node/rules.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

constexpr Cost submitting{0us, 20us, 100us};
/// Work between two polls that is long enough to hold up a chain of requests.
constexpr Duration long_work = 5ms;

/// A chain that has been due for so many polls may have made all its system calls before those of any that is not.
constexpr int long_overdue = -4;

constexpr Duration usual_time(int trips) { return trips * 400us - 150us; }

}  // namespace

void ThreadPool::reset() {
  threads_ = usual_threads;
  jobs_.clear();
  poll_ = last_first_poll_ = 0;
  worked_at_poll_ = {};
  at_most_.assign(1, 0);
}

void ThreadPool::fingerprint(Fingerprint& print) const {
  print.add(threads_);
  print.add(jobs_.size());
  for (const Entry& entry : jobs_) {
    print.add(entry.job);
    print.note_awaited(entry.job.id);
    print.add(entry.done);
    print.add(due_in(entry));
    print.add(entry.trips);
    print.add(entry.usual);
    print.add(entry.restarts);
    print.add_flags({entry.pinned, entry.slow, entry.is_racing});
  }
  if (!jobs_.empty()) print.add(context_.timeline().worked() - worked_at_poll_ >= long_work);
}

// Each request of a chain can pass the three that hold the other threads. So a chain of n requests can finish ahead of
// 3n chains at most, and of 3k at most among those that have k requests or fewer.
template <typename Visit>
void ThreadPool::for_each_running(Visit visit) const {
  std::vector<std::size_t>& ahead = ahead_;  // For each k, the jobs passed over that have k requests or fewer.
  ahead.assign(at_most_.size(), 0);
  std::size_t passable = at_most_.size() - 1;  // The longest chain that is not yet held up.
  std::size_t slow_ahead = 0;
  for (std::size_t index = 0; index < jobs_.size() && ahead[passable] < at_most_[passable]; ++index) {
    const Entry& entry = jobs_[index];
    if (entry.weight() > passable || (entry.slow && ++slow_ahead > (threads_ + 1) / 2)) continue;
    visit(index);
    for (std::size_t level = entry.weight(); level <= passable; ++level) {
      if (++ahead[level] > (threads_ - 1) * level) passable = level - 1;
    }
  }
}

Window ThreadPool::window_of(const Entry& entry, Duration usual) {
  return {{0us, std::max(usual, 0us), entry.usual - usual_time(entry.trips)}, Window::Lateness::latency, entry.trips};
}

void ThreadPool::start(Entry& entry, Instant cause, Duration usual) {
  entry.done = context_.timeline().arrival(cause, window_of(entry, usual));
}

JobId ThreadPool::submit(Callback done, const PoolRequest& request) {
  Timeline& timeline = context_.timeline();
  if (jobs_.empty()) worked_at_poll_ = timeline.worked();
  timeline.spend(submitting);
  const Instant now = timeline.moment();
  jobs_.push_back({.job = context_.run.enqueue(done, Queue::io, request.api),
                   .first_poll = poll_ + static_cast<std::uint64_t>(request.trips),
                   .submitted = timeline.time_of(now),
                   .usual = usual_time(request.trips) + request.extra,
                   .trips = request.trips,
                   .restarts = request.latency ? 0 : request.trips - 1,
                   .pinned = request.latency.has_value(),
                   .slow = request.slow});
  Entry& entry = jobs_.back();
  last_first_poll_ = std::max(last_first_poll_, entry.first_poll);
  if (entry.weight() >= at_most_.size()) at_most_.resize(entry.weight() + 1, at_most_.back());
  for (std::size_t level = entry.weight(); level < at_most_.size(); ++level) ++at_most_[level];
  if (request.latency) {
    entry.done = timeline.arrival(now, {Cost::exactly(*request.latency)});
    return entry.job.id;
  }
  for_each_running([&](std::size_t index) {
    if (index + 1 == jobs_.size()) start(entry, now, entry.usual);
  });
  return entry.job.id;
}

ThreadPool::Entry& ThreadPool::entry_of(JobId job) {
  const auto found = std::ranges::find(jobs_, job, [](const Entry& entry) { return entry.job.id; });
  return found == jobs_.end() ? delivered_ : *found;
}

// Each restart opens the whole window again.
std::optional<Duration> ThreadPool::longest_wait(JobId job, const Bounds& bounds) {
  const Entry& entry = entry_of(job);
  const std::optional<Duration> latest = window_of(entry, {}).latest(bounds);
  return latest ? std::optional{(entry.restarts + 1) * *latest} : latest;
}

int ThreadPool::due_in(const Entry& entry) const {
  const auto polls = static_cast<std::int64_t>(entry.first_poll - poll_);
  return static_cast<int>(std::max<std::int64_t>(polls, entry.is_racing ? long_overdue : 0));
}

int ThreadPool::due_in(JobId job) {
  Entry& entry = entry_of(job);
  entry.is_racing = true;
  return due_in(entry);
}

void ThreadPool::reschedule(JobId job, int due_in, int fewer_trips) {
  Entry& entry = entry_of(job);
  entry.first_poll = static_cast<std::uint64_t>(std::max<std::int64_t>(static_cast<std::int64_t>(poll_) + due_in, 0));
  if (&entry == &delivered_) return;
  last_first_poll_ = std::ranges::max(jobs_, {}, &Entry::first_poll).first_poll;
  const int trips = std::max(entry.trips - fewer_trips, 1);
  if (trips >= entry.trips) return;
  for (int level = trips; level < entry.trips; ++level) ++at_most_[static_cast<std::size_t>(level)];
  entry.usual += usual_time(trips) - usual_time(entry.trips);
  entry.trips = trips;
  entry.restarts = std::min(entry.restarts, trips - 1);
  if (due_in > 0) entry.done.reset();
  for_each_running([this](std::size_t index) {
    if (!jobs_[index].done) start(jobs_[index], context_.timeline().moment(), jobs_[index].usual);
  });
}

[[gnu::noinline]] void ThreadPool::begin_poll() {
  ++poll_;
  const Duration worked = context_.timeline().worked();
  if (worked - std::exchange(worked_at_poll_, worked) >= long_work) restart_chains();
  if (context_.run.traced()) note_silent_trips();
}

// The main thread makes each next request of a chain, so after long work the rest of the chain may only now begin.
void ThreadPool::restart_chains() {
  std::optional<Instant> now;
  for_each_running([&](std::size_t index) {
    Entry& entry = jobs_[index];
    if (entry.restarts == 0) return;
    if (!now) now = context_.timeline().moment();
    start(entry, *now, usual_time(entry.restarts--));
  });
}

void ThreadPool::note_silent_trips() {
  for_each_running([this](std::size_t index) {
    const Entry& entry = jobs_[index];
    if (due_in(entry) <= 0 || due_in(entry) >= entry.trips) return;
    const int trip = entry.trips - due_in(entry);
    context_.run.trace({.job = entry.job.id,
                        .queue = Queue::io,
                        .rule = &node_rule::round_trip,
                        .text = "pool request " + std::to_string(trip) + " of " + std::to_string(entry.trips)});
  });
}

void ThreadPool::add_contenders(std::vector<Contender>& contenders) const {
  for_each_running([&](std::size_t index) {
    const Entry& entry = jobs_[index];
    if (entry.first_poll <= poll_ && entry.done) contenders.push_back({*entry.done, entry.job.id});
  });
}

Job ThreadPool::take(JobId job, Instant now) {
  const Timeline& timeline = context_.timeline();
  const auto found = std::ranges::find(jobs_, job, [](const Entry& entry) { return entry.job.id; });
  const Entry& finished = delivered_ = *found;
  jobs_.erase(found);
  for (std::size_t level = finished.weight(); level < at_most_.size(); ++level) --at_most_[level];
  for_each_running([&](std::size_t index) {
    Entry& entry = jobs_[index];
    if (entry.done) return;
    // It got its thread before the loop heard of that, so it usually has a head start.
    const Duration began = std::max(entry.submitted, timeline.time_of(finished.done.value_or(now)));
    start(entry, now, began + entry.usual - timeline.time_of(now));
  });
  return finished.job;
}

}  // namespace tickwise
