#pragma once

// Holds the model against folders of programs, each with a NAME.observed.json of what real runtimes printed.

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tickwise::testing {

/// A record, which is one program on one runtime, that misses a goal.
struct Miss {
  std::string program;  ///< The file's name, as in "echo-round-trip.js".
  std::string host;
  std::string detail;
  std::chrono::milliseconds stall{0};  ///< For `Audit::need_a_stall`.
};

struct Audit {
  std::vector<Miss> refused;       ///< Refused by name. Nothing else is asked of these.
  std::vector<Miss> unsound;       ///< A recorded order has no witness at any slack; for a browser, also on `browser`.
  std::vector<Miss> need_a_stall;  ///< An order of a fifth of the runs has no witness at the default slack.
  std::vector<Miss> atypical;      ///< One order took 90% of the runs, and seed 0 gives another.
  std::vector<Miss> loose;         ///< The runtime printed one order, and `explore` finds more or cannot finish.
  std::vector<std::string> hosts;  ///< The host of each record.
  std::size_t with_typical_order = 0;
};

/// For the programs in `endless`, whose search has no end or a far one, seed 0 may serve as a witness, and a sweep of
/// seeds judges tightness. So it is on all hosts but the newest, if `searches_newest_only`.
[[nodiscard]] Audit audit_recordings(const std::filesystem::path& folder,
                                     std::span<const std::string_view> endless = {}, bool searches_newest_only = false);

/// A miss that is understood.
struct Excuse {
  std::string_view program;
  std::string_view reason;
  std::string_view hosts = {};         ///< Names with spaces between them, or empty for all.
  std::chrono::milliseconds stall{0};  ///< The longest stall that it excuses.
};

/// One line for each miss that has no excuse, for a test to compare with "".
[[nodiscard]] std::string unexcused(std::span<const Miss> misses, std::span<const Excuse> excuses = {});

}  // namespace tickwise::testing
