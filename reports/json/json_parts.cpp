#include "reports/json/json_parts.hpp"

namespace tickwise {

Json milliseconds_json(Duration span) {
  const auto whole = std::chrono::floor<std::chrono::milliseconds>(span);
  if (whole == span) return whole.count();
  return to_milliseconds(span);
}

Json site_json(const Site& site) {
  if (!site.known()) return nullptr;
  return {{"file", site.file}, {"line", site.line}, {"column", site.column}};
}

Json rule_json(const Rule* rule) {
  if (rule == nullptr) return nullptr;
  return {{"name", rule->name}, {"wording", rule->wording}, {"source", rule->source}};
}

Json callback_json(const std::optional<JobNote>& note) {
  if (!note) return nullptr;
  Json json{{"api", note->api},
            {"queue", to_string(note->queue)},
            {"name", note->code.name},
            {"site", site_json(note->site.known() ? note->site : note->code.site)},
            {"firstLine", note->first_line}};
  if (!note->package.empty()) json["package"] = note->package;
  if (note->via.known()) json["via"] = site_json(note->via);
  if (note->caller.known()) json["caller"] = site_json(note->caller);
  if (note->ordinal != 0) json["nth"] = note->ordinal;
  return json;
}

void add_outcome(JsonWriter& json, const Outcome& outcome) {
  json.key("output").lines(outcome.output);
  json.key("end").string(to_string(outcome.end));
  json.key("exitCode").number(outcome.exit_code);
  if (!outcome.errors.empty()) {
    json.key("error").string(outcome.errors.front().text);
    json.key("errors").list([&] {
      for (const Thrown& error : outcome.errors) json.value({{"text", error.text}, {"site", site_json(error.site)}});
    });
  }
  if (!outcome.diagnostics.empty()) json.key("stderr").lines(outcome.diagnostics);
  if (const auto& starvation = outcome.starvation) {
    json.key("starvation")
        .value({{"queue", to_string(starvation->queue)},
                {"refiller", starvation->refiller.name},
                {"site", site_json(starvation->refiller.site)},
                {"waiting", starvation->waiting}});
  }
  if (!outcome.waits_for.empty()) json.key("waitsFor").string(outcome.waits_for);
  if (outcome.end == End::limit) json.key("limit").string(outcome.limit);
}

}  // namespace tickwise
