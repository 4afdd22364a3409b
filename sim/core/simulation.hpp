#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sim/core/checkpoint.hpp"
#include "sim/core/host.hpp"
#include "sim/core/limits.hpp"
#include "sim/core/run.hpp"
#include "sim/core/seeded_timeline.hpp"

namespace tickwise {

/// A program joined to a host's loop, ready to run any number of times. It belongs to the thread that made it.
class Simulation {
 public:
  virtual ~Simulation() = default;

  [[nodiscard]] virtual Host host() const = 0;

  /// Runs from the start or a checkpoint, however the last run ended. The outcome is valid until the next run.
  /// Throws Unsupported if the program reaches an API that is not modelled.
  virtual const Outcome& run(Timeline& timeline, const Listeners& listeners) = 0;

  /// Adds the loop and the program, but not the timeline. Call it only from `Watcher::turning`.
  virtual void save(Checkpoint& checkpoint) = 0;

  /// The same program on a loop that has no clock, and that asks only for choices, between callbacks that race. Its
  /// runs end in every way that these can, and maybe in more. Null if there is no such loop. See untimed.hpp.
  [[nodiscard]] virtual std::unique_ptr<Simulation> without_time() const { return nullptr; }
};

/// What a file says about how to run it. Command-line options override it.
struct Settings {
  /// The exact set of legal orders on one host, each as its lines.
  struct Expectation {
    Host host;
    std::vector<std::vector<std::string>> orders;
    Site site;
  };

  std::string title;
  std::string description;
  std::vector<Host> hosts;
  Bounds bounds;
  bool slack_given = false;
  bool latency_given = false;
  std::optional<Duration> until;
  std::vector<Seed> seeds;  ///< Seeds whose orders a golden file pins.
  std::vector<Expectation> expect;
};

/// A scenario, script or page that has been read and checked. It does not change, so threads may share it.
class Source {
 public:
  virtual ~Source() = default;

  /// The name that its sites give as their file.
  [[nodiscard]] virtual const std::string& name() const = 0;
  /// Its text, in which the lines of those sites count, from a script's `first_line`.
  [[nodiscard]] virtual const std::string& text() const = 0;
  [[nodiscard]] virtual const Settings& settings() const = 0;

  /// The family to use when nobody names a host: browser for a page or for browser-only APIs, otherwise Node.
  [[nodiscard]] virtual Family usual_family() const = 0;

  /// Throws Unsupported, naming the step and its place, if the host lacks one. The source must outlive the result.
  [[nodiscard]] virtual std::unique_ptr<Simulation> simulate(Host host, const Limits& limits) const = 0;
};

}  // namespace tickwise
