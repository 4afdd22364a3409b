#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "oracle/hunt/journal.hpp"
#include "oracle/hunt/plan.hpp"
#include "oracle/system/child_process.hpp"
#include "oracle/system/temporary_folder.hpp"

namespace tickwise {

struct RunRequest {
  Plan plan;
  bool is_on_real_clock = false;  ///< The plan is not used, and the run only reports its tests.
  bool surveys = false;           ///< It lists its points.
  bool traces_output = false;     ///< It lists its callbacks, with what had been printed before each.
  bool names_delays = false;
  bool awaits_debugger = false;  ///< Where the first scope that the plan replays begins.
  /// It is stopped once it has gone for this long without ending a test.
  std::chrono::milliseconds longest_silence = std::chrono::hours{24};
  /// The same, after a test has failed, which often leaves a server open.
  std::chrono::milliseconds longest_silence_after_failure = longest_silence;
  /// If set, it gets the output as that comes, and whether that is standard error.
  std::function<void(std::string_view, bool)> on_output;
};

struct CommandRun {
  Plan plan;
  Journal journal;
  std::optional<int> exit_code;  ///< None if it was stopped.
  std::string last_output;       ///< The end of both streams.
  std::chrono::milliseconds longest_silence{};
};

/// A user's command, which runs for real with the library preloaded. No process or file of a run outlives it.
class UserCommand {
 public:
  /// Throws an InputError if there is no such program, or if this system cannot be controlled.
  UserCommand(std::vector<std::string> words, std::filesystem::path folder, std::vector<std::string> environment,
              const std::atomic<bool>* interrupted);

  /// Several threads may call it. Throws OutOfTime if it is interrupted, and an InputError if the run was not under
  /// control.
  [[nodiscard]] CommandRun run(const RunRequest& request);

 private:
  class Running;

  [[nodiscard]] Launch launch_in(const std::filesystem::path& run_folder, const RunRequest& request) const;

  Launch launch_;
  const std::atomic<bool>* interrupted_;
  TemporaryFolder agent_folder_;
  Descriptor library_;
  std::mutex mutex_;
  int running_ = 0;
};

}  // namespace tickwise
