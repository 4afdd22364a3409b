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

/// Takes the next word or other character off `text`, even from inside a string or a comment.
std::string_view take_word(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  const auto size = static_cast<std::size_t>(std::ranges::find_if_not(text, is_word_character) - text.begin());
  const std::string_view word = text.substr(0, std::max<std::size_t>(size, 1));
  text.remove_prefix(word.size());
  return word;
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

bool is_large_number(std::string_view token) {
  if (std::isdigit(static_cast<unsigned char>(token.front())) == 0) return false;
  return token.size() >= 8 || token.find_first_of("eE") != nowhere;
}

/// At the end of a line, passes over the next ones for as long as they are plainly comments.
void skip_comment_lines(std::string_view& text) {
  while (text.starts_with('\n') || text.starts_with("\r\n")) {
    const std::string_view next = text.substr(std::min(text.find_first_not_of(blanks), text.size()));
    const std::string_view line = next.substr(0, next.find_first_of("\r\n"));
    const bool is_inside_block = (line == "*" || line == "/**" || line.starts_with("* ")) && line.find("*/") == nowhere;
    if (!line.starts_with("//") && !is_inside_block) return;
    text = next.substr(line.size());
  }
}

/// Whether the tokens that `next` gives have `for await`, `import()` or an async `yield*`. A slash may start a comment
/// between two words.
template <typename Next>
bool has_iteration_or_import(Next next) {
  bool has_async = false;
  bool delegates = false;
  std::string_view previous;
  for (std::string_view token; !(token = next()).empty(); previous = token) {
    if (previous == "for" && (token == "await" || token == "/")) return true;
    if (previous == "import" && (token == "(" || token == "/")) return true;
    has_async = has_async || token == "async";
    delegates = delegates || (previous == "yield" && (token == "*" || token == "/"));
  }
  return has_async && delegates;
}

/// A false alarm costs only a parse, so this does not trust Tokens to tell where a literal ends.
bool may_iterate_or_import(std::string_view text) {
  return has_iteration_or_import([&text] {
    skip_comment_lines(text);
    return take_word(text);
  });
}

/// Whether a `yield` comes between an `of` and the parenthesis that closes its loop's head.
bool loops_over_yield(std::string_view text) {
  if (text.find("yield") == nowhere) return false;
  int depth = 0;  // 0 outside such a head.
  Tokens tokens{text};
  for (std::string_view token; !(token = tokens.next()).empty();) {
    if (depth == 0) {
      depth = token == "of" ? 1 : 0;
    } else if (token == "yield") {
      return true;
    } else if (token == "(" || token == ")") {
      depth += token == "(" ? 1 : -1;
    }
  }
  return false;
}

/// Whether the text may have a busy-wait, a long count or a slow recursion. A miss costs only time and exactness, so
/// in a large file, which is slow to parse, the clock or the count must be in the loop's first tokens. In a file that
/// `is_parsed_anyway`, any loop counts.
bool may_only_take_time(std::string_view text, bool is_parsed_anyway) {
  constexpr std::size_t small_file_bytes = 20'000;
  constexpr int first_tokens = 12;
  const bool thorough = is_parsed_anyway || text.size() <= small_file_bytes;
  bool has_loop = false;
  bool is_slow = is_parsed_anyway;
  int since_loop = first_tokens;
  std::array<std::string_view, 4> before{};
  Tokens tokens{text};
  for (std::string_view token; !(token = tokens.next()).empty(); before = {before[1], before[2], before[3], token}) {
    const bool is_over_a_collection = token == "of" || token == "in" || before[1] == "await";
    const bool starts_loop = (token == "(" && before[3] == "while") || (before[0] == "for" && !is_over_a_collection);
    since_loop = starts_loop ? 0 : std::min(since_loop + 1, first_tokens);
    has_loop = has_loop || starts_loop;
    const bool is_clock = is_one_of(token, {"Date", "performance", "hrtime", "uptime"});
    if (is_clock || is_large_number(token) || (token == "*" && before[3] == "*")) {
      is_slow = is_slow || thorough || since_loop < first_tokens;
    }
    // As in "f(n - 1) + f(n - 2)".
    if (thorough && token == "+" && before[3] == ")" && is_one_of(before[2], {"1", "2"}) && before[1] == "-")
      return true;
  }
  return has_loop && is_slow;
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

bool iterates_or_imports(std::string_view text) {
  return has_iteration_or_import([tokens = Tokens{text}]() mutable { return tokens.next(); });
}

Mending mending_for(std::string_view text) {
  const bool must_parse = may_iterate_or_import(text) || loops_over_yield(text);
  if (may_only_take_time(text, must_parse)) return Mending::all;
  return must_parse ? Mending::syntax : Mending::none;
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
  if (first == "using" || has("await using "))
    return "; `using` declarations are not modelled, so write the try and finally out";
  if (first == "import" || first == "export") return "; if this is an ES module, name it .mjs or pass --as mjs";
  if (awaits || has("await ")) return "; await needs an async function or an ES module (a .mjs file, or --as mjs)";
  if (first == "<") return "; if this is a page, name it .html or pass --as html";
  return {};
}

}  // namespace tickwise
