#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tickwise {

/// The next line of standard input, without its line end, or nothing at the end. Only a terminal is shown the prompt.
[[nodiscard]] std::optional<std::string> ask(std::string_view prompt);

struct PastedSnippet {
  std::string code;
  std::optional<std::string> guess;
};

/// Reads pasted code, up to a line of "---", the end of its Markdown fence or the end of input. If `wants_guess`, piped
/// input with no such mark may end in a guess: the last lines, if they have none of the punctuation of code.
[[nodiscard]] PastedSnippet ask_for_snippet(bool wants_guess);

}  // namespace tickwise
