#include "reports/teach/course_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "reports/teach/reasons.hpp"
#include "reports/teach/rules.hpp"
#include "reports/teach/sentences.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"
#include "sim/browser/rules.hpp"
#include "sim/node/rules.hpp"
#include "sim/script/script.hpp"

namespace tickwise {
namespace {

/// The reasons for one of a puzzle's orders, as a list. A lesson's code has no line numbers to refer to.
std::string worked_answer(const GeneratedPuzzle& puzzle) {
  const std::unique_ptr<Source> source = read_script({.name = "puzzle.js", .text = puzzle.code});
  const Study found = study(*source, {.host = puzzle.hosts.front()}, Seed{0}, {.details = false});
  const Cast cast = cast_of(found, 0, source->name(), LineNumbers::hidden);
  std::string text;
  for (const std::string& reason : Mistakes{cast, found.exploration.orders}.worked_answer())
    text += wrap(reason, 120, "  ").replace(0, 1, "-");
  return text;
}

std::string generated_section(const GeneratedPuzzle& puzzle, std::size_t number) {
  std::vector<std::string> places;
  for (const Host host : puzzle.hosts) places.push_back(host_phrase(host));
  const bool races = puzzle.orders.size() > 1;
  std::string text = fmt::format("\n## Puzzle {}: {}\n\nWhat {} this print {}?\n\n```js{}\n{}```\n\n", number,
                                 puzzle.topic, races ? "can" : "does", list_of(places, "or"),
                                 places.size() == 1 ? fmt::format(" {}", puzzle.hosts.front().name) : "", puzzle.code);
  text += "<details>\n<summary>Answer</summary>\n";
  for (const std::vector<std::string>& order : puzzle.orders) {
    text += races ? "\n```output possible\n" : "\n```output\n";
    for (const std::string& line : order) text += line + '\n';
    text += "```\n";
  }
  return text +
         fmt::format("\n{}\n\n{}\n</details>\n",
                     races ? "No other order is legal. In the usual one:" : "This order is guaranteed. Here is why:",
                     worked_answer(puzzle));
}

std::string rule_table(std::string_view heading, std::span<const Rule* const> rules) {
  std::string text = fmt::format("\n## {}\n\n| Name | Wording | Source |\n|---|---|---|\n", heading);
  for (const Rule* rule : rules) text += fmt::format("| `{}` | {} | {} |\n", rule->name, rule->wording, rule->source);
  return text;
}

}  // namespace

std::string rules_markdown() {
  return "# Rules\n\nVerdicts, explanations, quizzes and pages give their reasons by these names and in these words.\n"
         "`tickwise list --rules` prints this page.\n" +
         rule_table("Node", taught_node_rules()) + rule_table("Browsers", browser_rules());
}

std::string course_text(const std::vector<Puzzle>& puzzles, const Style& style) {
  std::size_t name_width = 0;
  std::size_t topic_width = 0;
  for (const Puzzle& puzzle : puzzles) {
    name_width = std::max(name_width, display_width(puzzle.name));
    topic_width = std::max(topic_width, display_width(puzzle.topic));
  }
  std::string text;
  std::string_view level;
  for (const Puzzle& puzzle : puzzles) {
    if (puzzle.level != level)
      text += fmt::format("{}{}\n", text.empty() ? "" : "\n", style.bold(printable(puzzle.level)));
    level = puzzle.level;
    text += fmt::format("  {}  {}  {}\n", style.accent(pad(printable(puzzle.name), name_width)),
                        style.dim(pad(printable(puzzle.topic), topic_width)), printable(puzzle.title));
  }
  return text + fmt::format("\n{}. A name works wherever a file does, as in: tickwise explain {}\n",
                            count_of(puzzles.size(), "puzzle"), shell_word(puzzles.front().name));
}

std::string generated_lesson(const std::vector<GeneratedPuzzle>& puzzles, const GenerateOptions& options) {
  std::string text = fmt::format("# Event-loop puzzles: level {}, seed {}\n", options.level, options.seed);
  for (std::size_t index = 0; index < puzzles.size(); ++index) text += generated_section(puzzles[index], index + 1);
  return text;
}

}  // namespace tickwise
