#include "reports/ci/annotations.hpp"

#include <fmt/core.h>

#include "reports/ci/log_guard.hpp"

namespace tickwise {
namespace {

constexpr std::string_view special_in_message = "%\r\n";
constexpr std::string_view special_in_property = "%\r\n:,";

std::string percent_escaped(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char letter : text) {
    const bool plain = special.find(letter) == std::string_view::npos;
    escaped += plain ? std::string{letter} : fmt::format("%{:02X}", int{letter});
  }
  return escaped;
}

std::string annotation(const Finding& finding, const TestResult& result, const TestRun& run) {
  const std::string& file = finding.site.file.empty() ? result.name : finding.site.file;
  std::string properties = "file=" + percent_escaped(LogGuard{}.defuse(file), special_in_property);
  if (finding.site.known()) properties += fmt::format(",line={}", finding.site.line);
  if (finding.site.column != 0) properties += fmt::format(",col={}", finding.site.column);
  std::string message = finding_text(finding, result, run, Style{});
  message.pop_back();
  return fmt::format("::error {},title=Tickwise test {}::{}\n", properties, to_string(finding.status),
                     percent_escaped(LogGuard{}.defuse(message), special_in_message));
}

}  // namespace

std::string github_annotations(const TestRun& run) {
  std::string lines;
  for (const TestResult& result : run.results) {
    for (const Finding& finding : result.findings) {
      if (finding.status >= TestStatus::unfinished) lines += annotation(finding, result, run);
    }
  }
  return lines;
}

}  // namespace tickwise
