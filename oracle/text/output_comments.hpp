#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "oracle/text/lesson.hpp"

namespace tickwise {

/// The answer key that a program's `// Output:` comments give. `first_line` is the line on which `code` starts.
[[nodiscard]] std::optional<AnswerKey> key_in_comments(std::string_view code, std::uint32_t first_line);

/// The same, for a block that has nothing but such comments.
[[nodiscard]] std::optional<AnswerKey> key_of_comments_alone(std::string_view code, std::uint32_t first_line);

/// A program with those comments blanked out, for a quiz. Lines keep their numbers.
[[nodiscard]] std::string without_output_comments(std::string_view code);

}  // namespace tickwise
