#pragma once

#include <functional>
#include <string>
#include <vector>

#include "oracle/hunt/finding.hpp"
#include "oracle/hunt/user_command.hpp"

namespace tickwise {

struct HuntProgress {
  std::uint64_t seeds_tried = 0;
  std::uint64_t seeds = 0;
  std::size_t findings = 0;
  bool is_shrinking = false;
};

struct HuntOptions {
  std::uint64_t first_seed = 0;
  std::uint64_t last_seed = 24;
  std::uint64_t seed_stride = 1;
  Duration slack = Bounds::usual_pause;
  unsigned jobs = 1;
  std::chrono::milliseconds time_limit = std::chrono::minutes{10};  ///< No seed or shrinking starts after it.
  std::chrono::milliseconds longest_silence = std::chrono::minutes{1};
  std::function<void(const HuntProgress&)> on_progress;
};

enum class HuntOutcome : std::uint8_t { passed, flaky, fails, undecided };

[[nodiscard]] std::string_view to_string(HuntOutcome outcome);

struct Hunt {
  enum class Stop : std::uint8_t { none, time_limit, interrupt };

  std::uint64_t runs = 0;        ///< How many seeds were tried.
  std::uint64_t other_runs = 0;  ///< To shrink and to replay.
  Stop stop = Stop::none;
  Duration slack{};
  std::set<TestName> tests;
  std::set<std::string> outside;  ///< What any test waited for that was not on the clock.

  std::vector<HuntFinding> flaky;  ///< Those that need the least delay come first, and early timers last.
  std::vector<HuntFinding> always_failing;
  std::vector<HuntFinding> unreplayed;
  std::vector<HuntFinding> only_on_virtual_clock;  ///< They fail under every seed, and pass on the real clock.
  std::optional<HuntFinding> endless;              ///< A run that had to be stopped, with no test failed.

  [[nodiscard]] HuntOutcome outcome() const;
};

/// Runs a command under each seed, and shrinks and replays each failure. Throws an InputError if it has no control.
[[nodiscard]] Hunt hunt(UserCommand& command, const HuntOptions& options);

/// Runs a command once, so what fails does so in every run.
[[nodiscard]] Hunt replay_plan(UserCommand& command, const RunRequest& request);

}  // namespace tickwise
