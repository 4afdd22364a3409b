#include "sim/script/source_text.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <initializer_list>
#include <set>
#include <utility>

#include "sim/script/tokens.hpp"

namespace tickwise {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

/// Whether a token is a string that names a package, which outside a page only Node can find.
bool is_bare_specifier(std::string_view token) {
  const bool is_string = token.size() > 2 && (token.starts_with('"') || token.starts_with('\''));
  return is_string && token[1] != '.' && token[1] != '/' && token.find(':') == nowhere;
}

bool is_browser_api(std::string_view name) {
  return is_one_of(name, {"document",
                          "window",
                          "requestAnimationFrame",
                          "requestIdleCallback",
                          "MutationObserver",
                          "ResizeObserver",
                          "IntersectionObserver",
                          "XMLHttpRequest",
                          "TaskController",
                          "scheduler",
                          "addEventListener",
                          "postMessage",
                          "alert",
                          "self",
                          "location",
                          "history",
                          "reportError",
                          "localStorage",
                          "Image",
                          "fetch"});
}

}  // namespace

Snippet snippet_of(std::string_view text) {
  const std::size_t start = text.find_first_not_of(blanks);
  if (start == nowhere || !is_one_of(text.substr(start, 3), {"```", "~~~"})) return {text};
  const std::size_t line_end = text.find('\n', start);
  if (line_end == nowhere) return {text};
  std::string_view code = text.substr(line_end + 1);
  const std::string_view trimmed = code.substr(0, code.find_last_not_of(blanks) + 1);
  if (trimmed.ends_with(text.substr(start, 3))) code = trimmed.substr(0, trimmed.find_last_not_of(text[start]) + 1);
  return {code, static_cast<std::uint32_t>(std::ranges::count(text.substr(0, line_end), '\n')) + 1};
}

bool needs_browser(std::string_view text) {
  std::set<std::string_view> used;
  std::set<std::string_view> own;
  Tokens tokens{text};
  std::string_view previous;
  for (std::string_view next = tokens.next(), token; !next.empty(); previous = token) {
    token = std::exchange(next, tokens.next());
    if (previous == ".") continue;
    if (token.substr(1).starts_with("node:")) return false;
    if (is_one_of(previous, {"import", "from"}) && is_bare_specifier(token)) return false;
    if (previous != "typeof" && is_one_of(token, {"require", "process", "setImmediate", "__filename", "Buffer"})) {
      return false;
    }
    if (!is_browser_api(token)) continue;
    // A name that is declared, assigned or tested for is not one that the program needs from its host.
    if (is_one_of(previous, {"const", "let", "var", "function", "class", "typeof"}) || next == "=") own.insert(token);
    if (next == "." || next == "(") used.insert(token);
  }
  return !std::ranges::includes(own, used);
}

std::vector<std::string> static_imports(std::string_view text) {
  std::vector<std::string> specifiers;
  Tokens tokens{text};
  for (std::string_view previous, token = tokens.next(); !token.empty();
       previous = std::exchange(token, tokens.next())) {
    const bool is_string = token.starts_with('"') || token.starts_with('\'');
    if (is_string && is_one_of(previous, {"import", "from"}))
      specifiers.emplace_back(token.substr(1, token.size() - 2));
  }
  return specifiers;
}

std::string syntax_hint(std::string_view message, std::string_view line) {
  if (message.ends_with("invalid UTF-8 sequence")) return "; save the file as UTF-8";
  const auto has = [line](std::string_view part) { return line.find(part) != nowhere; };
  if (has("\u2018") || has("\u2019") || has("\u201C") || has("\u201D")) {
    return "; this line has typographic quotes, so replace them with ' or \"";
  }
  if (has("&gt;") || has("&lt;") || has("&amp;") || has("&quot;")) {
    return "; this line has HTML escapes such as &gt;, so replace them with the characters that they stand for";
  }
  if (has("```")) return "; a code fence must wrap the whole input, so remove the text around it";
  Tokens tokens{line};
  std::string_view first = tokens.next();
  const bool awaits = first == "await";
  if (awaits) first = tokens.next();
  if (first == "import" || first == "export") return "; if this is an ES module, name it .mjs or pass --as mjs";
  if (awaits || has("await ")) return "; await needs an async function or an ES module (a .mjs file, or --as mjs)";
  if (first == "<") return "; if this is a page, name it .html or pass --as html";
  return {};
}

}  // namespace tickwise
