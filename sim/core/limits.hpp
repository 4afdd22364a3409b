#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "sim/core/time.hpp"

namespace tickwise {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;
inline constexpr std::size_t max_input_bytes = 64 * mebibyte;
inline constexpr std::size_t max_nesting = 1000;
inline constexpr std::chrono::years max_virtual_time{10'000};

/// Unwinds a run that the user waits for no longer. It is no std::exception, so that no handler for errors catches it.
struct Interrupted {};

struct TestWatch;

/// Where one run stops.
struct Limits {
  std::optional<Duration> until;  ///< Virtual time after which no callback starts.
  std::uint64_t max_callbacks = 5'000'000;
  std::size_t max_output_bytes = 256 * mebibyte;
  std::size_t max_heap_bytes = 512 * mebibyte;      ///< For JavaScript.
  std::chrono::milliseconds max_real_time{10'000};  ///< For one callback.
  /// Once a simulation's runs have gone on for most of a second with this set, they throw Interrupted.
  const std::atomic<bool>* interrupted = nullptr;
  const TestWatch* tests = nullptr;  ///< It may change between searches.
};

}  // namespace tickwise
