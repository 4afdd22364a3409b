#include "reports/json/conformance_json.hpp"

#include "reports/json/json_parts.hpp"

namespace tickwise {
namespace {

Json runtime_json(const RuntimeInfo& runtime, Host host) {
  Json json{{"host", host.name}, {"runtime", runtime.path.string()}, {"version", runtime.version}};
  if (!runtime.caveat.empty()) json["note"] = runtime.caveat;
  return json;
}

void add_real_order(JsonWriter& json, const Conformance::Order& order) {
  json.key("output").lines(order.outcome.output);
  json.members({{"exitCode", order.outcome.exit_code},
                {"count", order.count},
                {"standing", to_string(order.standing)},
                {"lagMs", order.witness ? Json(order.witness->lag.count()) : Json()},
                {"schedule", order.witness ? Json(to_string(order.witness->schedule)) : Json()}});
  if (!order.doubt.empty()) json.key("doubt").string(order.doubt);
  if (order.mismatch) json.members({{"line", order.mismatch->line}, {"possibleHere", order.mismatch->possible_here}});
}

}  // namespace

void write_conformance_json(TextOut& out, const Conformance& result, const RuntimeInfo& runtime, Host host) {
  const bool decided = !result.out_of_time && result.count(Standing::undecided) == 0;
  write_json_line(out, [&](JsonWriter& json) {
    json.members(runtime_json(runtime, host));
    json.key("conforms").value(result.count(Standing::outside) != 0 ? Json(false) : decided ? Json(true) : Json());
    json.members({{"runs", result.runs}, {"timedOut", result.out_of_time}, {"complete", result.coverage.complete()}});
    json.key("orders").objects(result.orders, [&](const Conformance::Order& order) { add_real_order(json, order); });
  });
}

void write_reproduction_json(TextOut& out, const Reproduction& result, const RuntimeInfo& runtime, Host host) {
  write_json_line(out, [&](JsonWriter& json) {
    json.members(runtime_json(runtime, host));
    json.members({{"reproduced", result.succeeded()}, {"attempts", result.attempts}});
    if (result.plan) json.members({{"plan", to_string(*result.plan)}});
    json.key("output").lines(result.last.output);
    json.key("exitCode").number(result.last.exit_code);
    json.key("wanted").lines(result.wanted.output);
  });
}

}  // namespace tickwise
