#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "oracle/text/lesson_block.hpp"

namespace tickwise {

/// Each comment of a program, as a key. Those on successive lines are one. `code` starts on line `first_line`.
[[nodiscard]] std::vector<AnswerKey> keys_in_comments(std::string_view code, std::uint32_t first_line);

[[nodiscard]] bool has_only_comments(std::string_view code);

/// A program without its comments, any of which may give the answer away. Those that say how it is run stay, and lines
/// keep their numbers.
[[nodiscard]] std::string without_comments(std::string_view code);

}  // namespace tickwise
