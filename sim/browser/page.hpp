#pragma once

#include <string_view>

#include "sim/browser/event_targets.hpp"
#include "sim/browser/frames.hpp"
#include "sim/browser/idle_callbacks.hpp"
#include "sim/browser/messages.hpp"
#include "sim/browser/mutation_observers.hpp"
#include "sim/browser/page_load.hpp"
#include "sim/browser/profile.hpp"
#include "sim/browser/rejections.hpp"
#include "sim/browser/responses.hpp"
#include "sim/browser/rules.hpp"
#include "sim/browser/scheduler.hpp"
#include "sim/browser/script_stack.hpp"
#include "sim/browser/timers.hpp"

namespace tickwise::browser {

/// The state of one run, through which the parts of the loop reach each other.
struct Page {
  Page(const Profile& chosen, Run& shared, BrowserProgram& code)
      : profile(chosen), run(shared), timeline(shared.timeline()), program(code) {}

  /// Runs a task, but not the microtask checkpoint that ends it.
  void run_task(const Task& task, const Rule& rule);
  /// Lets go of a task that will not run, if there is one.
  void discard(const std::optional<Task>& task);

  /// A time `wait` after `cause`, by default with lag on top.
  [[nodiscard]] Instant within(Instant cause, const Cost& wait, Window::Lateness lateness = Window::Lateness::slack);
  /// When something due `now` comes, if it lags by more than the default slack allows.
  [[nodiscard]] std::optional<Instant> after_stall(Instant now, const Rule& rule);
  /// The next point after `time` of a grid whose phase is not known.
  [[nodiscard]] Instant within_period(Instant time, Duration period);
  /// The next point after `time` of the grid that goes on from `point`.
  [[nodiscard]] Instant grid_point_after(Instant time, Instant point, Duration period, const Rule& rule);

  /// Tells a refereed timeline unless nothing waits but timers that are in line, and the unwatched end of loading.
  [[gnu::cold]] void look_for_rivals();

  /// Traces something that runs no code.
  void note(std::string_view text, const Rule& rule) {
    if (run.traced()) trace_note(text, rule);
  }
  [[gnu::cold, gnu::noinline]] void trace_note(std::string_view text, const Rule& rule);

  const Profile& profile;
  Run& run;
  Timeline& timeline;
  BrowserProgram& program;

  Scheduler scheduler{*this};
  ScriptStack stack{*this};
  PageLoad loading{*this};
  Timers timers{*this};
  Frames frames{*this};
  IdleCallbacks idle{*this};
  Messages messages{*this};
  EventTargets events{*this};
  MutationObservers observers{*this};
  Rejections rejections{*this};
  Responses responses{*this};
  WebId scheduled_ids = 0;
};

}  // namespace tickwise::browser
