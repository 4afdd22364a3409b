#include "reports/json/search_json.hpp"

#include "reports/json/json_parts.hpp"

namespace tickwise {
namespace {

void add_witness(JsonWriter& json, const Witness& witness) {
  add_outcome(json, witness.outcome);
  json.key("schedule").string(to_string(witness.schedule));
  json.key("seed").value(witness.seed ? Json(*witness.seed) : Json());
  json.key("lagMs").number(witness.lag.count());
}

void write_witness(JsonWriter& json, const std::optional<Witness>& witness) {
  if (!witness) return json.value(nullptr);
  json.object([&] { add_witness(json, *witness); });
}

void write_margin(JsonWriter& json, const std::optional<Margin>& margin) {
  if (!margin) return json.value(nullptr);
  if (margin->kind == Margin::Kind::guaranteed) return json.value({{"guaranteed", true}});
  json.object([&] {
    json.members(
        {{"guaranteed", false}, {"stallMs", margin->stall.count()}, {"exact", margin->kind == Margin::Kind::exact}});
    write_witness(json.key("witness"), margin->witness);
  });
}

Json race_json(const Race& race) {
  return {{"left", callback_json(race.left)},
          {"right", callback_json(race.right)},
          {"rule", rule_json(race.rule)},
          {"afterLines", race.after_lines}};
}

/// The members that say what was searched, and how far.
Json search_json(const Coverage& coverage, const Subject& subject) {
  const auto bound_json = [](const std::optional<Duration>& bound) {
    return bound ? milliseconds_json(*bound) : Json("any");
  };
  Json json{{"host", subject.setup.host.name}, {"complete", coverage.complete()}};
  if (!coverage.complete()) json["reason"] = gap_phrase(coverage, subject.file);
  json["slackMs"] = bound_json(subject.setup.bounds.slack);
  json["latencyMs"] = bound_json(subject.setup.bounds.latency);
  json["runs"] = coverage.runs;
  return json;
}

/// The members that say why a claim does not hold.
Json refutation_json(const CheckedClaim& checked) {
  Json json = Json::object();
  if (const auto& mismatch = checked.judgement.mismatch) {
    json["line"] = mismatch->line;
    json["possibleHere"] = mismatch->possible_here;
    json["exitCodesHere"] = mismatch->exit_codes_here;
    json["rule"] = rule_json(mismatch->rule);
  }
  if (checked.reversal) json["rule"] = rule_json(checked.reversal->mismatch.rule);
  return json;
}

/// Adds the member `otherHosts`, with `value_of` each of `others`, unless there are none.
void add_other_hosts(JsonWriter& json, const auto& others, const auto& value_of) {
  if (others.empty()) return;
  json.key("otherHosts").object([&] {
    for (const auto& other : others) json.key(other.host.name).value(value_of(other));
  });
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
  return json_object_line([&](JsonWriter& json) {
    json.members(search_json(exploration.coverage, subject));
    write_margin(json.key("margin"), exploration.margin);
    json.key("races").list([&] {
      for (const Race& race : exploration.races) json.value(race_json(race));
    });
    add_other_hosts(json, others, [](const OtherOrders& other) { return other.count; });
    std::size_t index = 0;
    json.key("orders").objects(exploration.orders, [&](const Witness& order) {
      add_witness(json, order);
      add_other_hosts(json, others, [&](const OtherOrders& other) -> bool { return other.gives[index]; });
      ++index;
    });
  });
}

std::string check_json(const CheckedClaim& checked, const Subject& subject) {
  const Judgement& judgement = checked.judgement;
  return json_object_line([&](JsonWriter& json) {
    json.key("verdict").string(to_string(judgement.verdict));
    json.members(search_json(judgement.coverage, subject));
    json.members(refutation_json(checked));
    write_margin(json.key("margin"), judgement.margin);
    if (judgement.race) json.key("race").value(race_json(*judgement.race));
    add_other_hosts(json, checked.opinions, [](const Opinion& opinion) { return to_string(opinion.verdict); });
    if (checked.typed) json.key("answer").value(std::get<PrintsExactly>(checked.claim).lines);
    write_witness(json.key("for"), judgement.for_claim);
    write_witness(json.key("against"), judgement.against_claim);
  });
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
