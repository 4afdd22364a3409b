#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "sim/browser/task_queues.hpp"

namespace tickwise::browser {

/// When frames come, and what one does: HTML 8.1.7.3, "update the rendering".
///
/// A frame that runs no code is not a task here. It only leaves the timing of the next one less certain.
class Frames {
 public:
  explicit Frames(Page& page) : page_(page) {}

  WebId request(Callback callback);
  void cancel(WebId id);
  void request_rendering();
  void invalidate() { changed_ = true; }

  [[nodiscard]] std::size_t size() const { return callbacks_.size(); }
  [[nodiscard]] std::uint32_t count() const { return count_; }
  /// Whether the page is so new that the browser is still busy with showing it.
  [[nodiscard]] bool page_is_new(Instant now);
  /// Whether frames that run no code may be under way.
  [[nodiscard]] bool may_be_painting(Instant now);
  [[nodiscard]] bool is_painted(Instant now) { return stage_ == Stage::none && !may_be_painting(now); }

  void start_animations(WebId clock);
  [[nodiscard]] bool animations_reached(WebId clock, Duration time);
  void end_animations(WebId clock) { animation_clocks_.erase(clock); }

  /// When the next frame's task can be queued.
  [[nodiscard]] std::optional<Contender> next() const;
  /// That task, once its time has come.
  Task take();
  [[nodiscard]] bool is_queued() const { return stage_ == Stage::queued; }
  /// Whether Chromium lets the next frame overtake other tasks.
  [[nodiscard]] bool is_urgent(Instant now);
  /// Whether the page's tasks have to wait for the next frame.
  [[nodiscard]] bool holds_tasks() const { return holds_tasks_; }
  [[nodiscard]] Instant hold_end() const { return hold_end_; }
  /// Lets them go if the frame is too long in coming, and says whether it did.
  bool end_overlong_hold(Instant now);

  void run();
  void before_input();
  void after_input();
  void after_task();
  /// Forgets how old an old paint is, which each tick that an interval may miss would otherwise change.
  void after_interval_tick();
  /// Traces the paint that follows a change to the document, if no frame is on its way.
  void show_changes();

  void fingerprint(Fingerprint& print) const;

 private:
  enum class Stage : std::uint8_t { none, requested, queued, running };
  /// What is known of the last frame.
  enum class Paint : std::uint8_t {
    none,     ///< The first task is still running.
    first,    ///< It showed the new page, soon after `painted_`.
    silent,   ///< It showed a change, soon after `painted_`.
    counted,  ///< It ran here, at `painted_`.
  };

  void schedule();
  void request_next();
  [[nodiscard]] Instant draw_frame_time();
  void run_callbacks();
  void trace_paint();

  Page& page_;
  std::map<WebId, Job> callbacks_;
  std::map<WebId, Instant> animation_clocks_;  ///< A period after each one's zero.
  WebId ids_ = 0;
  std::uint32_t count_ = 0;
  std::uint64_t interval_ticks_ = 0;  ///< It decides no order, and so is not in the fingerprint.
  Stage stage_ = Stage::none;
  Instant due_;
  JobId requested_after_ = 0;
  Paint paint_ = Paint::none;
  Instant painted_;
  std::optional<Instant> tick_;  ///< A point of the display's grid, once its phase has mattered.
  bool renders_ = false;         ///< The program has steps to take in the next frame.
  bool changed_ = false;         ///< The running task has changed the document.
  bool unshown_ = false;         ///< A change still lacks its paint in the trace.
  bool holds_tasks_ = false;
  Instant hold_end_;
};

}  // namespace tickwise::browser
