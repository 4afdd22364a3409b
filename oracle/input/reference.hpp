#pragma once

#include <memory>

#include "oracle/input/load.hpp"
#include "oracle/text/lesson.hpp"

namespace tickwise {

struct LessonPlace {
  std::string path;
  std::optional<std::uint32_t> line;

  [[nodiscard]] bool covers(const LessonBlock& block) const {
    return !line || (block.line <= *line && *line <= block.last_line);
  }
};

/// Reads "lesson.md" or "lesson.md:LINE", and gives nothing for any other path. Throws an InputError for a bad LINE.
[[nodiscard]] std::optional<LessonPlace> lesson_place(const std::string& path);

/// The program in a block of the lesson at `lesson.path`. Its sites count in the lesson's lines.
[[nodiscard]] std::unique_ptr<Source> block_source(const LessonBlock& block, InputRequest lesson);

/// The program that `lesson.md:LINE` or the name of a built-in puzzle stands for. Null for any other path.
[[nodiscard]] std::unique_ptr<Source> load_referenced(const InputRequest& request);

}  // namespace tickwise
