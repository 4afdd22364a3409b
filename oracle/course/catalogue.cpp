#include "oracle/course/catalogue.hpp"

#include <fmt/core.h>

#include "oracle/course/outline.hpp"
#include "oracle/input/built_in.hpp"
#include "oracle/text/lesson.hpp"
#include "oracle/text/words.hpp"
#include "sim/core/input_error.hpp"
#include "sim/core/spelling.hpp"
#include "sim/script/script.hpp"

namespace tickwise {

std::vector<Puzzle> catalogue() {
  std::vector<Puzzle> puzzles;
  for (OutlineEntry& entry : read_outline(built_in_text(outline_file))) {
    if (is_lesson(entry.file)) continue;
    if (!has_script_engine() && input_kind_of(entry.file) != InputKind::json) continue;
    const std::string name{built_in_name(entry.file)};
    Puzzle& puzzle = puzzles.emplace_back(make_puzzle(name, built_in_source(name)));
    puzzle.level = std::move(entry.level);
    puzzle.topic = std::move(entry.topic);
  }
  return puzzles;
}

std::string_view topic_named(std::string_view typed, const std::vector<std::string_view>& known) {
  std::string names;
  for (const std::string_view topic : known) {
    if (lower_words(topic) == lower_words(typed)) return topic;
    names += fmt::format("{}{}", names.empty() ? "" : ", ", topic);
  }
  if (known.empty()) throw InputError("these puzzles have no topics; leave out --topic");
  throw InputError(fmt::format("unknown topic \"{}\"{}\nThe topics are {}.", typed, did_you_mean(typed, known), names));
}

std::vector<Puzzle> select_puzzles(std::vector<Puzzle> puzzles, const Selection& selection) {
  std::vector<std::string_view> topics;
  std::vector<std::string_view> levels;
  const auto note = [](std::vector<std::string_view>& names, std::string_view name) {
    if (!name.empty() && std::ranges::find(names, name) == names.end()) names.push_back(name);
  };
  for (const Puzzle& puzzle : puzzles) {
    note(topics, puzzle.topic);
    note(levels, puzzle.level);
  }
  if (selection.level > levels.size()) {
    throw InputError(fmt::format("there is no level {} among these puzzles; leave out --level", selection.level));
  }
  const std::string topic{selection.topic.empty() ? "" : topic_named(selection.topic, topics)};
  const std::string level{selection.level == 0 ? "" : levels[selection.level - 1]};
  std::erase_if(puzzles, [&](const Puzzle& puzzle) {
    return (!topic.empty() && puzzle.topic != topic) || (!level.empty() && puzzle.level != level);
  });
  if (puzzles.empty()) throw InputError("no puzzle has that topic at that level; see \"tickwise list\"");
  return puzzles;
}

}  // namespace tickwise
