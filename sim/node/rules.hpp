#pragma once

#include <array>
#include <span>

#include "sim/core/rule.hpp"

namespace tickwise {
namespace node_rule {

// Why a callback is next.

inline constexpr Rule main_script{"script-runs-first", "The main script runs to its end before any callback.",
                                  "Node src/api/embed_helpers.cc"};
inline constexpr Rule module_body{
    "module-body-is-a-microtask",
    "An ES module's body runs inside a microtask, so the promise callbacks that it queues run before its ticks.",
    "Node lib/internal/modules/esm/module_job.js"};
inline constexpr Rule tick{
    "ticks-before-microtasks",
    "After each callback, Node runs nextTick callbacks until none is left, before any microtask.",
    "Node lib/internal/process/task_queues.js"};
inline constexpr Rule microtask{"microtasks-after-ticks",
                                "Once no tick is left, microtasks run in the order queued until none is left, before "
                                "the loop goes on. Ticks that they queue wait for that.",
                                "Node lib/internal/process/task_queues.js"};
inline constexpr Rule timer{"timers-phase",
                            "The timers phase runs the timers that were due when it began, the one due soonest first. "
                            "A delay is at least 1 ms.",
                            "Node lib/internal/timers.js"};
inline constexpr Rule timer_list{
    "timer-list-runs-whole",
    "Timers of one delay share a list, in the order set. All its due timers run before any of another delay.",
    "Node lib/internal/timers.js"};
inline constexpr Rule batch{
    "node-10-drains-after-the-batch",
    "Node 10 runs all the due timers of one delay, or all the immediates of a turn, before any tick or microtask.",
    "Node 10 lib/timers.js"};
inline constexpr Rule pending{
    "pending-phase", "The pending phase runs I/O callbacks that libuv put off, such as a connect that failed at once.",
    "libuv src/unix/core.c"};
inline constexpr Rule pool{
    "poll-delivers-pool-jobs",
    "The poll phase runs the callbacks of finished thread-pool jobs, in the order that they finished.",
    "libuv src/threadpool.c"};
inline constexpr Rule socket{"poll-delivers-socket-events",
                             "The poll phase runs one event for each socket that was ready when it woke.",
                             "libuv src/unix/linux.c"};
inline constexpr Rule port{
    "poll-empties-ports",
    "The poll phase visits message ports in the order that they were made, and empties each, up to 1000 new messages.",
    "Node src/node_messaging.cc"};
inline constexpr Rule immediate{
    "check-phase",
    "The check phase follows poll, and runs the immediates queued before it began. Newer ones wait a whole turn.",
    "Node lib/internal/timers.js"};
inline constexpr Rule close{"close-phase",
                            "The close phase follows check, and runs the callbacks of closed handles, the last first.",
                            "libuv src/unix/core.c"};
inline constexpr Rule uncaught{
    "uncaught-exception",
    "An uncaught error goes at once to the uncaughtException listeners. With none, it ends the process with code 1.",
    "Node lib/internal/process/execution.js"};
inline constexpr Rule rejection{
    "rejections-after-the-drain",
    "A rejected promise is reported if it still has no handler once no tick or microtask is left.",
    "Node lib/internal/process/promises.js"};
inline constexpr Rule before_exit{
    "before-exit", "When nothing keeps the loop alive, beforeExit is emitted. A listener can start it again.",
    "Node src/api/embed_helpers.cc"};
inline constexpr Rule exit{"exit-is-last", "The exit event is the last. Ticks and timers that it queues never run.",
                           "Node src/api/hooks.cc"};

// What leaves an order open.

inline constexpr Rule timer_due{
    "timer-due-or-not",
    "Node reads a millisecond clock when a timer is set and again at each timers phase. Time passes in between, so the "
    "timer may be due in this turn or only in a later one.",
    "Node lib/internal/timers.js"};
inline constexpr Rule timer_order{
    "timers-start-at-their-call",
    "A timer counts from its own call. Time passes between calls, so a longer timer set earlier may be due first.",
    "Node lib/internal/timers.js"};
inline constexpr Rule io_timing{
    "io-takes-its-own-time",
    "I/O runs outside the thread. It may finish before or after other I/O, a timer, or any turn of the loop.",
    "libuv src/threadpool.c"};
inline constexpr Rule own_wake{
    "runtime-wakes-the-loop",
    "Node's own background tasks can wake the loop at any time, which lets unref'd immediates and leftover ticks run.",
    "Node src/node_platform.cc"};

// What runs no callback of the program's.

inline constexpr Rule round_trip{
    "one-request-a-turn",
    "A call such as readFile is a chain of thread-pool requests, and each takes at least one turn of the loop.",
    "Node lib/fs.js"};

inline constexpr std::array all{
    &main_script, &module_body, &tick,        &microtask, &timer,    &timer_list, &batch,     &pending,
    &pool,        &socket,      &port,        &immediate, &close,    &uncaught,   &rejection, &before_exit,
    &exit,        &timer_due,   &timer_order, &io_timing, &own_wake, &round_trip,
};

}  // namespace node_rule

constexpr std::span<const Rule* const> node_rules() { return node_rule::all; }

}  // namespace tickwise
