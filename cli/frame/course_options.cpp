#include "cli/frame/course_options.hpp"

#include <fmt/core.h>

#include "cli/frame/shared_options.hpp"
#include "cli/frame/terminal.hpp"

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

}  // namespace tickwise
