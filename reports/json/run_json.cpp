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

Json side_json(const Comparison::Side& side) {
  if (side.refusal) {
    return {
        {"host", side.host.name}, {"unsupported", side.refusal->cause()}, {"site", site_json(side.refusal->site())}};
  }
  Json json = outcome_json(side.outcome);
  json["host"] = side.host.name;
  json["hasOtherOrders"] = side.has_other_orders;
  for (const Host& other : side.also_allows) json["alsoAllows"].push_back(other.name);
  if (side.printer) {
    json["callback"] = callback_json(side.printer);
    json["rule"] = rule_json(side.rule);
  }
  return json;
}

}  // namespace

std::string run_json(const Outcome& outcome, Host host, const RunKey& key, const TracedRun* traced) {
  const Seed* const seed = std::get_if<Seed>(&key);
  Json start{{"host", host.name}, {"seed", seed != nullptr ? Json(*seed) : Json()}};
  if (seed == nullptr) start["schedule"] = to_string(std::get<Schedule>(key));
  Json end = ending_json(outcome);
  end["timeMs"] = milliseconds_json(outcome.time);
  if (traced != nullptr) end["traceComplete"] = !traced->truncated;

  const auto event = [&](std::size_t index) { return event_json(traced->trace[index]); };
  const std::string rest = traced != nullptr ? json_line(end, "trace", traced->trace.size(), event) : json_line(end);
  std::string line = json_line(start);
  line.replace(line.rfind('}'), std::string::npos, R"(,"output":)");
  return std::move(line.append(lines_json(outcome.output)).append(",").append(rest, 1));
}

std::string sweep_json(const Sweep& sweep, Host host) {
  const Json json{{"host", host.name}, {"complete", sweep.complete}, {"runs", sweep.runs}};
  return json_line(json, "orders", sweep.orders.size(), [&](std::size_t index) {
    Json order = outcome_json(sweep.orders[index].outcome);
    order["count"] = sweep.orders[index].count;
    order["seed"] = sweep.orders[index].seed;
    return order;
  });
}

std::string compare_json(const Comparison& comparison) {
  const auto refused = [](const Comparison::Side& side) { return side.refusal.has_value(); };
  Json json{{"seed", comparison.seed},
            {"same", !comparison.difference && std::ranges::none_of(comparison.sides, refused)},
            {"line", comparison.difference ? Json(*comparison.difference + 1) : Json()}};
  for (const Comparison::Side& side : comparison.sides) json["hosts"].push_back(side_json(side));
  return json_line(json);
}

}  // namespace tickwise
