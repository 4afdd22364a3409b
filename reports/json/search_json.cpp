#include "reports/json/search_json.hpp"

#include "reports/json/json_parts.hpp"

namespace tickwise {
namespace {

Json witness_json(const Witness& witness) {
  Json json = outcome_json(witness.outcome);
  json["schedule"] = to_string(witness.schedule);
  json["seed"] = witness.seed ? Json(*witness.seed) : Json();
  json["lagMs"] = witness.lag.count();
  return json;
}

Json margin_json(const std::optional<Margin>& margin) {
  if (!margin) return nullptr;
  if (margin->kind == Margin::Kind::guaranteed) return {{"guaranteed", true}};
  return {{"guaranteed", false},
          {"stallMs", margin->stall.count()},
          {"exact", margin->kind == Margin::Kind::exact},
          {"witness", margin->witness ? witness_json(*margin->witness) : Json()}};
}

Json race_json(const Race& race) {
  return {{"left", callback_json(race.left)},
          {"right", callback_json(race.right)},
          {"rule", rule_json(race.rule)},
          {"afterLines", race.after_lines}};
}

/// Adds the keys that say what was searched, and how far.
void add_search(Json& json, const Coverage& coverage, const Subject& subject) {
  const auto bound_json = [](const std::optional<Duration>& bound) {
    return bound ? milliseconds_json(*bound) : Json("any");
  };
  json["host"] = subject.setup.host.name;
  json["complete"] = coverage.complete();
  if (!coverage.complete()) json["reason"] = gap_phrase(coverage, subject.file);
  json["slackMs"] = bound_json(subject.setup.bounds.slack);
  json["latencyMs"] = bound_json(subject.setup.bounds.latency);
  json["runs"] = coverage.runs;
}

Json recorded_json(const std::vector<RecordedOrder>& orders) {
  Json json = Json::array();
  for (const RecordedOrder& order : orders) json.push_back({{"output", order.lines}, {"exitCode", order.exit_code}});
  return json;
}

Json result_json(const TestResult& result, const TestRun& run) {
  Json json{{"name", result.name}, {"status", to_string(result.status)}, {"findings", Json::array()}};
  for (const Finding& finding : result.findings) {
    json["findings"].push_back({{"message", finding.message},
                                {"host", finding.setup ? Json(finding.setup->host.name) : Json()},
                                {"site", site_json(finding.site)},
                                {"lost", recorded_json(finding.lost)},
                                {"gained", recorded_json(finding.gained)},
                                {"text", finding_text(finding, result, run, Style{})}});
  }
  return json;
}

}  // namespace

std::string explore_json(const Exploration& exploration, const std::vector<OtherOrders>& others,
                         const Subject& subject) {
  Json json;
  add_search(json, exploration.coverage, subject);
  json["margin"] = margin_json(exploration.margin);
  json["races"] = Json::array();
  for (const Race& race : exploration.races) json["races"].push_back(race_json(race));
  for (const OtherOrders& other : others) json["otherHosts"][std::string{other.host.name}] = other.count;
  return json_line(json, "orders", exploration.orders.size(), [&](std::size_t index) {
    Json order = witness_json(exploration.orders[index]);
    for (const OtherOrders& other : others) order["otherHosts"][std::string{other.host.name}] = other.gives[index];
    return order;
  });
}

std::string check_json(const CheckedClaim& checked, const Subject& subject) {
  const Judgement& judgement = checked.judgement;
  Json json{{"verdict", to_string(judgement.verdict)}};
  add_search(json, judgement.coverage, subject);
  if (const auto& mismatch = judgement.mismatch) {
    json["line"] = mismatch->line;
    json["possibleHere"] = mismatch->possible_here;
    json["exitCodesHere"] = mismatch->exit_codes_here;
    json["rule"] = rule_json(mismatch->rule);
  }
  if (checked.reversal) json["rule"] = rule_json(checked.reversal->mismatch.rule);
  json["margin"] = margin_json(judgement.margin);
  if (judgement.race) json["race"] = race_json(*judgement.race);
  for (const auto& [host, verdict] : checked.opinions) json["otherHosts"][std::string{host.name}] = to_string(verdict);
  if (checked.typed) json["answer"] = std::get<PrintsExactly>(checked.claim).lines;
  json["for"] = judgement.for_claim ? witness_json(*judgement.for_claim) : Json();
  json["against"] = judgement.against_claim ? witness_json(*judgement.against_claim) : Json();
  return json_line(json);
}

std::string test_json(const TestRun& run) {
  using enum TestStatus;
  Json json;
  for (const TestStatus status : {passed, updated, failed, broken, unfinished, skipped}) {
    json[std::string{to_string(status)}] = run.count(status);
  }
  json["notRun"] = run.not_run;
  Json& tests = json["tests"] = Json::array();
  for (const TestResult& result : run.results) tests.push_back(result_json(result, run));
  return json_line(json);
}

}  // namespace tickwise
