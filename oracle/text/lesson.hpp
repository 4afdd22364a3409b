#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "oracle/text/lesson_block.hpp"

namespace tickwise {

/// Finds the programs of a Markdown document, and what may be their answer keys.
[[nodiscard]] std::vector<LessonBlock> read_lesson(std::string_view markdown);

/// Whether a path ends in .md, .mdx or .markdown, in any letter case.
[[nodiscard]] bool is_lesson(const std::filesystem::path& path);

}  // namespace tickwise
