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

/// "guaranteed", or "unless the process stalls for 9 ms or more".
[[nodiscard]] std::string margin_phrase(const Margin& margin);

/// Why a search is unfinished and what to do about it, with no full stop.
[[nodiscard]] std::string gap_phrase(const Coverage& coverage, std::string_view file);

/// The same as a wrapped sentence.
[[nodiscard]] std::string unfinished_text(const Coverage& coverage, std::string_view file, const Style& style);

/// The command that runs one schedule of the subject.
[[nodiscard]] std::string replay_command(const Subject& subject, const Schedule& schedule);

/// The command `name`, such as "explore", on the subject's host and under its bounds.
[[nodiscard]] std::string bounded_command(std::string_view name, const Subject& subject);

}  // namespace tickwise
