#include "oracle/lesson/lesson_test.hpp"

#include <fmt/core.h>

#include "oracle/input/files.hpp"
#include "oracle/lesson/verify.hpp"

namespace tickwise {
namespace {

Finding finding_of(KeyVerdict verdict, const Site& site) {
  Finding finding{.site = site, .setup = verdict.setup};
  const Judgement& judgement = verdict.judgement;
  const std::string_view host = verdict.setup.host.name;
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
  for (const AnswerKey& key : block.keys) {
    KeyVerdict verdict = verify_key(*source, block, key, options.overrides, options.search);
    if (!verdict.passed) findings.push_back(finding_of(std::move(verdict), {path, key.line}));
  }
  return findings;
}

}  // namespace

std::vector<TestCase> lesson_tests(const LessonPlace& place) {
  const std::string& path = place.path;
  std::vector<TestCase> tests;
  for (LessonBlock& block : read_lesson(read_text(path))) {
    if (!place.covers(block) || (block.keys.empty() && block.kind == InputKind::json)) continue;
    std::string name = fmt::format("{}:{}", path, block.line);
    tests.push_back({std::move(name), [path, block = std::move(block)](const TestOptions& options) {
                       return test_block(block, path, options);
                     }});
  }
  return tests;
}

}  // namespace tickwise
