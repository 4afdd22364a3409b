#include "oracle/golden/lesson_test.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "oracle/golden/block_keys.hpp"
#include "oracle/system/files.hpp"

namespace tickwise {
namespace {

constexpr std::string_view how_to_opt_out = "\nTo leave this block out, mark its fence \"js unchecked\".";

Finding finding_of(KeyVerdict verdict, const Site& site) {
  Finding finding{.site = site, .setup = verdict.setup};
  if (!verdict.judgement) return {.site = site, .message = std::move(verdict.why), .setup = verdict.setup};
  const Judgement& judgement = *verdict.judgement;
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

Finding keyless(std::string_view why) {
  return {.status = TestStatus::skipped, .message = fmt::format("not checked: {}", why), .lacks_key = true};
}

std::vector<Finding> findings_of(std::vector<JudgedKey> keys, const std::string& path) {
  using enum KeyVerdict::Result;
  if (keys.empty()) return {keyless("it has no answer key")};
  const bool some_are_right =
      std::ranges::any_of(keys, [](const JudgedKey& key) { return key.verdict.result == right; });
  std::vector<Finding> findings;
  for (auto& [line, verdict] : keys) {
    if (verdict.result == right) continue;
    if (verdict.result == wrong) {
      findings.push_back(finding_of(std::move(verdict), {path, line}));
      continue;
    }
    const std::string message = fmt::format("{} checked: {}", some_are_right ? "partly" : "not", verdict.why);
    if (findings.empty() || findings.back().message != message)
      findings.push_back({TestStatus::skipped, {path, line}, message});
  }
  return findings;
}

std::vector<Finding> test_block(const LessonBlock& block, const std::string& path, const TestOptions& options) {
  if (block.unchecked) return {keyless("its fence says unchecked")};
  InputRequest request = options.input;
  request.path = path;
  try {
    return findings_of(verify_keys(block, request, options.overrides, options.search), path);
  } catch (const InputError& error) {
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
                       return test_block(block, path, options);
                     }});
  }
  return tests;
}

}  // namespace tickwise
