#include "oracle/course/collection.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <map>
#include "oracle/course/catalogue.hpp"
#include "oracle/course/outline.hpp"
#include "oracle/golden/discovery.hpp"
#include "oracle/input/reference.hpp"
#include "oracle/system/files.hpp"
#include "oracle/text/markdown.hpp"
#include "oracle/text/words.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

namespace fs = std::filesystem;

std::string title_of(std::string_view markdown, const fs::path& path) {
  std::optional<std::string> title;
  read_markdown(markdown, [&](const MarkdownBlock& block) {
    if (block.level == 1 && !title) title = block.text;
  });
  return title ? *title : fs::weakly_canonical(path).filename().string();
}

void add_lesson(const InputRequest& request, std::string_view markdown, Collection& collection) {
  for (const LessonBlock& block : read_lesson(markdown)) {
    try {
      Puzzle puzzle = make_puzzle(fmt::format("{}:{}", request.path, block.line), block_source(block, request));
      if (puzzle.title == fs::path{request.path}.filename()) {
        puzzle.title = block.heading.empty() ? fmt::format("{}:{}", puzzle.title, block.line) : block.heading;
      }
      puzzle.line = block.line;
      collection.puzzles.push_back(std::move(puzzle));
    } catch (const InputError& error) {
      collection.problems.emplace_back(error.what());
    }
  }
}

/// The programs and lessons that `tickwise test` finds in a folder.
std::vector<fs::path> programs_under(const InputRequest& folder) {
  std::vector<fs::path> files;
  for (const TestCase& test : find_tests({folder.path}, folder.max_bytes)) {
    const std::optional<LessonPlace> place = lesson_place(test.name);
    if (place || input_kind_of(test.name)) files.emplace_back(place ? place->path : test.name);
  }
  files.erase(std::unique(files.begin(), files.end()), files.end());
  return files;
}

void add_file(const InputRequest& request, Collection& collection) {
  try {
    const std::string text = read_text(request.path, request.max_bytes);
    if (is_lesson(request.path)) return add_lesson(request, text, collection);
    if (!has_part(text, written_page_mark))
      collection.puzzles.push_back(make_puzzle(request.path, load_source(request)));
  } catch (const InputError& error) {
    collection.problems.emplace_back(error.what());
  }
}

void add_folder(InputRequest request, Collection& collection) {
  const fs::path folder = request.path;
  const std::string readme = fs::exists(folder / outline_file) ? read_text(folder / outline_file) : "";
  collection.title = title_of(readme, folder);
  const std::vector<fs::path> files = programs_under(request);
  std::map<fs::path, std::string> unlisted;
  for (const fs::path& file : files) unlisted.emplace(file.lexically_normal(), file);
  for (const OutlineEntry& entry : read_outline(readme)) {
    const auto listed = unlisted.extract((folder / entry.file).lexically_normal());
    if (!listed) continue;
    request.path = listed.mapped();
    const std::size_t before = collection.puzzles.size();
    add_file(request, collection);
    if (collection.puzzles.size() == before) continue;
    collection.puzzles.back().level = entry.level;
    collection.puzzles.back().topic = entry.topic;
  }
  for (const fs::path& file : files) {
    request.path = file.string();
    if (unlisted.contains(file.lexically_normal())) add_file(request, collection);
  }
}

}  // namespace

Collection collect(const InputRequest& request) {
  if (request.path.empty()) return {.title = "The event loop in puzzles", .puzzles = catalogue()};
  Collection collection;
  std::error_code ignored;
  if (fs::is_directory(request.path, ignored)) {
    add_folder(request, collection);
  } else if (is_lesson(request.path) && !request.kind) {
    collection.lesson = read_text(request.path, request.max_bytes);
    collection.title = title_of(collection.lesson, request.path);
    add_lesson(request, collection.lesson, collection);
  } else {
    collection.single = true;
    collection.title = collection.puzzles.emplace_back(make_puzzle(request.path, load_source(request))).title;
  }
  if (!collection.puzzles.empty()) return collection;
  if (!collection.problems.empty()) throw InputError(collection.problems.front());
  throw InputError(Site{request.path}, "found no program here; expected scripts, scenarios or js code blocks");
}

}  // namespace tickwise
