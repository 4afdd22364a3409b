#include "reports/ci/junit.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/property_tree/ptree.hpp>
#include <boost/property_tree/xml_parser.hpp>
#include <sstream>

#include "reports/text/layout.hpp"

namespace tickwise {
namespace {

using Element = boost::property_tree::ptree;

/// Escapes the two characters that `printable` lets through and XML cannot hold.
std::string xml_characters(std::string text) {
  boost::replace_all(text, "\uFFFE", "\\ufffe");
  boost::replace_all(text, "\uFFFF", "\\uffff");
  return text;
}

void put_totals(Element& element, const TestRun& run) {
  element.put("<xmlattr>.name", "tickwise");
  element.put("<xmlattr>.tests", run.results.size());
  element.put("<xmlattr>.failures", run.count(TestStatus::failed));
  element.put("<xmlattr>.errors", run.count(TestStatus::broken) + run.count(TestStatus::unfinished));
}

void add_test_case(Element& suite, const TestResult& result, const TestRun& run) {
  Element& test = suite.add_child("testcase", {});
  test.put("<xmlattr>.classname", "tickwise");
  test.put("<xmlattr>.name", xml_characters(printable(result.name)));
  if (result.status == TestStatus::passed || result.status == TestStatus::updated) return;

  std::string details;
  for (const Finding& finding : result.findings) details += finding_text(finding, result, run, Style{});
  const bool skipped = result.status == TestStatus::skipped;
  const char* const tag = result.status == TestStatus::failed ? "failure" : "error";
  Element& problem = skipped ? test.add_child("skipped", {}) : test.add(tag, xml_characters(details));
  const auto worst = std::ranges::find(result.findings, result.status, &Finding::status);
  problem.put("<xmlattr>.message", xml_characters(printable(worst->message)));
  if (!skipped) problem.put("<xmlattr>.type", to_string(result.status));
}

}  // namespace

std::string junit_xml(const TestRun& run) {
  Element document;
  Element& suites = document.add_child("testsuites", {});
  put_totals(suites, run);
  Element& suite = suites.add_child("testsuite", {});
  put_totals(suite, run);
  suite.put("<xmlattr>.skipped", run.count(TestStatus::skipped));
  for (const TestResult& result : run.results) add_test_case(suite, result, run);

  std::ostringstream text;
  write_xml(text, document, boost::property_tree::xml_writer_make_settings<std::string>(' ', 2));
  return text.str();
}

}  // namespace tickwise
