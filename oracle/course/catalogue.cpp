#include "oracle/course/catalogue.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "oracle/course/embedded_file.hpp"
#include "oracle/course/outline.hpp"
#include "oracle/lesson/words.hpp"
#include "sim/core/input_error.hpp"
#include "sim/core/spelling.hpp"
#include "sim/scenario/scenario.hpp"
#include "sim/script/script.hpp"

namespace tickwise {

std::span<const EmbeddedFile> catalogue_files();

namespace {

std::string_view stem_of(std::string_view file) { return file.substr(0, file.find('.')); }

/// A built-in puzzle sees no files but itself, wherever it is run.
std::unique_ptr<Source> read_built_in(std::string_view file) {
  std::string text{embedded_text(catalogue_files(), file)};
  const std::optional<InputKind> kind = input_kind_of(file);
  if (kind == InputKind::json) return read_scenario(std::string{file}, std::move(text));
  ScriptInput input{.name = std::string{file}, .text = std::move(text), .path = std::string{file}};
  if (kind == InputKind::html) input.kind = ScriptKind::html;
  if (kind == InputKind::mjs) input.kind = ScriptKind::module;
  return read_script(std::move(input));
}

}  // namespace

std::vector<Puzzle> catalogue() {
  std::vector<Puzzle> puzzles;
  for (OutlineEntry& entry : read_outline(embedded_text(catalogue_files(), outline_file))) {
    if (!has_script_engine() && input_kind_of(entry.file) != InputKind::json) continue;
    Puzzle& puzzle = puzzles.emplace_back(make_puzzle(std::string{stem_of(entry.file)}, read_built_in(entry.file)));
    puzzle.level = std::move(entry.level);
    puzzle.topic = std::move(entry.topic);
  }
  return puzzles;
}

std::unique_ptr<Source> catalogue_source(std::string_view name) {
  for (const EmbeddedFile& file : catalogue_files()) {
    if (stem_of(file.name) == name && input_kind_of(file.name)) return read_built_in(file.name);
  }
  return nullptr;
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
