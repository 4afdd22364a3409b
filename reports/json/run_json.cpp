#include "reports/json/run_json.hpp"

#include "reports/json/json_parts.hpp"

namespace tickwise {
namespace {

std::string_view kind_name(TraceEvent::Kind kind) {
  using enum TraceEvent::Kind;
  switch (kind) {
    case queued: return "queued";
    case cancelled: return "cancelled";
    case started: return "started";
    case finished: return "finished";
    case printed: return "printed";
    case threw: return "threw";
    case phase: return "phase";
    case slept: return "slept";
    case raced: return "raced";
    case painted: return "painted";
    case noted: return "noted";
  }
  return {};
}

Json event_json(const TraceEvent& event) {
  Json json = Json::object();
  json["kind"] = kind_name(event.kind);
  json["timeMs"] = milliseconds_json(event.time);
  if (event.job != 0) json["job"] = event.job;
  if (event.kind == TraceEvent::Kind::queued || event.kind == TraceEvent::Kind::started) {
    json["queue"] = to_string(event.queue);
  }
  if (!event.text.empty()) json["text"] = event.text;
  if (!event.code.name.empty()) json["name"] = event.code.name;
  if (event.due) json["dueMs"] = milliseconds_json(*event.due);
  if (event.rule != nullptr) json["rule"] = event.rule->name;
  if (const Site& site = event.site.known() ? event.site : event.code.site; site.known())
    json["site"] = site_json(site);
  return json;
}

void add_side(JsonWriter& json, const Comparison::Side& side) {
  if (const auto& refusal = side.refusal) {
    json.members({{"host", side.host.name}, {"unsupported", refusal->cause()}, {"site", site_json(refusal->site())}});
    return;
  }
  add_outcome(json, side.outcome);
  Json rest{{"host", side.host.name}, {"hasOtherOrders", side.has_other_orders}};
  for (const Host& other : side.also_allows) rest["alsoAllows"].push_back(other.name);
  if (side.printer) {
    rest["callback"] = callback_json(side.printer);
    rest["rule"] = rule_json(side.rule);
  }
  json.members(rest);
}

}  // namespace

std::string run_json(const Outcome& outcome, Host host, const RunKey& key, const TracedRun* traced) {
  return json_object_line([&](JsonWriter& json) {
    const Seed* const seed = std::get_if<Seed>(&key);
    json.members({{"host", host.name}, {"seed", seed != nullptr ? Json(*seed) : Json()}});
    if (seed == nullptr) json.key("schedule").string(to_string(std::get<Schedule>(key)));
    add_outcome(json, outcome);
    json.key("timeMs").value(milliseconds_json(outcome.time));
    if (traced == nullptr) return;
    json.key("traceComplete").value(!traced->truncated);
    json.key("trace").list([&] {
      for (const TraceEvent& event : traced->trace) json.value(event_json(event));
    });
  });
}

std::string sweep_json(const Sweep& sweep, Host host) {
  return json_object_line([&](JsonWriter& json) {
    json.members({{"host", host.name}, {"complete", sweep.complete}, {"runs", sweep.runs}});
    json.key("orders").objects(sweep.orders, [&](const Sweep::Order& order) {
      add_outcome(json, order.outcome);
      json.members({{"count", order.count}, {"seed", order.seed}});
    });
  });
}

std::string compare_json(const Comparison& comparison) {
  const auto refused = [](const Comparison::Side& side) { return side.refusal.has_value(); };
  return json_object_line([&](JsonWriter& json) {
    json.members({{"seed", comparison.seed},
                  {"same", !comparison.difference && std::ranges::none_of(comparison.sides, refused)},
                  {"line", comparison.difference ? Json(*comparison.difference + 1) : Json()}});
    json.key("hosts").objects(comparison.sides, [&](const Comparison::Side& side) { add_side(json, side); });
  });
}

}  // namespace tickwise
