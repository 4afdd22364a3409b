#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace tickwise {

/// A span of virtual time.
using Duration = std::chrono::microseconds;

/// A point of virtual time: `offset` after `origin`.
///
/// Origin 0 is the start of the run, and the only origin of a seeded run. A search gives each clock read an origin of
/// its own, whose value is unknown, so only a Timeline can compare two instants.
struct Instant {
  /// The origins of clock reads are the multiples of this, in the order of the reads.
  static constexpr std::uint32_t read_stride = 4;

  std::uint32_t origin = 0;
  Duration offset{};

  [[nodiscard]] constexpr bool counts_from_read() const { return origin % read_stride == 0; }

  friend constexpr Instant operator+(Instant instant, Duration span) { return {instant.origin, instant.offset + span}; }
  friend constexpr Instant operator-(Instant instant, Duration span) { return {instant.origin, instant.offset - span}; }
};

/// How long something takes. Seed 0 takes `nominal`; other seeds and searches range from `least` to `most`.
struct Cost {
  Duration least{};
  Duration nominal{};
  Duration most{};

  static constexpr Cost exactly(Duration span) { return {span, span, span}; }

  constexpr Cost& operator+=(const Cost& other) {
    least += other.least;
    nominal += other.nominal;
    most += other.most;
    return *this;
  }
};

/// What limits the passage of time beyond the cost of work. An empty bound is "any".
struct Bounds {
  /// How much longer than its work any span between two sleeps of the loop may take.
  std::optional<Duration> slack = std::chrono::milliseconds{5};
  /// How long a pool job, fetch or socket event may take.
  std::optional<Duration> latency = std::chrono::milliseconds{50};
  /// What a search allows once in a run, on top of those: a pause of the thread, or the lateness of one request.
  /// Seeds take no pause.
  Duration pause{};

  /// The period of a CPU quota on Linux, for most of which a container may be stopped.
  static constexpr std::chrono::milliseconds usual_pause{100};

  static constexpr Bounds any() { return {std::nullopt, std::nullopt}; }
  [[nodiscard]] constexpr Bounds without_pause() const { return {slack, latency}; }
  /// Bounds that allow the pause any number of times, and so all that these do.
  [[nodiscard]] constexpr Bounds with_pause_as_slack() const {
    return {slack ? std::optional{*slack + pause} : slack, latency};
  }
  /// Whether these allow all that the others do.
  [[nodiscard]] constexpr bool include(const Bounds& other) const {
    constexpr Duration any = Duration::max();
    return !slack || (*slack >= other.slack.value_or(any) && latency.value_or(any) >= other.latency.value_or(any) &&
                      pause >= other.pause);
  }
  bool operator==(const Bounds&) const = default;
};

/// When something outside the thread may happen, counted from its cause.
struct Window {
  /// What widens `cost.most`.
  enum class Lateness : std::uint8_t {
    none,     ///< Nothing: the window is exact under all bounds.
    slack,    ///< Lag, as for a padded timer or a late frame.
    latency,  ///< `trips` times the latency bound, and lag.
  };

  Cost cost;
  Lateness lateness = Lateness::none;
  int trips = 1;

  /// The far edge of the window, or nothing if the bounds leave it open.
  [[nodiscard]] constexpr std::optional<Duration> latest(const Bounds& bounds) const {
    if (lateness == Lateness::none) return cost.most;
    if (!bounds.slack) return std::nullopt;
    if (lateness == Lateness::slack) return cost.most + *bounds.slack;
    if (!bounds.latency) return std::nullopt;
    return cost.most + trips * *bounds.latency + *bounds.slack;
  }
};

[[nodiscard]] inline Duration from_milliseconds(double milliseconds) {
  return std::chrono::round<Duration>(std::chrono::duration<double, std::milli>{milliseconds});
}

[[nodiscard]] inline double to_milliseconds(Duration span) {
  return std::chrono::duration<double, std::milli>{span}.count();
}

/// For a table of timers by their delays, which may use its low bits. Delays that are a few milliseconds apart get
/// neighbouring hashes, so that a program which counts its delays up stays in the cache.
[[nodiscard]] constexpr std::size_t hash_of_delay(Duration delay) {
  const auto rough_ms = static_cast<std::uint64_t>(delay.count()) / 1024;
  const std::uint64_t block = ((rough_ms / 64) * 0x9e3779b97f4a7c15U) >> 32U;  // Fibonacci hashing.
  return 64 * block + (block + rough_ms) % 64;
}

/// Rounds down to a multiple of `step`, also below zero.
constexpr Duration round_down(Duration span, Duration step) {
  const Duration rest = span % step;
  return span - (rest < Duration::zero() ? rest + step : rest);
}

constexpr Duration round_up(Duration span, Duration step) { return -round_down(-span, step); }

}  // namespace tickwise
