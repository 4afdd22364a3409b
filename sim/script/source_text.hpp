#pragma once

// What can be told of a program from its text, without a parser.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tickwise {

struct Snippet {
  std::string_view text;
  std::uint32_t lines_before = 0;
};

/// The code inside a Markdown fence that wraps the whole text; else the text.
[[nodiscard]] Snippet snippet_of(std::string_view text);

/// Whether the text names an API that only browsers have, and none that only Node has.
[[nodiscard]] bool needs_browser(std::string_view text);

/// The specifiers of a module's `import` and `export` declarations, as they are written.
[[nodiscard]] std::vector<std::string> static_imports(std::string_view text);

/// What is probably wrong with a line that has the syntax error `message`, as "; ..."; or nothing.
[[nodiscard]] std::string syntax_hint(std::string_view message, std::string_view line);

}  // namespace tickwise
