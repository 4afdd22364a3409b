#include "reports/ci/test_cases.hpp"

#include <algorithm>

namespace tickwise {
namespace {

CiStatus ci_status(TestStatus status) {
  if (status == TestStatus::passed || status == TestStatus::updated) return CiStatus::passed;
  if (status == TestStatus::skipped) return CiStatus::skipped;
  return status == TestStatus::failed ? CiStatus::failed : CiStatus::no_verdict;
}

CiCase ci_case(const TestResult& result, const TestRun& run) {
  CiCase test{result.name, ci_status(result.status), to_string(result.status)};
  if (test.status == CiStatus::passed) return test;
  test.message = std::ranges::find(result.findings, result.status, &Finding::status)->message;
  for (const Finding& finding : result.findings) {
    CiProblem problem{finding.site, to_string(finding.status), finding_text(finding, result, run, Style{})};
    if (problem.site.file.empty()) problem.site.file = result.name;
    test.details += problem.text;
    if (finding.status >= TestStatus::unfinished) test.problems.push_back(std::move(problem));
  }
  return test;
}

}  // namespace

CiCases ci_cases(const TestRun& run) {
  CiCases cases;
  for (const TestResult& result : run.results) cases.push_back(ci_case(result, run));
  return cases;
}

}  // namespace tickwise
