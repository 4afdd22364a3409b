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
    case warned: return "warned";
    case promised: return "promised";
    case awaited: return "awaited";
    case adopted: return "adopted";
    case settled: return "settled";
  }
  return {};
}

void add_event(JsonWriter& json, const Trace::Event& event) {
  json.key("kind").string(kind_name(event.kind));
  json.key("timeMs").value(milliseconds_json(event.time));
  if (event.job != 0) json.key("job").number(event.job);
  if (event.kind == TraceEvent::Kind::queued || event.kind == TraceEvent::Kind::started) {
    json.key("queue").string(to_string(event.queue));
  }
  if (!event.text->empty()) json.key("text").string(*event.text);
  if (!event.code->name->empty()) json.key("name").string(*event.code->name);
  if (event.due) json.key("dueMs").value(milliseconds_json(*event.due));
  if (event.rule != nullptr) json.key("rule").string(event.rule->name);
  if (const Trace::Frame& place = event.place->line != 0 ? *event.place : *event.code; place.line != 0)
    json.key("site").value(site_json(place.site()));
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

void write_run_json(TextOut& out, const Outcome& outcome, Host host, const RunKey& key, const TracedRun* traced) {
  write_json_line(out, [&](JsonWriter& json) {
    const Seed* const seed = std::get_if<Seed>(&key);
    json.members({{"host", host.name}, {"seed", seed != nullptr ? Json(*seed) : Json()}});
    if (seed == nullptr) json.key("schedule").string(to_string(std::get<Schedule>(key)));
    add_outcome(json, outcome);
    json.key("timeMs").value(milliseconds_json(outcome.time));
    if (traced == nullptr) return;
    json.key("traceComplete").value(!traced->truncated);
    json.key("trace").objects(traced->trace, [&](const Trace::Event& event) { add_event(json, event); });
  });
}

void write_sweep_json(TextOut& out, const Sweep& sweep, Host host) {
  write_json_line(out, [&](JsonWriter& json) {
    json.members({{"host", host.name}, {"complete", sweep.complete}, {"runs", sweep.runs}});
    json.key("orders").objects(sweep.orders, [&](const Sweep::Order& order) {
      add_outcome(json, order.outcome);
      json.members({{"count", order.count}, {"seed", order.seed}});
    });
  });
}

void write_compare_json(TextOut& out, const Comparison& comparison) {
  const auto refused = [](const Comparison::Side& side) { return side.refusal.has_value(); };
  write_json_line(out, [&](JsonWriter& json) {
    json.members({{"seed", comparison.seed},
                  {"same", !comparison.difference && std::ranges::none_of(comparison.sides, refused)},
                  {"line", comparison.difference ? Json(*comparison.difference + 1) : Json()}});
    json.key("hosts").objects(comparison.sides, [&](const Comparison::Side& side) { add_side(json, side); });
  });
}

}  // namespace tickwise
