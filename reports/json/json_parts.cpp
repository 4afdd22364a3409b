#include "reports/json/json_parts.hpp"

#include "oracle/input/lines.hpp"

namespace tickwise {

std::string json_line(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'; }

std::string json_line(const Json& object, std::string_view key, std::size_t count,
                      const std::function<Json(std::size_t)>& item) {
  std::string line = json_line(object);
  line.replace(line.rfind('}'), std::string::npos, ",\"").append(key).append("\":[");
  for (std::size_t index = 0; index < count; ++index) {
    if (index != 0) line += ',';
    line += json_line(item(index));
    line.pop_back();
  }
  return line += "]}\n";
}

Json milliseconds_json(Duration span) {
  const auto whole = std::chrono::floor<std::chrono::milliseconds>(span);
  if (whole == span) return whole.count();
  return std::chrono::duration<double, std::milli>{span}.count();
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
  return {{"api", note->api},
          {"queue", to_string(note->queue)},
          {"name", note->code.name},
          {"site", site_json(note->site.known() ? note->site : note->code.site)},
          {"firstLine", note->first_line}};
}

std::string lines_json(std::string_view text) {
  if (text.empty()) return "[]";
  if (text.ends_with('\n')) text.remove_suffix(1);
  // One string, which is then cut at each escaped line end.
  const std::string whole = json_line(text);
  std::string list = "[";
  list.reserve(whole.size() + count_lines(text) + 1);
  for (std::size_t at = 0; at + 1 < whole.size(); ++at) {
    if (whole[at] != '\\') {
      list += whole[at];
    } else {
      list += whole[at + 1] == 'n' ? std::string_view{"\",\""} : std::string_view{whole}.substr(at, 2);
      ++at;
    }
  }
  return list += ']';
}

Json outcome_json(const Outcome& outcome) {
  Json json = Json::object();
  // An object copies its members whenever it grows, and `output` can be long.
  constexpr std::size_t room_for_keys = 16;
  json.get_ref<Json::object_t&>().reserve(room_for_keys);
  json["output"] = split_lines(outcome.output);
  json.update(ending_json(outcome));
  return json;
}

Json ending_json(const Outcome& outcome) {
  Json json = Json::object();
  json["end"] = to_string(outcome.end);
  json["exitCode"] = outcome.exit_code;
  if (!outcome.errors.empty()) json["error"] = outcome.errors.front().text;
  for (const Thrown& error : outcome.errors) {
    json["errors"].push_back({{"text", error.text}, {"site", site_json(error.site)}});
  }
  if (!outcome.diagnostics.empty()) json["stderr"] = split_lines(outcome.diagnostics);
  if (const auto& starvation = outcome.starvation) {
    json["starvation"] = {{"queue", to_string(starvation->queue)},
                          {"refiller", starvation->refiller.name},
                          {"site", site_json(starvation->refiller.site)},
                          {"waiting", starvation->waiting}};
  }
  if (!outcome.waits_for.empty()) json["waitsFor"] = outcome.waits_for;
  if (outcome.end == End::limit) json["limit"] = outcome.limit;
  return json;
}

}  // namespace tickwise
