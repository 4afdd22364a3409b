#pragma once

#include <optional>
#include <string>

#include "cli/frame/options.hpp"
#include "oracle/course/catalogue.hpp"
#include "oracle/course/collection.hpp"
#include "oracle/input/setup.hpp"
#include "oracle/search/search_options.hpp"

// What the teaching commands share.

namespace tickwise {

/// A path that stands for any number of puzzles, and which of them to keep.
struct CourseRequest {
  std::optional<std::string> path;
  InputRequest input;
  Selection selection;
};

/// PATH, `--topic`, `--level`, `--as` and `--root`.
void declare_course(Options& options, CourseRequest& request);

/// Says on standard error which programs could not be read.
[[nodiscard]] Collection load_course(CourseRequest request);

/// The bounds and limits of a command that makes a Study. `search` starts as `brief_search()`.
void declare_study(Options& options, Overrides& overrides, InputRequest& input, SearchOptions& search);

void note_left_out(std::string_view problem);

}  // namespace tickwise
