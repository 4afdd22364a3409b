#include "oracle/hunt/preload/pool.hpp"

#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>
#include <vector>

#include "oracle/hunt/preload/file_times.hpp"
#include "oracle/hunt/preload/pool_queue.hpp"
#include "oracle/hunt/preload/run_files.hpp"
#include "oracle/hunt/preload/steps.hpp"
#include "oracle/hunt/preload/tasks.hpp"

namespace tickwise::preload {
namespace {

using State = PoolJob::State;

constexpr Nanos usual_job_time = 50us;
constexpr Nanos long_job_time = 2ms;
constexpr Nanos between_job_looks = 2ms;
constexpr int job_looks_to_call_blocked = 5;

/// The jobs that are back in the queue, for the threads that take them. The pool's lock guards it.
std::vector<PoolJob*>& returned_jobs() {
  static auto* jobs = new std::vector<PoolJob*>;
  return *jobs;
}

std::atomic<bool> is_exiting;
std::atomic<std::size_t> threads_taken;
PER_THREAD PoolJob* job_to_report;

std::size_t pool_size() {
  static const std::size_t size = [] {
    const char* chosen = std::getenv("UV_THREADPOOL_SIZE");
    return static_cast<std::size_t>(chosen == nullptr ? 4 : std::max(std::atoi(chosen), 1));
  }();
  return size;
}

/// Runs on a thread of the pool, in place of the job's own function.
void work_and_park(Work* work) {
  PoolJob* job = nullptr;
  with_pool_lock([&] {
    const auto found = std::ranges::find(returned_jobs(), work, &PoolJob::work);
    job = *found;
    returned_jobs().erase(found);
  });
  ++threads_taken;
  job->thread = ::gettid();
  const Nanos began = real_time(CLOCK_THREAD_CPUTIME_ID);
  file_clock = job->clock;
  job->run(work);
  file_clock = nullptr;
  const Nanos taken = std::chrono::ceil<std::chrono::microseconds>(real_time(CLOCK_THREAD_CPUTIME_ID) - began);
  if (!job->is_replayed && taken >= long_job_time) job->time_taken = taken;
  if (job->time_taken + job->result_delay > 0ns) {
    set_and_wake(job->progress, PoolJob::parked);
    while (job->progress == PoolJob::parked && !is_exiting) wait_while(job->progress, PoolJob::parked, 20ms);
  }
  --threads_taken;
  job_to_report = job;
}

/// False if it was cancelled.
bool return_to_pool(PoolJob& job) {
  bool is_wanted = false;
  with_pool_lock([&] {
    is_wanted = !job.home.is_empty();
    if (!is_wanted) return;
    job.run = std::exchange(job.work->run, work_and_park);
    returned_jobs().push_back(&job);
    queue_for_real(job.work->link);
  });
  return is_wanted;
}

/// False if the job sleeps, as one that opens a FIFO does, or has no thread because others sleep.
bool await_work(const PoolJob& job) {
  for (int looks = 0; looks < job_looks_to_call_blocked;) {
    wait_while(job.progress, PoolJob::working, between_job_looks);
    if (job.progress != PoolJob::working) return true;
    const bool is_stuck = job.thread == 0 ? threads_taken != 0 : state_of(job.thread) == TaskState::sleeping;
    looks = is_stuck ? looks + 1 : 0;
  }
  return false;
}

/// Takes a job one state further. True if it is then over.
bool advance(Actor& actor, PoolJob& job) {
  Clock& clock = actor.clock;
  if (job.state == State::worked) {
    set_and_wake(job.progress, PoolJob::released);
    while (job.progress == PoolJob::released && !is_exiting) wait_while(job.progress, PoolJob::released, 20ms);
    return true;
  }
  if (job.state == State::started) {
    const Nanos began = real_time();
    if (!return_to_pool(job)) return true;
    if (!await_work(job)) {
      job.state = State::blocked;
      clock.follow_real_time(began);
      return false;
    }
  }
  if (job.progress == PoolJob::reported) return true;
  if (!job.is_replayed && job.time_taken > 0ns)
    record_measured(job.scope, EntryKind::job_time, job.index, job.time_taken);
  job.state = State::worked;
  job.due = clock.now() + job.result_delay + (clock.at_real_speed ? 0ns : job.time_taken);
  return false;
}

void start_queued_jobs(Actor& actor) {
  std::size_t threads = pool_size();
  for (auto job = actor.jobs.begin(); job != actor.jobs.end() && threads != 0; ++job, --threads) {
    if (job->state != State::queued) continue;
    job->state = State::started;
    job->due = actor.clock.now() + usual_job_time + job->start_delay;
  }
}

Nanos next_time_of(const PoolJob& job) {
  if (job.state == State::blocked) return job.progress == PoolJob::working ? never : Nanos{};
  return job.state == State::queued ? never : job.due;
}

/// With the pool's lock held, takes back the job that the actor has just queued.
bool hold_new_job(Actor& actor) {
  Work* work = newest_work_of(actor.loop);
  if (work == nullptr || work->run == work_and_park) return false;
  PoolJob& job = actor.jobs.emplace_back();
  job.work = work;
  job.home.take(work->link);
  return true;
}

void schedule_new_job(Actor& actor) {
  PoolJob& job = actor.jobs.back();
  job.clock = &actor.clock;
  job.scope = actor.scope.id;
  job.is_replayed = actor.scope.is_replayed;
  job.index = actor.scope.points[static_cast<std::size_t>(EntryKind::job_start)];
  job.time_taken = planned(job.scope, EntryKind::job_time, job.index);
  const bool is_internal = std::exchange(actor.next_job_is_internal, false);
  const Nanos now = actor.clock.now();
  job.start_delay = pass_point(actor, {EntryKind::job_start, now, now + usual_job_time, is_internal});
  job.result_delay = pass_point(actor, {EntryKind::job_result, now, now + usual_job_time, is_internal});
  start_queued_jobs(actor);
}

/// As a process exits, libuv does the work that is queued, and waits for its threads. This needs the pool's lock.
void release_jobs(Actor& actor, Link& exit_request) {
  is_exiting = true;
  for (PoolJob& job : actor.jobs) {
    if (!job.home.is_empty()) queue_for_real(job.work->link);
  }
  queue_for_real(exit_request);
}

}  // namespace

Nanos run_due_jobs(Actor& actor) {
  while (!actor.jobs.empty() && !is_exiting) {
    // Those that have started come first.
    const auto end = std::ranges::find(actor.jobs, State::queued, &PoolJob::state);
    const auto job = std::ranges::min_element(actor.jobs.begin(), end, {}, next_time_of);
    if (next_time_of(*job) > actor.clock.now()) return next_time_of(*job);
    actor.clock.idle_turns = 0;
    if (advance(actor, *job)) actor.jobs.erase(job);
    start_queued_jobs(actor);
  }
  return never;
}

INTERPOSED int pthread_cond_signal(pthread_cond_t* condition) noexcept {
  const bool is_pools = is_pool_condition(condition);
  Actor* actor = calling_actor();
  if (actor == nullptr) return signal_for_real(condition);
  // A job that is about to be taken back need wake no thread.
  if (is_pools) return is_last_in_queue(actor->loop) ? 0 : signal_for_real(condition);
  // A condition that no thread waits for stays as it was.
  using Bytes = std::array<char, sizeof(pthread_cond_t)>;
  const auto before = std::bit_cast<Bytes>(*condition);
  const int result = signal_for_real(condition);
  if (std::bit_cast<Bytes>(*condition) != before) actor->clock.stirred = true;
  return result;
}

INTERPOSED int pthread_mutex_unlock(pthread_mutex_t* mutex) noexcept {
  Actor* actor = is_pool_lock(mutex) ? calling_actor() : nullptr;
  if (Link* exit_request = actor == nullptr ? nullptr : newest_exit_request()) release_jobs(*actor, *exit_request);
  const bool has_new_job = actor != nullptr && hold_new_job(*actor);
  const int result = REAL(pthread_mutex_unlock)(mutex);
  if (has_new_job) {
    const Inside inside{*actor};
    schedule_new_job(*actor);
  }
  // After a job's function, its thread takes one lock, to hand the result to the loop.
  if (job_to_report != nullptr) set_and_wake(std::exchange(job_to_report, nullptr)->progress, PoolJob::reported);
  return result;
}

}  // namespace tickwise::preload
