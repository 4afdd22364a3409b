#pragma once

#include <cstdint>
#include <string_view>

namespace tickwise {

/// Something of the program's that a loop holds without looking inside: a callback, or a promise that it tracks.
struct Callback {
  std::uint32_t code = 0;
  std::uint32_t data = 0;

  bool operator==(const Callback&) const = default;
};

/// Numbers the jobs of one run from 1, in the order that they were queued.
using JobId = std::uint32_t;
inline constexpr JobId first_job = 1;

/// Where a job waits.
enum class Queue : std::uint8_t {
  script,
  microtask,
  timer,
  message,
  listener,  ///< An event listener. It never waits: dispatch calls it.
  // Node.
  tick,
  pending,
  io,
  immediate,
  close,
  // Browsers.
  input,
  frame,
  observer,
  idle,
  network,
  dom,
  scheduler,
};

/// A callback from when it is queued until it has run.
struct Job {
  Callback callback;
  JobId id = 0;
};

/// The queue's short name, such as "microtask".
[[nodiscard]] std::string_view to_string(Queue queue);

}  // namespace tickwise
