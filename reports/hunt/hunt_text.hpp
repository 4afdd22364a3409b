#pragma once

#include <string>
#include <vector>

#include "oracle/hunt/hunt.hpp"
#include "reports/text/style.hpp"

namespace tickwise {

/// A run of `tickwise hunt`.
struct HuntReport {
  std::vector<std::string> command;
  Hunt hunt;
  bool is_replay = false;
};

/// One finding, as each report tells it.
struct ToldFinding {
  const HuntFinding& finding;
  HuntOutcome outcome;
  std::string cause;  ///< As in "fails if the fs.stat at cache.js:12 is 71 ms late".
};

/// Flaky tests first, then those that always fail, and then those with no verdict.
[[nodiscard]] std::vector<ToldFinding> told_findings(const HuntReport& report);

/// The test's file and title, or else the command.
[[nodiscard]] std::string name_of(const TestName& test, const HuntReport& report);

/// Its cause, its assertion and the command that replays it.
[[nodiscard]] std::string finding_text(const ToldFinding& told, const HuntReport& report, const Style& style);

/// Why the hunt did not try all its seeds, or nothing.
[[nodiscard]] std::string_view stop_text(Hunt::Stop stop);

[[nodiscard]] std::string hunt_text(const HuntReport& report, const Style& style);

}  // namespace tickwise
