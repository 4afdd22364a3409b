#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tickwise {

/// The next line of standard input, without its line end, or nothing at the end. Only a terminal is shown the prompt.
[[nodiscard]] std::optional<std::string> ask(std::string_view prompt);

/// Reads pasted code, up to a line of "---", the end of its Markdown fence or the end of input.
[[nodiscard]] std::string ask_for_snippet();

}  // namespace tickwise
