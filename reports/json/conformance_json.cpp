#include "reports/json/conformance_json.hpp"

#include "reports/json/json_parts.hpp"

namespace tickwise {
namespace {

Json runtime_json(const RuntimeInfo& runtime, Host host) {
  Json json{{"host", host.name}, {"runtime", runtime.path.string()}, {"version", runtime.version}};
  if (!runtime.caveat.empty()) json["note"] = runtime.caveat;
  return json;
}

Json real_order_json(const Conformance::Order& order) {
  Json json{{"output", split_lines(order.outcome.output)},
            {"exitCode", order.outcome.exit_code},
            {"count", order.count},
            {"standing", to_string(order.standing)},
            {"lagMs", order.witness ? Json(order.witness->lag.count()) : Json()},
            {"schedule", order.witness ? Json(to_string(order.witness->schedule)) : Json()}};
  if (!order.doubt.empty()) json["doubt"] = order.doubt;
  if (order.mismatch) {
    json["line"] = order.mismatch->line;
    json["possibleHere"] = order.mismatch->possible_here;
  }
  return json;
}

}  // namespace

std::string conformance_json(const Conformance& result, const RuntimeInfo& runtime, Host host) {
  Json json = runtime_json(runtime, host);
  const bool decided = !result.out_of_time && result.count(Standing::undecided) == 0;
  json["conforms"] = result.count(Standing::outside) != 0 ? Json(false) : decided ? Json(true) : Json();
  json["runs"] = result.runs;
  json["timedOut"] = result.out_of_time;
  json["complete"] = result.coverage.complete();
  json["orders"] = Json::array();
  for (const Conformance::Order& order : result.orders) json["orders"].push_back(real_order_json(order));
  return json_line(json);
}

std::string reproduction_json(const Reproduction& result, const RuntimeInfo& runtime, Host host) {
  Json json = runtime_json(runtime, host);
  json["reproduced"] = result.succeeded();
  json["attempts"] = result.attempts;
  json["output"] = split_lines(result.last.output);
  json["exitCode"] = result.last.exit_code;
  json["wanted"] = split_lines(result.wanted.output);
  return json_line(json);
}

}  // namespace tickwise
