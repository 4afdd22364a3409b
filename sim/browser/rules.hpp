#pragma once

#include <span>

#include "sim/core/rule.hpp"

namespace tickwise {

/// Every rule of the browser's loop.
[[nodiscard]] std::span<const Rule* const> browser_rules();

namespace browser_rule {

inline constexpr Rule which_browser{
    "which-browser",
    "The host \"browser\" stands for any browser: Chromium, Firefox, or whatever else the standard allows.",
    "Tickwise"};

inline constexpr Rule script_order{
    "script-order",
    "The parser runs each blocking script as it meets it, then the deferred and module scripts in document order.",
    "HTML 4.12.1 and 13.2.7"};

inline constexpr Rule async_script{
    "async-script", "An async script runs as soon as it has been fetched, and always before the load event.",
    "HTML 4.12.1"};

inline constexpr Rule script_preload{
    "script-preload",
    "A browser fetches scripts ahead of the parser, so a blocking script may be ready without a wait.",
    "HTML 13.2.6.5"};

inline constexpr Rule parser_yield{
    "parser-yield", "The parser may let other tasks run after a script. Chromium and Firefox do so after a slow one.",
    "HTML 13.2.6.4.8"};

inline constexpr Rule task_source_choice{
    "task-source-choice",
    "Tasks of one source run in the order they were queued. Which source goes next is up to the browser.",
    "HTML 8.1.7.3"};

inline constexpr Rule task_fifo{
    "task-fifo",
    "Timers, messages and responses share one queue in Chromium and Firefox, and run in the order they joined it.",
    "Chromium, main_thread_scheduler_impl.cc"};

inline constexpr Rule task_priority{
    "task-priority",
    "Scheduler tasks run by priority, a continuation before the other tasks of its priority, then the oldest first.",
    "Prioritized Task Scheduling, select the next scheduler task queue"};

inline constexpr Rule wake_up{
    "browser-wake-up", "With no task to run, the loop waits for whichever timer, frame, response or input comes first.",
    "HTML 8.1.7.3"};

inline constexpr Rule checkpoint{
    "microtask-checkpoint",
    "Microtasks run after each task and whenever the JavaScript stack empties, until none is left.",
    "HTML 8.1.4.4 and 8.1.7.3"};

inline constexpr Rule timer_due{"browser-timer-due",
                                "A timer never runs before its delay has passed, and may run later.", "HTML 8.7"};

inline constexpr Rule timer_order{
    "browser-timer-order",
    "Chromium and Firefox run timers in the order of their deadlines: the time of the call plus the delay.",
    "Chromium, dom_timer.cc; Firefox, TimeoutManager.cpp"};

inline constexpr Rule timer_leeway{"timer-leeway",
                                   "In Chromium a timer of 32 ms or more, or a delayed task, waits for shorter timers "
                                   "that are due up to 8 ms after it.",
                                   "Chromium, dom_timer.cc and task_queue_impl.cc"};

inline constexpr Rule timer_padding{
    "timer-padding",
    "A timer waits for those set before it with the same or a shorter delay. A browser may hold any other back.",
    "HTML 8.7, run steps after a timeout"};

inline constexpr Rule timer_clamp{
    "timer-clamp",
    "A deeply nested timer waits at least 4 ms: from the seventh in a chain, or in Firefox from the fifth.",
    "HTML 8.7, timer initialization steps"};

inline constexpr Rule timer_boundary{
    "timer-joins-at-boundary",
    "In Chromium a timer with a delay joins the queue only between tasks, so behind all that the running task posts.",
    "Chromium, task_queue_impl.cc"};

inline constexpr Rule timer_streak{
    "timer-streak",
    "After three delayed timers in a row have run ahead of a waiting task, Chromium gives that task a turn.",
    "Chromium, task_queue_selector.h"};

inline constexpr Rule timer_batch{
    "timer-batch",
    "Firefox runs all timers that are due in one task, until 4 ms are spent or a scheduler task is waiting.",
    "Firefox, TimeoutManager.cpp"};

inline constexpr Rule interval_grid{
    "interval-grid", "Chromium keeps an interval on its original grid and drops the ticks that it has missed.",
    "Chromium, timer.cc"};

inline constexpr Rule port_order{
    "port-order", "A port delivers its messages in order, one task each, once it has been started.", "HTML 9.4.4"};

inline constexpr Rule response_arrival{
    "response-arrival",
    "A response and its body each come in a task of their own, and requests may finish in any order.",
    "Fetch, fetch() method and fully read"};

inline constexpr Rule input_arrival{
    "input-arrival", "User input runs in a task of its own. Chromium and Firefox let it overtake waiting tasks.",
    "HTML 8.1.7.4"};

inline constexpr Rule frame_due{
    "frame-due",
    "Frames come about every 16.7 ms, at no fixed phase. A page that has been still may get one almost at once.",
    "HTML 8.1.7.3"};

inline constexpr Rule frame_priority{
    "frame-priority",
    "Firefox runs a due frame before other tasks. Chromium does so after input, or after 100 ms without a frame.",
    "Chromium, main_thread_scheduler_impl.cc; Firefox, nsRefreshDriver.cpp"};

inline constexpr Rule frame_snapshot{
    "frame-snapshot",
    "A frame runs the callbacks requested before it began, in order. Those that they request wait for the next.",
    "HTML 8.12, run the animation frame callbacks"};

inline constexpr Rule idle_period{
    "idle-period", "Idle callbacks run in order, one task each, in a period that starts only when no task is runnable.",
    "requestIdleCallback, start an idle period"};

inline constexpr Rule idle_timeout{"idle-timeout",
                                   "An idle callback whose timeout has passed runs in an ordinary task.",
                                   "requestIdleCallback, invoke idle callback timeout"};

inline constexpr Rule dispatch_order{
    "dispatch-order",
    "An event runs capture listeners from the window down to its target, then the others from the target up.",
    "DOM 2.9"};

inline constexpr Rule mutation_delivery{
    "mutation-delivery",
    "The first mutation queues one microtask, which calls every observer that has records by then.", "DOM 4.3"};

inline constexpr Rule intersection_order{
    "intersection-order",
    "One task calls each IntersectionObserver that has entries: in the order of their creation, or in Chromium in any.",
    "Intersection Observer, notify intersection observers"};

inline constexpr Rule direct_call{"direct-call",
                                  "The browser calls this at once, as a step of what it is already doing.",
                                  "Web IDL, invoke a callback function"};

inline constexpr Rule error_report{"error-report",
                                   "An uncaught error fires an error event and stops nothing else. Chromium and "
                                   "Firefox fire it before the callback's microtasks.",
                                   "HTML 8.1.4.6"};

inline constexpr Rule rejection_report{
    "rejection-report",
    "Rejections still unhandled after a microtask checkpoint are reported by a later task, unless handled by then.",
    "HTML 8.1.4.7"};

}  // namespace browser_rule
}  // namespace tickwise
