#include "cli/frame/prompt.hpp"

#include <unistd.h>

#include <cstdio>

#include "cli/frame/terminal.hpp"
#include "oracle/lesson/words.hpp"
#include "sim/core/input_error.hpp"
#include "sim/core/limits.hpp"

namespace tickwise {
namespace {

void refuse_if_too_long(std::string_view typed) {
  if (typed.size() > mebibyte) throw InputError("a quiz takes at most 1 MiB of typed text; put the program in a file");
}

}  // namespace

// <iostream> would cost every command time at start-up.
std::optional<std::string> ask(std::string_view prompt) {
  const bool is_typed = isatty(STDIN_FILENO) != 0;
  if (is_typed) print(prompt);
  std::string line;
  int letter = 0;
  while ((letter = std::getchar()) != EOF && letter != '\n') {
    line += static_cast<char>(letter);
    refuse_if_too_long(line);
  }
  if (is_typed) std::clearerr(stdin);  // After Ctrl-D a terminal can be read again.
  if (line.starts_with("\uFEFF")) line.erase(0, std::string_view{"\uFEFF"}.size());
  if (line.ends_with('\r')) line.pop_back();
  return letter == EOF && line.empty() ? std::nullopt : std::optional{line};
}

std::string ask_for_snippet() {
  std::string snippet;
  std::string_view prompt = "Paste the code, and end it with a line of --- or with Ctrl-D.\n";
  while (const std::optional<std::string> line = ask(prompt)) {
    prompt = {};
    const bool is_fence = without_blanks(*line).starts_with("```");
    if (without_blanks(*line) == "---" || (is_fence && !without_blanks(snippet).empty())) break;
    if (!is_fence) snippet += *line + '\n';
    refuse_if_too_long(snippet);
  }
  return snippet;
}

}  // namespace tickwise
