#pragma once

#include <cstdint>

#include "sim/core/host.hpp"

namespace tickwise {

/// What sets one Node version apart. `docs/node-model.md` gives the source of each column.
struct NodeProfile {
  int major = 0;
  bool shared_timer_handle = true;      ///< Since 11, which also began to drain after each timer and immediate.
  bool await_takes_one_tick = true;     ///< Since 12. Before, awaiting a native promise took three.
  bool rejection_is_fatal = true;       ///< Since 15.
  bool pending_runs_after_poll = true;  ///< Since libuv 1.44.2, where a pending callback also keeps the loop alive.
  bool timers_end_iteration = true;     ///< Since libuv 1.45.
  bool timer_pass_reenters = false;     ///< Before libuv 1.48, a pass can fire a handle armed during that pass.
  bool module_runs_in_poll = false;     ///< The ES module loader reads the entry file through the pool.
  bool check_opens_with_drain = true;   ///< The check phase drains before its first immediate.
  bool reports_handled_sibling = true;  ///< A rejection is reported even if a listener of its batch just handled it.
  bool exit_event_sees_code_13 = true;  ///< The `exit` event carries the code of an unsettled top-level await.
  bool has_modules = true;              ///< Since 12.
  bool accepts_one_a_poll = true;       ///< Since libuv 1.45. Before, a poll accepted every waiting connection.
  bool wakes_after_start = true;        ///< A task of the runtime's own usually ends the first blocking poll.
  /// How many generations of promise callbacks still run after a module's body throws; one more after an `await`.
  int generations_after_module_throw = 4;
  int read_file_trips = 4;   ///< Pool requests in `fs.readFile` of a small file.
  int write_file_trips = 3;  ///< Pool requests in `fs.writeFile`.
};

[[nodiscard]] const NodeProfile& node_profile(Host host);

}  // namespace tickwise
