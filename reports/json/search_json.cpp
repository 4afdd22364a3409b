#include "reports/json/search_json.hpp"

#include "reports/json/json_parts.hpp"
#include "reports/text/cause_text.hpp"
#include "reports/text/test_verdicts_text.hpp"

namespace tickwise {
namespace {

void add_witness(JsonWriter& json, const Witness& witness) {
  add_outcome(json, witness.outcome);
  json.key("schedule").string(witness.has_schedule() ? to_string(witness.schedule) : "");
  json.key("seed").value(witness.seed ? Json(*witness.seed) : Json());
  json.key("lagMs").number(witness.lag.count());
  if (const std::optional<Pause>& pause = witness.pause) {
    json.key("pause").value(
        {{"of", pause->of_request ? "request" : "process"}, {"ms", pause->length.count()}, {"least", pause->is_least}});
  }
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

std::string_view kind_of_departure(const DepartureNote& departure) {
  switch (departure.kind) {
    case Place::Kind::work: return "process";
    case Place::Kind::arrival: return "request";
    case Place::Kind::tie: return "tie";
    case Place::Kind::choice: return "choice";
    case Place::Kind::random: break;
  }
  return "random";
}

Json cause_json(const Cause& cause, bool usually_holds) {
  Json departures = Json::array();
  for (const DepartureNote& departure : cause.departures) {
    departures.push_back({{"of", kind_of_departure(departure)},
                          {"ms", milliseconds_json(departure.by)},
                          {"callback", callback_json(departure.job)},
                          {"text", departure_phrase(departure, cause)}});
  }
  Json json{{"of", usually_holds ? "against" : "for"}, {"departures", departures}, {"minimal", cause.is_minimal}};
  if (const std::optional<Overtaking>& pair = cause.overtaking) {
    json["ahead"] = callback_json(pair->ahead);
    json["behind"] = callback_json(pair->behind);
    if (!pair->path.empty()) json["path"] = pair->path;
  }
  return json;
}

void add_test(JsonWriter& json, const TestVerdict& test, const Subject& subject) {
  json.members({{"name", test.usual.name}, {"verdict", verdict_word(test)}, {"site", site_json(test.usual.site)}});
  if (!test.coverage.complete()) json.key("reason").string(gap_phrase(test.coverage, subject.file));
  if (const std::optional<std::string> error = test.error()) json.key("error").string(*error);
  if (test.failure && test.failure->has_schedule()) json.key("schedule").string(to_string(test.failure->schedule));
  if (test.cause) json.key("cause").value(cause_json(*test.cause, test.failure.has_value()));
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
  if (subject.setup.bounds.pause > Duration::zero()) json["pauseMs"] = milliseconds_json(subject.setup.bounds.pause);
  if (subject.setup.limits.until) json["untilMs"] = milliseconds_json(*subject.setup.limits.until);
  if (coverage.omissions.skipped_tests != 0) json["skippedTests"] = coverage.omissions.skipped_tests;
  if (!coverage.omissions.unset_variables.empty()) json["unsetVariables"] = coverage.omissions.unset_variables;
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

void write_recorded(JsonWriter& json, const std::vector<RecordedOrder>& orders) {
  json.objects(orders, [&](const RecordedOrder& order) {
    json.key("output").lines(order.lines.text());
    json.key("exitCode").number(order.exit_code);
  });
}

void add_result(JsonWriter& json, const TestResult& result, const TestRun& run) {
  json.members({{"name", result.name}, {"status", to_string(result.status)}});
  json.key("findings").objects(result.findings, [&](const Finding& finding) {
    json.members({{"message", finding.message},
                  {"host", finding.setup ? Json(finding.setup->host.name) : Json()},
                  {"site", site_json(finding.site)}});
    write_recorded(json.key("lost"), finding.lost);
    write_recorded(json.key("gained"), finding.gained);
    json.key("text").string(finding_text(finding, result, run, Style{}));
  });
}

}  // namespace

void write_explore_json(TextOut& out, const Exploration& exploration, const std::vector<OtherOrders>& others,
                        const Subject& subject) {
  write_json_line(out, [&](JsonWriter& json) {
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

void write_check_json(TextOut& out, const CheckedClaim& checked, const Subject& subject) {
  const Judgement& judgement = checked.judgement;
  write_json_line(out, [&](JsonWriter& json) {
    json.key("verdict").string(to_string(judgement.verdict));
    json.members(search_json(judgement.coverage, subject));
    json.members(refutation_json(checked));
    write_margin(json.key("margin"), judgement.margin);
    if (judgement.race) json.key("race").value(race_json(*judgement.race));
    if (judgement.cause) json.key("cause").value(cause_json(*judgement.cause, judgement.usually_holds));
    if (!judgement.tests.empty())
      json.key("tests").objects(judgement.tests, [&](const TestVerdict& test) { add_test(json, test, subject); });
    add_other_hosts(json, checked.opinions, [](const Opinion& opinion) { return to_string(opinion.verdict); });
    if (checked.typed) json.key("answer").lines(std::get<PrintsExactly>(checked.claim).lines.text());
    write_witness(json.key("for"), judgement.for_claim);
    write_witness(json.key("against"), judgement.against_claim);
  });
}

void write_test_json(TextOut& out, const TestRun& run) {
  using enum TestStatus;
  write_json_line(out, [&](JsonWriter& json) {
    for (const TestStatus status : {passed, updated, failed, broken, unfinished, skipped}) {
      json.key(to_string(status)).value(run.count(status));
    }
    json.key("notRun").value(run.not_run);
    if (const TestRun::Blocks blocks = run.blocks(); blocks.found != 0) {
      json.key("blocks").value({{"found", blocks.found}, {"withKey", blocks.with_key}, {"checked", blocks.checked}});
    }
    json.key("tests").objects(run.results, [&](const TestResult& result) { add_result(json, result, run); });
  });
}

}  // namespace tickwise
