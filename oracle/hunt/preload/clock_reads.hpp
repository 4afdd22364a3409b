#pragma once

// JavaScript and libuv read virtual time. V8 and addons keep the real one, for their own waits and budgets.

namespace tickwise::preload {

/// Learns where libuv reads the clock. Call it once, in a process that has libuv, before that makes a loop.
/// False if libuv does not call this library.
[[nodiscard]] bool find_clock_reads();

}  // namespace tickwise::preload
