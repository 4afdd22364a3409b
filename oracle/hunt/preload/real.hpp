#pragma once

#include <dlfcn.h>

#include <atomic>
#include <chrono>
#include <ctime>

/// Marks a function that takes the place of the C library's.
#define INTERPOSED extern "C" __attribute__((visibility("default")))

/// The C library's own function. It is looked up at its first use, which may come before any constructor has run.
#define REAL(function)                                                                                         \
  ([] {                                                                                                        \
    static std::atomic<void*> real_function;                                                                   \
    if (real_function.load(std::memory_order_relaxed) == nullptr) real_function = dlsym(RTLD_NEXT, #function); \
    return reinterpret_cast<decltype(&::function)>(real_function.load(std::memory_order_relaxed));             \
  }())

/// A variable for each thread that is safe to read from any interposed function.
#define PER_THREAD __thread __attribute__((tls_model("initial-exec")))

namespace tickwise::preload {

using namespace std::chrono_literals;

/// A span, or a time on a clock that the name or the context gives.
using Nanos = std::chrono::nanoseconds;
inline constexpr Nanos never = Nanos::max() / 2;

[[nodiscard]] constexpr Nanos to_nanos(std::int64_t seconds, std::int64_t nanoseconds) {
  return std::chrono::seconds{seconds} + Nanos{nanoseconds};
}
[[nodiscard]] constexpr timespec to_timespec(Nanos time) { return {time / 1s, (time % 1s).count()}; }

[[nodiscard]] Nanos real_time(clockid_t clock = CLOCK_MONOTONIC);
void real_sleep(Nanos span);

/// Sleeps while `word` is `value`, for at most `limit`. The word may be in memory that processes share.
void wait_while(const std::atomic<int>& word, int value, Nanos limit);
void set_and_wake(std::atomic<int>& word, int value);

}  // namespace tickwise::preload
