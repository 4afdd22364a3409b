#pragma once

#include <deque>
#include <optional>
#include <string_view>
#include <vector>

#include "sim/node/node_context.hpp"

namespace tickwise {

/// A call that runs on the thread pool.
struct PoolRequest {
  std::string_view api;
  int trips = 1;                    ///< The chained requests that it makes; only the last runs the program's code.
  std::optional<Duration> latency;  ///< Pins how long it takes in all.
  Duration extra{};                 ///< Usual time beyond that of a small file request, as for a key derivation.
  bool slow = false;                ///< A name lookup: at most two threads run those.
};

/// libuv's four threads. Mirrors src/threadpool.c.
///
/// The requests of a chain run none of the program's code, so a chain is one job here: it needs a turn of the loop for
/// each request, and its window is as wide as all of theirs. That gives the same orders with far fewer paths.
class ThreadPool {
 public:
  explicit ThreadPool(const NodeContext& context) : context_(context) {}

  // For the program.

  /// As UV_THREADPOOL_SIZE does, before the first job.
  void set_threads(std::size_t count) { threads_ = count; }
  JobId submit(Callback done, const PoolRequest& request);

  // For a race on a file. These also take the job that is being delivered.

  /// In how many polls it can be delivered, which is negative if it could have been by now.
  int due_in(JobId job);
  /// Says in how many polls it can be delivered, and takes that many requests off the end of its chain.
  void reschedule(JobId job, int due_in, int fewer_trips);

  // For the poll phase.

  [[nodiscard]] std::size_t size() const { return jobs_.size(); }
  [[nodiscard]] bool empty() const { return jobs_.empty(); }
  void begin_poll();
  /// Whether this poll has a request to deliver that is not the last of its chain.
  [[nodiscard]] bool has_silent_trips() const { return last_first_poll_ > poll_; }
  /// Appends the jobs that this poll could deliver next.
  void add_contenders(std::vector<Contender>& contenders) const;
  /// Removes a finished job, whose thread goes to the next in line.
  Job take(JobId job, Instant now);

  // For a loop that has no phases.

  /// From when it has a thread.
  [[nodiscard]] std::optional<Duration> longest_wait(JobId job, const Bounds& bounds);

  void reset();
  void fingerprint(Fingerprint& print) const;

 private:
  static constexpr std::size_t usual_threads = 4;

  struct Entry {
    Job job;
    std::optional<Instant> done;  ///< Set once it has a thread.
    std::uint64_t first_poll = 0;
    Duration submitted{};  ///< For the usual time only.
    Duration usual{};
    int trips = 1;
    int restarts = 0;  ///< How many of its requests may still be waiting for the main thread.
    bool pinned = false;
    bool slow = false;
    bool is_racing = false;  ///< Its age matters even once it is due.

    /// How many times it queues for a thread.
    [[nodiscard]] std::size_t weight() const { return pinned ? 1 : static_cast<std::size_t>(trips); }
  };

  /// Calls `visit` with the index of each job that can finish before all that are ahead of it.
  template <typename Visit>
  void for_each_running(Visit visit) const;
  Entry& entry_of(JobId job);
  [[nodiscard]] int due_in(const Entry& entry) const;
  [[nodiscard]] static Window window_of(const Entry& entry, Duration usual);
  void start(Entry& entry, Instant cause, Duration usual);
  void restart_chains();
  void note_silent_trips();

  NodeContext context_;
  std::deque<Entry> jobs_;
  Entry delivered_;
  std::size_t threads_ = usual_threads;
  std::uint64_t poll_ = 0;
  std::uint64_t last_first_poll_ = 0;
  Duration worked_at_poll_{};
  std::vector<std::size_t> at_most_{0};     ///< For each k, how many jobs have a weight of k or less.
  mutable std::vector<std::size_t> ahead_;  ///< Scratch space of `for_each_running`.
};

}  // namespace tickwise
