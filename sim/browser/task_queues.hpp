#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sim/browser/browser_loop.hpp"
#include "sim/core/fifo.hpp"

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

  /// What a task is cancelled or moved by. A response or a body goes by its job, any other task by its `id`.
  struct Key {
    Kind kind;
    WebId id = 0;

    auto operator<=>(const Key&) const = default;
  };

  Kind kind = Kind::callback;
  Lane lane = Lane::normal;
  Job job;
  Queue queue = Queue::dom;
  Entry entry = Entry::user;
  bool has_boundary = false;
  WebId id = 0;
  std::uint32_t age = 0;  ///< Lower for a task that was queued earlier.
  Instant boundary;       ///< In Chromium, timers that were due by this time are ahead of the task, if it has one.

  void set_boundary(Instant time) {
    has_boundary = true;
    boundary = time;
  }
  [[nodiscard]] bool is_scheduled() const { return kind == Kind::scheduled || kind == Kind::continuation; }
  [[nodiscard]] Key key() const {
    if (queue == Queue::network) return {Kind::response, job.id};
    return {is_scheduled() ? Kind::scheduled : kind, id};
  }
  void fingerprint(Fingerprint& print) const;
};

/// The tasks that are runnable, by lane.
class TaskQueues {
 public:
  struct Line {
    Lane lane{};
    Fifo<Task> tasks;
  };

  [[nodiscard]] bool empty() const { return used_ == 0; }
  /// The lanes that hold a task, in the order of Lane.
  [[nodiscard]] std::span<const Line> lines() const { return {lines_.data(), used_}; }
  /// The first of those, of which there must be one.
  [[nodiscard]] Lane best_lane() const { return lines_.front().lane; }
  /// Null for an empty lane.
  [[nodiscard]] const Task* front(Lane lane) const;

  [[nodiscard]] Lane new_private_lane() { return Lane{next_private_++}; }

  void push(const Task& task);
  /// Queues a task that keeps its age.
  void reinsert(const Task& task);
  Task pop(Lane lane) { return pop_from(place_of(lane)); }
  /// Removes the first task with that key.
  std::optional<Task> take(Task::Key key);

  void fingerprint(Fingerprint& print) const;

 private:
  /// Where in `lines_` a lane is, or belongs.
  [[nodiscard]] std::size_t place_of(Lane lane) const;
  [[nodiscard]] Fifo<Task>& tasks_of(Lane lane);
  Task pop_from(std::size_t place);

  std::vector<Line> lines_;  ///< Those past the first `used_` are empty, and keep their storage for the next lane.
  std::size_t used_ = 0;
  std::uint32_t ages_ = 0;
  std::uint32_t next_private_ = static_cast<std::uint32_t>(Lane::first_private);
};

}  // namespace tickwise::browser
