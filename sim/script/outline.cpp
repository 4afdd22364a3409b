#include "sim/script/outline.hpp"

#include <fmt/core.h>

#include <vector>

#include "sim/core/utf8.hpp"
#include "sim/script/tokens.hpp"

namespace tickwise {
namespace {

/// A bracket that has not been closed yet.
struct Opening {
  const char* inside = nullptr;
  bool may_elide = false;  ///< Whether the text would still parse without its inside.
  bool has_work = false;   ///< Whether there is something to mend in it.
};

/// Elsewhere, Tokens may take a division for a regular expression, or the reverse.
bool surely_starts_operand(std::string_view previous) {
  return previous == "(" || previous == "," || previous == "=" || previous == ":";
}

/// A name can stand for arguments, parameters or a condition, but not for a loop's head or for text that is copied.
bool may_elide_parentheses(std::string_view previous) {
  return !previous.empty() && is_word_character(previous.back()) && previous != "for" && previous != "await" &&
         previous != "of";
}

bool is_for_the_mender(std::string_view previous, std::string_view token) {
  return (previous == "for" && token == "await") || token == "yield" || (previous == "import" && token == "(");
}

/// The outermost insides that can go, in order.
std::optional<std::vector<std::string_view>> insides_to_elide(std::string_view text) {
  std::vector<Opening> open;
  std::vector<std::string_view> elided;
  Tokens tokens{text};
  for (std::string_view token, previous; !(token = tokens.next()).empty(); previous = token) {
    if (token.starts_with('/') && !surely_starts_operand(previous)) return std::nullopt;
    if (!open.empty() && is_for_the_mender(previous, token)) open.back().has_work = true;
    if (token == "{" || token == "(") {
      open.push_back({.inside = token.data() + 1, .may_elide = token == "{" || may_elide_parentheses(previous)});
    } else if (token == "}" || token == ")") {
      if (open.empty()) return std::nullopt;
      const Opening opening = open.back();
      open.pop_back();
      const std::string_view inside{opening.inside, token.data()};
      if (opening.has_work && !open.empty()) open.back().has_work = true;
      // Only in ASCII does the parser count as many characters as there are bytes.
      if (opening.has_work || !opening.may_elide || previous == "(" || !is_ascii(inside)) continue;
      while (!elided.empty() && elided.back().data() > inside.data()) elided.pop_back();
      elided.push_back(inside);
    }
  }
  return elided;
}

}  // namespace

std::optional<std::string> outline_of(std::string_view text) {
  const auto insides = insides_to_elide(text);
  if (!insides) return std::nullopt;
  std::string outline{text};
  for (const std::string_view inside : *insides) {
    const auto offset = static_cast<std::size_t>(inside.data() - text.data());
    const std::string_view start = text[offset - 1] == '(' ? "_/*" : "/*";
    const std::string_view end = "*/";
    if (inside.size() < start.size() + end.size()) continue;
    outline.replace(offset, inside.size(), fmt::format("{:{}}{}", start, inside.size() - end.size(), end));
  }
  return outline;
}

}  // namespace tickwise
