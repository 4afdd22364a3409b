#include "reports/text/test_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "oracle/input/reference.hpp"
#include "reports/text/callbacks.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/mismatch_text.hpp"
#include "reports/text/order_diff.hpp"
#include "reports/text/phrases.hpp"
#include "reports/text/search_phrases.hpp"

namespace tickwise {
namespace {

std::string in_status_color(TestStatus status, std::string_view text, const Style& style) {
  if (status >= TestStatus::failed) return style.bad(text);
  if (status == TestStatus::skipped) return style.dim(text);
  return status == TestStatus::passed ? style.good(text) : style.warning(text);
}

/// The file that a test's sites name.
std::string program_file(const TestResult& result) {
  const std::optional<LessonPlace> place = lesson_place(result.name);
  return place ? place->path : result.name;
}

std::string reproducing_command(const Finding& finding, const Subject& subject) {
  if (!finding.run) return bounded_command("explore", subject);
  if (const auto* schedule = std::get_if<Schedule>(&*finding.run)) return replay_command(subject, *schedule);
  return bounded_command("run", subject, fmt::format(" --seed {}", std::get<Seed>(*finding.run)));
}

std::string result_text(const TestResult& result, const TestRun& run, const Style& style) {
  std::string text =
      fmt::format("{} {}\n", in_status_color(result.status, to_string(result.status), style), printable(result.name));
  for (const Finding& finding : result.findings) {
    const std::string details = finding_text(finding, result, run, style);
    for (const std::string_view line : split_lines(details)) text.append("  ").append(line) += '\n';
  }
  return result.status >= TestStatus::unfinished ? text + '\n' : text;
}

std::string totals_line(const TestRun& run, const Style& style) {
  using enum TestStatus;
  std::string parts;
  for (const TestStatus status : {passed, updated, failed, broken, unfinished, skipped}) {
    if (run.count(status) == 0) continue;
    const std::string part = fmt::format("{} {}", with_commas(run.count(status)), to_string(status));
    parts += (parts.empty() ? ": " : ", ") + in_status_color(status, part, style);
  }
  const std::string rest =
      run.not_run == 0 ? "" : fmt::format(" Interrupted, with {} more to run.", with_commas(run.not_run));
  return fmt::format("{}{}.{}\n", count_of(run.results.size(), "test"), parts, rest);
}

}  // namespace

std::size_t TestRun::count(TestStatus status) const { return std::ranges::count(results, status, &TestResult::status); }

TestRun::Blocks TestRun::blocks() const {
  Blocks counts;
  for (const TestResult& result : results) {
    if (!lesson_place(result.name)) continue;
    ++counts.found;
    if (std::ranges::none_of(result.findings, &Finding::lacks_key)) ++counts.with_key;
    if (result.status == TestStatus::passed || result.status == TestStatus::failed) ++counts.checked;
  }
  return counts;
}

std::string finding_text(const Finding& finding, const TestResult& result, const TestRun& run, const Style& style) {
  const bool placed = finding.site.known() || (!finding.site.file.empty() && finding.site.file != result.name);
  std::string text = placed ? printable(to_string(finding.site)) + ": " : "";
  for (const std::string_view line : split_lines(finding.message)) text += printable(line) + '\n';
  if (!finding.coverage.complete()) text += unfinished_text(finding.coverage, program_file(result), style);
  if (const auto& key = finding.wrong_key) text += mismatch_text(key->claim, *key->judgement, finding.site.file, style);
  text += order_diff(finding, style);
  if (!finding.races.empty())
    text += "Why the orders differ:\n" + races_text(finding.races, program_file(result), style);
  if (!finding.setup) return text;

  Subject subject{run.input, result.name, *finding.setup};
  subject.input.path = result.name;
  if (finding.environment != Environment{}) subject.input.environment = finding.environment;
  return text + fmt::format("To reproduce: {}\n", printable(reproducing_command(finding, subject)));
}

std::string test_text(const TestRun& run, bool verbose, const Style& style) {
  std::string text;
  for (const TestResult& result : run.results) {
    // A block of a lesson that was not checked might be taken for one that passed.
    const bool unchecked = result.status == TestStatus::skipped && lesson_place(result.name);
    if (verbose || unchecked || result.status > TestStatus::passed) text += result_text(result, run, style);
  }
  if (const TestRun::Blocks blocks = run.blocks(); blocks.found != 0) {
    text += fmt::format("{} of code: {} with a key, {} checked.\n", count_of(blocks.found, "block"),
                        with_commas(blocks.with_key), with_commas(blocks.checked));
  }
  return text + totals_line(run, style);
}

}  // namespace tickwise
