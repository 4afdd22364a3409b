#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "oracle/text/line_list.hpp"
#include "sim/core/environment.hpp"
#include "sim/core/input_error.hpp"
#include "sim/core/simulation.hpp"

namespace tickwise {

/// An order as a golden file keeps it: without times, places or schedules, which would churn.
struct RecordedOrder {
  LineList lines;  ///< Of a starved run, the first hundred.
  int exit_code = 0;
  bool starved = false;
  bool uncaught = false;     ///< An error was left uncaught, which in a browser no exit code shows.
  bool never_exits = false;  ///< Nothing is left to run, but an open handle keeps the process alive.

  bool operator==(const RecordedOrder&) const = default;
  auto operator<=>(const RecordedOrder&) const = default;
};

using RecordedOrders = std::set<RecordedOrder>;

[[nodiscard]] RecordedOrder record_order(const Outcome& outcome);

/// What a program does on one host.
struct HostRecord {
  Bounds bounds;
  std::optional<Duration> until;
  bool bounds_from_program = false;      ///< The program set them itself, so they do not outlast its saying so.
  bool extra_host = false;               ///< `--host` added it beside those that the program names.
  std::optional<RecordedOrders> orders;  ///< The whole set. A program with too many has seeds alone.
  std::map<Seed, RecordedOrder> seeds;
  Environment environment;  ///< What `--env` and `--` gave.

  bool operator==(const HostRecord&) const = default;
};

/// The records by host name.
using Golden = std::map<std::string_view, HostRecord>;

/// A golden is named after its program's whole name, as in "race.js.golden".
inline constexpr std::string_view golden_extension = ".golden";

/// Nothing if the text would be over `max_bytes`.
[[nodiscard]] std::optional<std::string> golden_text(const Golden& golden, std::size_t max_bytes);

/// Throws an InputError, placed in `file`, if the text is not a golden; NewerGolden if a later Tickwise wrote it.
[[nodiscard]] Golden parse_golden(std::string_view text, const std::string& file);

class NewerGolden : public InputError {
 public:
  using InputError::InputError;
};

}  // namespace tickwise
