#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>

#include "sim/browser/browser_loop.hpp"

namespace tickwise::browser {

/// A queue of tasks. The first seven are an engine's priorities, highest first. The rest are the standard's sources,
/// which an engine folds into `normal`.
enum class Lane : std::uint32_t {
  user_blocking_continuation,
  user_blocking,
  user_visible_continuation,
  normal,
  background_continuation,
  background,
  idle,
  window_message,
  dom,
  intersection,
  parser,
  network,
  first_private,  ///< Each port and each async script has a source of its own, from here on.
};

[[nodiscard]] Lane scheduler_lane(TaskPriority priority, bool continuation);
[[nodiscard]] constexpr bool is_scheduler_lane(Lane lane) { return lane <= Lane::background; }

struct Task {
  enum class Kind : std::uint8_t {
    callback,
    nothing,       ///< The loop has woken up only to look again.
    response,      ///< A callback for a response's headers.
    scheduled,     ///< The scheduler task `id`.
    continuation,  ///< The same, resuming a yield.
    scheduler_turn,
    timer,  ///< The timer `id`.
    timer_batch,
    port_message,  ///< For the port `id`.
    input,
    frame,
    idle,
    idle_timeout,  ///< For the request `id`.
    rejections,    ///< Reports the next `id` rejections.
    rejection_handled,
    parser,
    script_step,   ///< One of the tasks by which an engine makes the script `id` ready.
    script_ready,  ///< The script `id` has been fetched.
    content_loaded,
    complete,
  };

  Kind kind = Kind::callback;
  Lane lane = Lane::normal;
  Job job;
  Queue queue = Queue::dom;
  Entry entry = Entry::user;
  WebId id = 0;
  std::uint64_t age = 0;  ///< Lower for a task that was queued earlier.
  /// In Chromium, timers that were due by this time are ahead of the task. With no time, none is.
  std::optional<Instant> boundary;

  [[nodiscard]] bool is_scheduled() const { return kind == Kind::scheduled || kind == Kind::continuation; }
  void fingerprint(Fingerprint& print) const;
};

/// The tasks that are runnable, by lane.
class TaskQueues {
 public:
  using Lanes = std::map<Lane, std::deque<Task>>;
  using Filter = std::function<bool(const Task&)>;

  [[nodiscard]] bool empty() const { return lanes_.empty(); }
  /// The lanes that hold a task, in the order of Lane.
  [[nodiscard]] const Lanes& lanes() const { return lanes_; }
  /// Null for an empty lane.
  [[nodiscard]] const Task* front(Lane lane) const;

  [[nodiscard]] Lane new_private_lane() { return Lane{next_private_++}; }

  void push(Task task);
  /// Queues a task that keeps its age.
  void reinsert(const Task& task);
  Task pop(Lane lane);
  /// Removes the first task that passes the filter.
  std::optional<Task> take(const Filter& filter);

  void fingerprint(Fingerprint& print) const;

 private:
  Lanes lanes_;
  std::uint64_t ages_ = 0;
  std::uint32_t next_private_ = static_cast<std::uint32_t>(Lane::first_private);
};

}  // namespace tickwise::browser
