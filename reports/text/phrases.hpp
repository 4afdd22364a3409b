#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/time.hpp"

namespace tickwise {

/// "1,024".
[[nodiscard]] std::string with_commas(std::uint64_t number);

/// "1 order" or "1,024 orders".
[[nodiscard]] std::string count_of(std::uint64_t count, std::string_view noun);

/// "a", "a or b", "a, b or c".
[[nodiscard]] std::string list_of(const std::vector<std::string>& items, std::string_view conjunction);

/// "5 ms" or "0.25 ms".
[[nodiscard]] std::string in_milliseconds(Duration span);

/// A program's line inside a sentence: in quotes, printable, and cut short if it is very long.
[[nodiscard]] std::string in_quotes(std::string_view line);

/// Text with its first letter in upper case.
[[nodiscard]] std::string capitalized(std::string text);

/// Text as one word of a shell command.
[[nodiscard]] std::string shell_word(std::string_view text);

}  // namespace tickwise
