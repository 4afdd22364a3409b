#include "reports/teach/teach_json.hpp"

#include "reports/json/json_parts.hpp"
#include "reports/teach/rules.hpp"
#include "reports/teach/story.hpp"
#include "sim/browser/rules.hpp"

namespace tickwise {
namespace {

Json host_names_json(const std::vector<Host>& hosts) {
  Json names = Json::array();
  for (const Host host : hosts) names.push_back(host.name);
  return names;
}

void add_step(JsonWriter& json, const Story::Step& step, const Cast& cast) {
  json.key("timeMs").value(milliseconds_json(step.time));
  json.key("text").string(step.whole_text());
  if (step.line != 0) json.key("line").number(step.line);
  if (step.job != Cast::none) json.key("queue").string(to_string(cast.jobs[step.job].note.queue));
  if (step.rule != nullptr) json.key("rule").value(rule_json(step.rule));
}

}  // namespace

void write_story_json(TextOut& out, const Study& study, std::string_view file) {
  write_json_line(out, [&](JsonWriter& json) {
    json.key("host").string(study.setup.host.name);
    add_outcome(json, study.runs.front().traced.outcome);
    json.members({{"orders", study.exploration.orders.size()}, {"complete", study.exploration.coverage.complete()}});
    json.key("steps").list([&] {
      tell_first_run(study, file, [&](const Story::Step& step, const Cast& cast) {
        json.object([&] { add_step(json, step, cast); });
      });
    });
  });
}

std::string precedence_json(const Precedence& precedence, Host host) {
  const std::optional<Witness>& against = precedence.judgement.against_claim;
  return json_line({{"host", host.name},
                    {"earlier", precedence.lines.earlier},
                    {"later", precedence.lines.later},
                    {"reasons", precedence.reason.sentences},
                    {"rule", rule_json(precedence.reason.rule)},
                    {"verdict", to_string(precedence.judgement.verdict)},
                    {"against", against ? Json(to_string(against->schedule)) : Json()}});
}

std::string rules_json() {
  Json families;
  for (const Rule* rule : taught_node_rules()) families["node"].push_back(rule_json(rule));
  for (const Rule* rule : browser_rules()) families["browser"].push_back(rule_json(rule));
  return json_line(families);
}

std::string puzzles_json(const std::vector<Puzzle>& puzzles) {
  Json list = Json::array();
  for (const Puzzle& puzzle : puzzles) {
    list.push_back({{"name", puzzle.name},
                    {"title", puzzle.title},
                    {"description", puzzle.description},
                    {"level", puzzle.level},
                    {"topic", puzzle.topic},
                    {"hosts", host_names_json(puzzle.source->settings().hosts)},
                    {"file", puzzle.source->name()},
                    {"source", puzzle.source->text()}});
  }
  return json_line({{"puzzles", std::move(list)}});
}

std::string generated_json(const std::vector<GeneratedPuzzle>& puzzles, const GenerateOptions& options) {
  Json list = Json::array();
  for (const GeneratedPuzzle& puzzle : puzzles) {
    list.push_back({{"topic", puzzle.topic},
                    {"hosts", host_names_json(puzzle.hosts)},
                    {"source", puzzle.code},
                    {"orders", puzzle.orders}});
  }
  return json_line({{"seed", options.seed}, {"level", options.level}, {"puzzles", std::move(list)}});
}

}  // namespace tickwise
