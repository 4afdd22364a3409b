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

void put_totals(Element& element, const CiCases& cases) {
  element.put("<xmlattr>.name", "tickwise");
  element.put("<xmlattr>.tests", cases.size());
  element.put("<xmlattr>.failures", std::ranges::count(cases, CiStatus::failed, &CiCase::status));
  element.put("<xmlattr>.errors", std::ranges::count(cases, CiStatus::no_verdict, &CiCase::status));
}

void add_test_case(Element& suite, const CiCase& result) {
  Element& test = suite.add_child("testcase", {});
  test.put("<xmlattr>.classname", "tickwise");
  test.put("<xmlattr>.name", xml_characters(printable(result.name)));
  if (result.status == CiStatus::passed) return;

  const bool skipped = result.status == CiStatus::skipped;
  const char* const tag = result.status == CiStatus::failed ? "failure" : "error";
  Element& problem = skipped ? test.add_child("skipped", {}) : test.add(tag, xml_characters(result.details));
  problem.put("<xmlattr>.message", xml_characters(printable(result.message)));
  if (!skipped) problem.put("<xmlattr>.type", result.type);
}

}  // namespace

std::string junit_xml(const CiCases& cases) {
  Element document;
  Element& suites = document.add_child("testsuites", {});
  put_totals(suites, cases);
  Element& suite = suites.add_child("testsuite", {});
  put_totals(suite, cases);
  suite.put("<xmlattr>.skipped", std::ranges::count(cases, CiStatus::skipped, &CiCase::status));
  for (const CiCase& result : cases) add_test_case(suite, result);

  std::ostringstream text;
  write_xml(text, document, boost::property_tree::xml_writer_make_settings<std::string>(' ', 2));
  return text.str();
}

}  // namespace tickwise
