#pragma once

#include <string>
#include <string_view>

#include "oracle/input/load.hpp"
#include "oracle/input/setup.hpp"
#include "oracle/search/findings.hpp"
#include "reports/text/style.hpp"

namespace tickwise {

/// What a search was about.
struct Subject {
  InputRequest input;
  std::string file;  ///< As sites name it.
  Setup setup;
};

/// "slack 5 ms, latency 50 ms".
[[nodiscard]] std::string bounds_phrase(const Bounds& bounds);

/// "guaranteed", or "unless the process stalls for 9 ms or more". `bounds` are those of the verdict.
[[nodiscard]] std::string margin_phrase(const Margin& margin, const Bounds& bounds = {});

/// ", after a stall of 9 ms", or the like for a pause. Empty if the run needs neither.
[[nodiscard]] std::string delay_phrase(const Witness& witness);

/// The sentences on skipped tests and unset variables, if there were any.
[[nodiscard]] std::string omissions_text(const Omissions& omissions, const Style& style);

/// Why a search is unfinished and what to do about it, with no full stop.
[[nodiscard]] std::string gap_phrase(const Coverage& coverage, std::string_view file);

/// The same as a wrapped sentence.
[[nodiscard]] std::string unfinished_text(const Coverage& coverage, std::string_view file, const Style& style);

/// The command that runs one schedule of the subject.
[[nodiscard]] std::string replay_command(const Subject& subject, const Schedule& schedule, std::string_view more = {});

/// The same for a witness, by its seed if it has no schedule. With neither, a remark that says so.
[[nodiscard]] std::string replay_command(const Subject& subject, const Witness& witness, std::string_view more = {});

/// The command `name`, such as "explore", on the subject's host and under its bounds.
[[nodiscard]] std::string bounded_command(std::string_view name, const Subject& subject, std::string_view more = {});

}  // namespace tickwise
