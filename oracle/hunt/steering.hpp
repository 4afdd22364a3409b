#pragma once

#include <string>

#include "oracle/hunt/user_command.hpp"

namespace tickwise {

struct SteeringGoal {
  std::string output;  ///< All of standard output, each line with its line end.
  int exit_code = 0;
  std::uint64_t most_runs = 1;
  std::chrono::milliseconds time_limit{};  ///< For one run.
};

struct Steered {
  Plan plan;
  std::string output;
  std::optional<int> exit_code;
  std::uint64_t runs = 0;
};

/// Looks for delays under which a script reaches a goal, and gives the run that came nearest.
///
/// The callback that printed the first wrong line is delayed until the right line has come. That leaves the run before
/// it as it was, so the order is put right from the top down. Where it does not help, delays are drawn at random.
[[nodiscard]] Steered steer(UserCommand& script, const SteeringGoal& goal);

}  // namespace tickwise
