#include "cli/frame/course_options.hpp"

#include <fmt/core.h>

#include "cli/frame/shared_options.hpp"
#include "cli/frame/terminal.hpp"
#include "oracle/system/files.hpp"
#include "oracle/text/words.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {

void declare_course(Options& options, CourseRequest& request) {
  options.optional_argument("PATH", request.path,
                            "A program, a lesson, a folder or a puzzle's name (default: the catalogue)");
  options.value("--topic", "TOPIC", "Only the puzzles on this topic; \"tickwise list\" shows them",
                [&request](const std::string& typed) { request.selection.topic = typed; });
  options.number("--level", request.selection.level, "Only the puzzles of this level, from 1 to 4", 1);
  declare_reading(options, request.input);
}

Collection load_course(CourseRequest request) {
  request.input.path = request.path.value_or("");
  Collection collection = collect(request.input);
  for (const std::string& problem : collection.problems) note_left_out(problem);
  collection.puzzles = select_puzzles(std::move(collection.puzzles), request.selection);
  return collection;
}

void declare_study(Options& options, Overrides& overrides, InputRequest& input, SearchOptions& search) {
  declare_bounds(options, overrides);
  declare_limits(options, overrides, input);
  declare_search_limits(options, search,
                        {"Real time for one search (default 2000)", "Orders that one search lists (default 1000)"});
}

void note_left_out(std::string_view problem) { print(fmt::format("left out: {}\n", problem), Stream::error); }

void prepare_page_folder(const std::filesystem::path& folder, const std::vector<std::string>& names) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw InputError(Site{folder.string()}, "cannot make this folder: " + error.message());
  for (const std::string& name : names) {
    const std::filesystem::path file = folder / name;
    if (!std::filesystem::exists(file) || has_part(read_file(file, SIZE_MAX / 2), written_page_mark)) continue;
    throw InputError(Site{file.string()},
                     "Tickwise did not write this file and will not replace it; choose another folder");
  }
}

}  // namespace tickwise
