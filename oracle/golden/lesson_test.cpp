#include "oracle/golden/lesson_test.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "oracle/golden/answer_key.hpp"
#include "oracle/system/files.hpp"

namespace tickwise {
namespace {

constexpr std::string_view partly_checked =
    "partly checked: Node writes some of these lines to standard error, which is no part of the order; on a fence "
    "marked \"js browser\" they count";

constexpr std::string_view no_real_key =
    "not checked: this does not look like the program's output; if it is, put it in a block marked \"output\"";

constexpr std::string_view how_to_opt_out = "\nTo leave this block out, mark its fence \"js unchecked\".";

Finding finding_of(KeyVerdict verdict, const Site& site) {
  Finding finding{.site = site, .setup = verdict.setup};
  const Judgement& judgement = verdict.judgement;
  const std::string_view host = verdict.setup.host.name;
  const std::optional<Mismatch>& mismatch = judgement.mismatch;
  if (mismatch && mismatch->line > verdict.claim.lines.size() && !mismatch->exit_codes_here.empty()) {
    finding.message = fmt::format(
        "the lines are right, but on {0} the program then exits with code {1}; end the key with the error, or mark "
        "its fence \"output exit-code={1}\"",
        host, mismatch->exit_codes_here.front());
    return finding;
  }
  if (judgement.verdict == Verdict::never) {
    finding.message = fmt::format("the answer key is wrong on {}", host);
  } else if (judgement.verdict == Verdict::sometimes) {
    finding.message = fmt::format(
        "the answer key is only sometimes right on {}; if the lesson says so, mark its fence \"output possible\"",
        host);
    finding.run = judgement.against_claim->schedule;
    finding.kept = record_order(judgement.for_claim->outcome);
    finding.gained = {record_order(judgement.against_claim->outcome)};
    if (judgement.race) finding.races = {*judgement.race};
  } else {
    finding.status = TestStatus::unfinished;
    finding.coverage = judgement.coverage;
    finding.message = judgement.for_claim
                          ? fmt::format(
                                "the answer key can be right on {}, but may not always be; to claim no more than "
                                "that, mark its fence \"output possible\"",
                                host)
                          : fmt::format("no run on {} was found that prints the answer key", host);
  }
  if (judgement.mismatch) finding.wrong_key = std::move(verdict);
  return finding;
}

std::vector<Finding> test_block(const LessonBlock& block, const std::string& path, const TestOptions& options) {
  if (block.keys.empty())
    return {{.status = TestStatus::skipped, .message = fmt::format("not checked: {}", block.unchecked)}};
  InputRequest request = options.input;
  request.path = path;
  const std::unique_ptr<Source> source = block_source(block, request);
  std::vector<Finding> findings;
  bool checked = false;
  for (const AnswerKey& key : block.keys) {
    KeyVerdict verdict = verify_key(*source, block, key, options.overrides, options.search);
    if (!verdict.is_key) continue;
    checked = true;
    if (!verdict.passed) {
      findings.push_back(finding_of(std::move(verdict), {path, key.line}));
    } else if (verdict.has_standard_error) {
      findings.push_back({TestStatus::skipped, {path, key.line}, std::string{partly_checked}});
    }
  }
  if (checked) return findings;
  return {{TestStatus::skipped, {path, block.keys.front().line}, std::string{no_real_key}}};
}

std::vector<Finding> test_or_excuse(const LessonBlock& block, const std::string& path, const TestOptions& options) {
  try {
    return test_block(block, path, options);
  } catch (const InputError& error) {
    // A fragment that is followed by prose about output never claimed to be a program.
    if (std::ranges::all_of(block.keys, &AnswerKey::doubtful)) {
      return {{TestStatus::skipped, error.site(), "not checked: " + error.cause()}};
    }
    throw InputError(error.site(), error.cause() + std::string{how_to_opt_out});
  }
}

}  // namespace

std::vector<TestCase> lesson_tests(const LessonPlace& place, std::size_t max_bytes) {
  const std::string& path = place.path;
  std::vector<TestCase> tests;
  for (LessonBlock& block : read_lesson(read_text(path, max_bytes))) {
    if (!place.covers(block) || (block.keys.empty() && block.kind == InputKind::json)) continue;
    std::string name = fmt::format("{}:{}", path, block.line);
    tests.push_back({std::move(name), [path, block = std::move(block)](const TestOptions& options) {
                       return test_or_excuse(block, path, options);
                     }});
  }
  return tests;
}

}  // namespace tickwise
