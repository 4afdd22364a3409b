#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/browser/browser_program.hpp"
#include "sim/core/checkpoint.hpp"
#include "sim/core/host.hpp"
#include "sim/core/run.hpp"

namespace tickwise {

/// Names a timer, frame callback, idle callback, scheduler task, port, listener or observer. Each kind counts from 1,
/// and a stale number is harmless, except that of a scheduler task which has begun to run. 0 names nothing.
using WebId = std::uint32_t;

enum class TaskPriority : std::uint8_t { user_blocking, user_visible, background };

struct PostedTask {
  TaskPriority priority = TaskPriority::user_visible;
  bool continuation = false;  ///< It resumes a `scheduler.yield()`.
  Duration delay{};
  Entry entry = Entry::user;
};

struct ListenerOptions {
  bool capture = false;
  bool once = false;
};

/// The sources of tasks that a program's own steps may queue.
enum class TaskSource : std::uint8_t { dom, intersection };

enum class ReadyState : std::uint8_t { loading, interactive, complete };

namespace browser {
struct Page;
}

/// The event loop of one visible page, on the host `chromium`, `firefox` or `browser`.
///
/// The loop releases each callback that it is given once it has run or been cancelled. Callbacks are the user's code
/// unless an Entry says otherwise. `api` names the call in traces.
class BrowserLoop final : public Loop {
 public:
  /// `run` and `program` must outlive the loop, which does not use them until it runs.
  BrowserLoop(Host host, Run& run, BrowserProgram& program);

  void run() override;
  void resume() override;
  void save(Checkpoint& checkpoint) const;
  [[nodiscard]] std::vector<std::string> waiting() const override;
  void fingerprint(Fingerprint& print) const override;

  /// What this run follows: "chromium", "firefox" or "standard".
  [[nodiscard]] std::string_view browser() const;

  /// Writes to the console.
  void print(std::string_view text);

  /// `delay_ms` is the number as the program gave it; the loop coerces and clamps it.
  WebId set_timeout(Callback callback, double delay_ms);
  WebId set_interval(Callback callback, double delay_ms);
  void clear_timer(WebId timer);
  /// A timer of the browser's own, as for `AbortSignal.timeout`: its steps are neither clamped nor nested.
  void run_after(Callback steps, Duration delay, std::string_view api);

  WebId request_frame(Callback callback);
  void cancel_frame(WebId request);
  /// Asks for a frame in which `BrowserProgram::render` is called.
  void request_rendering();
  /// Says that the document looks different now, so that the browser will paint.
  void invalidate();
  /// Whether all changes to the document are sure to have been rendered.
  [[nodiscard]] bool is_painted();
  /// In a frame: starts the clock of the animations that it shows first.
  void start_animations(WebId clock);
  /// In a frame: whether that clock has come to `time`.
  [[nodiscard]] bool animations_reached(WebId clock, Duration time);
  void end_animations(WebId clock);
  /// How many frames have begun.
  [[nodiscard]] std::uint32_t frame_count() const;

  /// A `timeout` of zero is none.
  WebId request_idle(Callback callback, Duration timeout = {});
  void cancel_idle(WebId request);
  /// For the idle callback that is running: whether its timeout ran it, and how long its idle period still lasts.
  [[nodiscard]] bool idle_timed_out() const;
  [[nodiscard]] Duration idle_time_remaining();
  /// Says that it has seen that time run out.
  void end_idle_period();
  /// Blocks until only `spare` is left of it, which shows the program no number.
  void use_up_idle_period(Duration spare);
  /// What stands for an idle request's id in a fingerprint.
  [[nodiscard]] WebId age_of_idle(WebId request) const;

  /// `window.postMessage`.
  void post_message(Callback deliver, Entry entry = Entry::user);
  /// `BroadcastChannel.postMessage`, for one receiver.
  void broadcast(Callback steps);
  /// Makes the receiving end of a channel. It keeps its messages until it is started.
  WebId open_port();
  void start_port(WebId port);
  void close_port(WebId port);
  void post_to_port(WebId port, Callback deliver, Entry entry = Entry::user);

  /// `scheduler.postTask` and `scheduler.yield`.
  WebId post_task(Callback callback, const PostedTask& options);
  void set_task_priority(WebId task, TaskPriority priority);
  void cancel_task(WebId task);

  /// Runs `respond` in a networking task when the headers have come, after exactly `latency` if that is given.
  JobId fetch(Callback respond, Origin origin = Origin::network, std::optional<Duration> latency = {},
              Entry entry = Entry::user);
  /// Runs `deliver` in a networking task when a body has been read.
  JobId read_body(Callback deliver, Origin origin = Origin::network, Entry entry = Entry::user);
  /// Withdraws either of those, unless it has run.
  void cancel_fetch(JobId job);

  /// Queues the browser's own steps.
  void queue_task(TaskSource source, Callback steps, std::string_view api);

  /// Runs `steps` in a user interaction task, `at` after the start. Add inputs in the order of their times.
  /// A click is two of them at one time: the press, then the release with the click event.
  void add_input(Duration at, Callback steps, std::string_view api);
  /// In the first task of a click: puts one more task between that and the last. If it `waits`, it runs only once
  /// no task is queued and no response is on its way.
  void continue_input(Callback steps, std::string_view api, bool waits);

  /// Runs a script that a script has inserted once it has been fetched. It holds back the load event until then.
  void load_script(const PageScript& script);
  /// The same for the steps that follow the fetch of anything else, such as an image. For what is at hand they
  /// are queued now.
  void load_resource(Callback steps, Origin origin);
  [[nodiscard]] ReadyState ready_state() const;
  /// Whether a PageScript, or a microtask after it, is running.
  [[nodiscard]] bool is_running_script() const;

  /// The caller leaves out a listener that is already there.
  WebId add_listener(TargetId target, EventType type, Callback listener, ListenerOptions options = {});
  void remove_listener(TargetId target, WebId listener);
  /// Dispatches along `path`, which lists the target first and the window last. If no user code is on the stack, as in
  /// a real click, a microtask checkpoint follows each listener.
  void dispatch(Event& event, std::span<const TargetId> path);

  /// A MutationObserver. The program keeps what it watches, and its records.
  WebId add_observer(Callback callback);
  /// Says that an observer has gained a record, or has lost them all.
  void record_mutation(WebId observer);
  void drop_records(WebId observer);
  void notify_observers();
  /// Which of the IntersectionObservers that have entries is called next, counting in the order of their creation.
  [[nodiscard]] std::size_t next_intersection_observer(std::size_t count);

  /// A promise was rejected with no handler, or got its first handler after that. Both calls must name the promise by
  /// an equal handle, which the loop releases once.
  void promise_rejected(Callback promise);
  void promise_handled(Callback promise);

  /// Calls the user's code at once, from the browser's steps or from other user code, and releases it.
  void invoke(Callback callback, Queue queue, std::string_view api);
  /// Runs microtasks, unless user code is on the stack.
  void checkpoint();
  /// Reports the last error thrown, as `reportError` does.
  void report_error();

 private:
  struct PageSlot;

  Host host_;
  Run& run_;
  BrowserProgram& program_;
  std::shared_ptr<PageSlot> slot_;  ///< A copy of the loop shares it, and `save` copies what it holds.
  browser::Page* page_ = nullptr;   ///< Made anew for each run, at the same address.
};

}  // namespace tickwise
