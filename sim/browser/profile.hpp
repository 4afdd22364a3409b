#pragma once

#include <cstdint>
#include <string_view>

#include "sim/core/host.hpp"
#include "sim/core/timeline.hpp"

namespace tickwise::browser {

inline constexpr Duration frame_period{16'667};

/// How a timer becomes a task.
enum class TimerQueueing : std::uint8_t {
  own_source,   ///< Timers are a task source of their own.
  at_boundary,  ///< One with no delay joins the shared queue at the call, any other between two tasks.
  batched,      ///< One task, queued from another thread, runs all that are due.
};

/// When an interval's next tick is due.
enum class IntervalRearming : std::uint8_t {
  from_end,    ///< It is set after the callback, and counts from then.
  from_start,  ///< It is set after the callback, and counts from when that began.
  on_grid,     ///< It is set before the callback, for the next point of the original grid.
};

/// What becomes of a message for a port that has another one waiting.
enum class PortBacklog : std::uint8_t {
  none,      ///< It is queued at once, on the port's own source.
  together,  ///< All are queued after the handler of the one in front.
  singly,    ///< Each is queued after the handler of the one in front.
};

/// How a page's scripts become ready, and when the parser lets other tasks in.
enum class Loading : std::uint8_t {
  any_way,  ///< Other tasks may run at every gap.
  /// DOMContentLoaded shares the parser's task and a blocking data: script causes no yield, but an inline module takes
  /// a task to become ready.
  in_one_task,
  preloading,  ///< DOMContentLoaded is a task of its own, and async scripts that are at hand run when the parser stops.
};

/// All that sets one engine apart. The standard is a row like the others.
struct Profile {
  std::string_view name;
  std::string_view title;  ///< How a trace on the host `browser` says that it was chosen.

  bool free_choice = false;  ///< Any task source may go next, where an engine has priorities and one shared queue.
  TimerQueueing timers{};
  IntervalRearming intervals{};
  PortBacklog ports{};
  Loading loading{};
  std::uint8_t first_clamped_level = 0;

  bool microtasks_inherit_nesting = false;
  bool error_before_microtasks = false;
  bool captures_only_at_nodes = false;  ///< Any other target calls its listeners in the order of their addition.
  bool observers_in_creation_order = false;
  bool intersections_in_any_order = false;
  bool frames_first = false;           ///< A due frame always overtakes waiting tasks.
  bool input_waits_for_frame = false;  ///< After input that needs a frame, the page's tasks wait for it.
  bool scheduler_takes_turns = false;  ///< A scheduler task's place in the queue goes to the best one waiting.
  bool messages_wait_for_load = false;
  bool closed_port_drops_messages = false;
  bool gives_leeway = false;                ///< A long timer or a delayed task may wait for a short timer.
  bool any_timer_ends_idle_period = false;  ///< Even one that was set after the period began, once it has run.
  bool sits_out_idle_period = false;  ///< The next period may wait for the time that one which ended early had left.
  bool paints_while_new = false;      ///< A new page's own frames end each idle period.

  Cost load_cost;        ///< The browser's own work once the page is parsed.
  Cost timer_lateness;   ///< From a deadline until the thread hears of it.
  Cost prompt_frame;     ///< From a request to its frame, on a page that has been still.
  Cost loading_frame;    ///< The same while the page is new.
  Cost idle_start;       ///< From a request to the earliest idle period, while the page is being painted.
  Cost next_idle_start;  ///< From one idle period to the next, if nothing else happens.
  Cost response;         ///< From a request to its headers, beyond the latency bound.
  Cost loading_response;
  Cost data_response;  ///< The same for a data: URL or a module that has been fetched before.
  Cost body_at_hand;   ///< From a call such as `text()` to its task, for a body that is in memory.
};

/// The profile for one run. On the host `browser` that is a race between all of them.
[[nodiscard]] const Profile& choose_profile(Host host, Timeline& timeline);

}  // namespace tickwise::browser
