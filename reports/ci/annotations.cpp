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

std::string annotation(const CiProblem& problem) {
  std::string properties;
  const Site& site = problem.site;
  if (!site.file.empty())
    properties += "file=" + percent_escaped(LogGuard{}.defuse(site.file), special_in_property) + ',';
  if (site.known()) properties += fmt::format("line={},", site.line);
  if (site.column != 0) properties += fmt::format("col={},", site.column);
  const std::string_view message = std::string_view{problem.text}.substr(0, problem.text.size() - 1);
  return fmt::format("::error {}title=Tickwise test {}::{}\n", properties, problem.type,
                     percent_escaped(LogGuard{}.defuse(message), special_in_message));
}

}  // namespace

std::string github_annotations(const CiCases& cases) {
  std::string lines;
  for (const CiCase& test : cases) {
    for (const CiProblem& problem : test.problems) lines += annotation(problem);
  }
  return lines;
}

}  // namespace tickwise
