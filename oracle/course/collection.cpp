#include "oracle/course/collection.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>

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

void add_lesson(const InputRequest& request, std::string markdown, Collection& collection) {
  const std::string title = title_of(markdown, request.path);
  const Lesson& lesson = collection.lessons.emplace_back(Lesson{request.path, title, std::move(markdown)});
  std::map<std::string, int> copies;
  for (const LessonBlock& block : read_lesson(lesson.text)) {
    if (block.unchecked) continue;
    try {
      Puzzle puzzle = make_puzzle(fmt::format("{}:{}", request.path, block.line), block_source(block, request));
      if (puzzle.title == fs::path{request.path}.filename()) {
        puzzle.title = block.heading.empty() ? title : block.heading;
        if (collection.is_folder && puzzle.title != title) puzzle.title.insert(0, title + ": ");
        if (const int copy = ++copies[puzzle.title]; copy > 1) puzzle.title += fmt::format(" ({})", copy);
      }
      puzzle.lesson = request.path;
      puzzle.heading = block.heading;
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

/// Whether a link of a folder's README leads to a lesson inside that folder.
bool is_own_lesson(const fs::path& folder, const fs::path& link) {
  std::error_code error;
  const fs::path inside = fs::relative(folder / link, folder, error);
  return is_lesson(link) && !error && !inside.empty() && *inside.begin() != ".." && fs::is_regular_file(folder / link);
}

void add_folder(InputRequest request, Collection& collection) {
  const fs::path folder = request.path;
  const fs::path readme_path = (folder / outline_file).lexically_normal();
  const std::string readme = fs::exists(readme_path) ? read_text(readme_path) : "";
  collection.title = title_of(readme, folder);
  collection.is_folder = true;
  const std::vector<fs::path> files = programs_under(request);
  std::map<fs::path, std::string> found;
  for (const fs::path& file : files) found.emplace(file.lexically_normal(), file);
  std::set<fs::path> added;
  const auto add = [&](const fs::path& file, const OutlineEntry& entry) {
    const fs::path path = file.lexically_normal();
    if (!added.insert(path).second) return;
    request.path = found.contains(path) ? found[path] : path.string();
    const std::size_t before = collection.puzzles.size();
    add_file(request, collection);
    for (Puzzle& puzzle : std::span{collection.puzzles}.subspan(before)) {
      puzzle.level = entry.level;
      puzzle.topic = entry.topic;
    }
  };
  // A README that only lists programs would give their answers away, so it is shown only if it leads to lessons.
  const std::vector<OutlineEntry> outline = read_outline(readme);
  const auto is_taught = [&](const OutlineEntry& entry) { return is_own_lesson(folder, entry.file); };
  if (found.contains(readme_path) || std::ranges::any_of(outline, is_taught)) add(readme_path, {});
  if (!collection.lessons.empty()) collection.lessons.front().is_index = true;
  for (const OutlineEntry& entry : outline) {
    if (found.contains((folder / entry.file).lexically_normal()) || is_taught(entry)) add(folder / entry.file, entry);
  }
  for (const fs::path& file : files) add(file, {});
}

}  // namespace

Collection collect(const InputRequest& request) {
  if (request.path.empty()) return {.title = "The event loop in puzzles", .puzzles = catalogue()};
  Collection collection;
  std::error_code ignored;
  if (fs::is_directory(request.path, ignored)) {
    add_folder(request, collection);
  } else if (is_lesson(request.path) && !request.kind) {
    add_lesson(request, read_text(request.path, request.max_bytes), collection);
    collection.lessons.front().is_index = true;
    collection.title = collection.lessons.front().title;
  } else {
    collection.single = true;
    collection.title = collection.puzzles.emplace_back(make_puzzle(request.path, load_source(request))).title;
  }
  if (!collection.puzzles.empty()) return collection;
  if (!collection.problems.empty()) throw InputError(collection.problems.front());
  throw InputError(Site{request.path}, "found no program here; expected scripts, scenarios or js code blocks");
}

}  // namespace tickwise
