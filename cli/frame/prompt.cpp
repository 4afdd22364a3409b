#include "cli/frame/prompt.hpp"

#include <unistd.h>

#include <cstdio>

#include "cli/frame/terminal.hpp"
#include "oracle/text/words.hpp"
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

PastedSnippet ask_for_snippet(bool wants_guess) {
  std::size_t code_size = 0;
  std::string snippet;
  std::string_view prompt = "Paste the code, and end it with a line of --- or with Ctrl-D.\n";
  while (const std::optional<std::string> line = ask(prompt)) {
    prompt = {};
    const bool is_fence = without_blanks(*line).starts_with("```");
    if (without_blanks(*line) == "---" || (is_fence && !without_blanks(snippet).empty())) return {snippet};
    if (!is_fence) snippet += *line + '\n';
    if (line->find_first_of("(){};=`") != std::string::npos || without_blanks(*line).starts_with('/'))
      code_size = snippet.size();
    refuse_if_too_long(snippet);
  }
  const std::string_view rest = without_blanks(std::string_view{snippet}.substr(code_size));
  if (!wants_guess || isatty(STDIN_FILENO) != 0 || rest.empty() || rest.ends_with('>')) return {snippet};
  return {snippet.substr(0, code_size), std::string{rest}};
}

}  // namespace tickwise
