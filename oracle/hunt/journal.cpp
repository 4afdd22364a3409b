#include "oracle/hunt/journal.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace tickwise {
namespace {

using Record = nlohmann::json;

TestFailure failure_in(const Record& failure) {
  return {failure.at("message"), failure.value("at", ""), failure.at("isTimeout")};
}

void add_report(Journal& journal, ScopeId scope, const Record& report) {
  ++journal.reports;
  TestReport& known = journal.tests[{report.at("file"), report.at("name").get<std::string>()}];
  if (known.failure) return;  // Tests may share a name.
  known = {scope, from_milliseconds(report.at("ms"))};
  if (report.contains("failure")) known.failure = failure_in(report.at("failure"));
}

void add_record(Journal& journal, const Record& record) {
  const std::string type = record.at(0);
  if (type == "clock") journal.has_clock = true;
  if (type == "refusal") journal.refusal = record.at(1);
  if (type == "crash") journal.crash = failure_in(record.at(1));
  if (type == "result") add_report(journal, record.at(1), record.at(2));
  if (type == "child") journal.parents[record.at(1)] = record.at(2);
  if (type == "start-up") journal.start_ups.insert(record.at(1).get<ScopeId>());
  if (type == "outside") journal.outside[record.at(1)].insert(record.at(2).get<std::string>());
  if (type == "measured") journal.measured.insert({record.at(1), record.at(2), record.at(3), record.at(4)});
  if (type == "runner")
    (record.at(2) ? journal.followed_runners : journal.runners).insert(record.at(1).get<std::string>());
  if (type == "callback") {
    journal.callbacks.push_back(
        {{record.at(1), record.at(2), record.at(3)}, Duration{record.at(4).get<std::int64_t>()}, record.at(5)});
  }
  if (type == "point") {
    journal.points[record.at(1)].push_back({record.at(2), record.at(3), Duration{record.at(4).get<std::int64_t>()},
                                            Duration{record.at(5).get<std::int64_t>()}});
  }
  if (type == "delay") {
    const Record& name = record.at(4);
    journal.names[{record.at(1), record.at(2), record.at(3)}] = {name.at("what"), name.value("at", ""),
                                                                 name.value("via", "")};
  }
}

}  // namespace

void Journal::add(std::string_view line) {
  try {
    add_record(*this, Record::parse(line));
  } catch (const Record::exception&) {
    return;
  }
}

bool Journal::has_failed_test() const {
  return std::ranges::any_of(tests, [](const auto& test) { return test.second.failure.has_value(); });
}

ScopeId Journal::root_of(ScopeId scope) const {
  for (std::size_t steps = 0; steps < parents.size() && parents.contains(scope); ++steps) scope = parents.at(scope);
  return scope;
}

}  // namespace tickwise
