#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "oracle/conform/real_program.hpp"

namespace tickwise {

/// A real Node or browser on this machine.
struct RuntimeInfo {
  std::filesystem::path path;
  std::string version;  ///< As in "Node 24.1.0, libuv 1.51.0".
  Host host;            ///< The model that is nearest to it.
  std::string caveat;   ///< How it differs from that host, if it does.
};

/// Finds the runtime at a path, or under a name on PATH, and asks for its version. Without `wanted`, it looks on PATH
/// for one that fits `host`. Throws an InputError if there is none, or if it is no Node, Chromium or Firefox.
[[nodiscard]] RuntimeInfo find_runtime(const std::optional<std::string>& wanted, Host host);

/// What one real run showed.
struct RealOrder {
  std::string output;    ///< Each line has its line end. In a browser, `[..]` stands for a value that is no primitive.
  int exit_code = 0;     ///< Always 0 in a browser.
  bool endless = false;  ///< It was still going when it was stopped.

  auto operator<=>(const RealOrder&) const = default;
};

struct RealRunOptions {
  bool shake = false;  ///< Stall at random around the calls that queue work.
  std::chrono::milliseconds time_limit{10'000};
  const std::atomic<bool>* interrupted = nullptr;
  /// A page cannot know for sure that it is done. One whose order this does not expect gets more time to go on.
  std::function<bool(const RealOrder&)> expects;
  /// If set, a run that has gone on for this long since it first gave an expected endless order is stopped.
  std::optional<std::chrono::milliseconds> endless_after;
};

/// Tells when a run has shown for long enough that it is one of the expected endless ones.
class EndlessWatch {
 public:
  explicit EndlessWatch(const RealRunOptions& options) : options_(options) {}

  /// `output` is what the run has printed so far.
  [[nodiscard]] bool has_seen_enough(const std::string& output);

 private:
  const RealRunOptions& options_;
  std::optional<std::chrono::steady_clock::time_point> since_;
};

/// Runs programs for real, one after another. No process or file of its own outlives it.
class Runtime {
 public:
  virtual ~Runtime() = default;
  /// Throws OutOfTime if the run passes its limit or is interrupted.
  [[nodiscard]] virtual RealOrder run(const RealProgram& program, const RealRunOptions& options) = 0;
};

[[nodiscard]] std::unique_ptr<Runtime> open_runtime(const RuntimeInfo& runtime);

}  // namespace tickwise
