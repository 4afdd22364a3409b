#include "reports/hunt/hunt_data.hpp"

#include <charconv>

#include "reports/json/json_writer.hpp"
#include "reports/text/layout.hpp"

namespace tickwise {
namespace {

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json milliseconds_json(Duration span) {
  const std::chrono::milliseconds unit{1};
  return span % unit == Duration::zero() ? Json(span / unit) : Json(to_milliseconds(span));
}

Json finding_json(const ToldFinding& told) {
  const HuntFinding& finding = told.finding;
  Json delays = Json::array();
  for (const NamedDelay& delay : finding.delays) {
    delays.push_back(
        {{"what", delay.name.what}, {"ms", milliseconds_json(delay.length)}, {"at", text_or_null(delay.name.at)}});
    if (!delay.name.via.empty()) delays.back()["via"] = delay.name.via;
    if (delay.kind == EntryKind::timer_early) delays.back()["early"] = true;
  }
  return {{"test", finding.test.title ? Json(*finding.test.title) : Json()},
          {"plan", to_string(finding.plan)},
          {"delays", delays},
          {"file", text_or_null(finding.test.file)},
          {"cause", told.cause},
          {"message", finding.failure.message},
          {"at", text_or_null(finding.failure.at)},
          {"seed", finding.plan.seed}};
}

/// That of the assertion, or else of the first delay.
Site site_of(const HuntFinding& finding) {
  const std::string& at =
      finding.failure.at.empty() && !finding.delays.empty() ? finding.delays.front().name.at : finding.failure.at;
  const std::size_t colon = at.rfind(':');
  if (colon == std::string::npos) return {finding.test.file};
  Site site{at.substr(0, colon)};
  std::from_chars(at.data() + colon + 1, at.data() + at.size(), site.line);
  return site;
}

}  // namespace

void write_hunt_json(TextOut& out, const HuntReport& report) {
  const Hunt& hunt = report.hunt;
  std::map<HuntOutcome, Json::array_t> lists;
  for (const ToldFinding& told : told_findings(report)) lists[told.outcome].push_back(finding_json(told));
  const HuntOutcome outcome = hunt.outcome();
  out << json_line({{"outcome", to_string(outcome)},
                    {"runs", hunt.runs},
                    {"failures", lists[outcome == HuntOutcome::fails ? outcome : HuntOutcome::flaky]},
                    {"alwaysFailing", lists[HuntOutcome::fails]},
                    {"undecided", lists[HuntOutcome::undecided]},
                    {"outside", hunt.outside},
                    {"stopped", text_or_null(std::string{stop_text(hunt.stop)})},
                    {"tests", hunt.tests.size()},
                    {"otherRuns", hunt.other_runs}});
}

CiCases ci_cases(const HuntReport& report) {
  CiCases cases;
  std::set<TestName> passed = report.hunt.tests;
  for (const ToldFinding& told : told_findings(report)) {
    const std::string_view type = to_string(told.outcome);
    const std::string name = name_of(told.finding.test, report);
    const std::string details = finding_text(told, report, Style{});
    cases.push_back({name,
                     told.outcome == HuntOutcome::undecided ? CiStatus::no_verdict : CiStatus::failed,
                     type,
                     told.cause,
                     details,
                     {{site_of(told.finding), type, printable(name) + '\n' + details}}});
    passed.erase(told.finding.test);
  }
  for (const TestName& test : passed) cases.push_back({name_of(test, report)});
  if (const std::string stop{stop_text(report.hunt.stop)}; !stop.empty())
    cases.push_back(
        {name_of({}, report), CiStatus::no_verdict, "undecided", stop, stop, {{{}, "undecided", stop + '\n'}}});
  if (cases.empty()) cases.push_back({name_of({}, report)});
  return cases;
}

}  // namespace tickwise
