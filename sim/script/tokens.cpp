#include "sim/script/tokens.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace tickwise {
namespace {

constexpr std::string_view line_ends = "\r\n";

/// Whether a slash after this token starts a regular expression.
bool expects_operand(std::string_view token) {
  constexpr std::array<std::string_view, 13> keywords{
      "return", "typeof", "instanceof", "in", "of", "new", "delete", "void", "throw", "case", "else", "yield", "await"};
  if (token.empty() || token.ends_with("${")) return true;
  if (token.size() > 1 || is_word_character(token[0])) return std::ranges::find(keywords, token) != keywords.end();
  return std::string_view{")]}"}.find(token[0]) == std::string_view::npos;
}

/// One that is not closed ends with its line.
std::size_t size_of_string(std::string_view text) {
  std::size_t at = 1;
  for (; at < text.size() && line_ends.find(text[at]) == std::string_view::npos; ++at) {
    if (text[at] == text[0]) return at + 1;
    if (text[at] == '\\') at += text.substr(at + 1).starts_with("\r\n") ? 2 : 1;
  }
  return at;
}

/// One that is not closed ends with its line.
std::size_t size_of_regular_expression(std::string_view text) {
  bool in_class = false;
  std::size_t at = 1;
  for (; at < text.size() && line_ends.find(text[at]) == std::string_view::npos; ++at) {
    if (text[at] == '/' && !in_class) return at + 1;
    if (text[at] == '[' || text[at] == ']') in_class = text[at] == '[';
    if (text[at] == '\\') ++at;
  }
  return at;
}

std::string_view take_front(std::string_view& text, std::size_t size) {
  const std::string_view front = text.substr(0, size);
  text.remove_prefix(front.size());
  return front;
}

}  // namespace

bool is_word_character(char character) {
  const auto byte = static_cast<unsigned char>(character);
  return std::isalnum(byte) != 0 || character == '_' || character == '$';
}

std::string_view Tokens::next() {
  while (!take_comment().empty()) {
  }
  return take_code();
}

std::string_view Tokens::next_comment() {
  std::string_view comment;
  while ((comment = take_comment()).empty() && !rest_.empty()) take_code();
  return comment;
}

std::string_view Tokens::take_comment() {
  take_front(rest_, rest_.find_first_not_of(blanks));
  if (rest_.starts_with("/*")) return take_front(rest_, std::min(rest_.find("*/", 2), rest_.size()) + 2);
  const bool fills_line = rest_.starts_with("//") || rest_.starts_with("<!--") || rest_.starts_with("#!");
  return take_front(rest_, fills_line ? rest_.find_first_of(line_ends) : 0);
}

std::string_view Tokens::take_code() { return previous_ = take_front(rest_, rest_.empty() ? 0 : size_of_code()); }

std::size_t Tokens::size_of_code() {
  switch (rest_[0]) {
    case '\'':
    case '"': return size_of_string(rest_);
    case '`': return size_of_template_part();
    case '/': return expects_operand(previous_) ? size_of_regular_expression(rest_) : 1;
    case '+':
    case '-': return rest_.substr(1).starts_with(rest_[0]) ? 2 : 1;  // An operand may end with ++ or --.
    case '{': open_braces_.push_back('{'); return 1;
    case '}': {
      if (open_braces_.empty()) return 1;
      const char opener = open_braces_.back();
      open_braces_.pop_back();
      return opener == '$' ? size_of_template_part() : 1;
    }
    default: return std::max<std::size_t>(std::ranges::find_if_not(rest_, is_word_character) - rest_.begin(), 1);
  }
}

std::size_t Tokens::size_of_template_part() {
  for (std::size_t at = 1; at < rest_.size(); ++at) {
    if (rest_[at] == '`') return at + 1;
    if (rest_.substr(at).starts_with("${")) {
      open_braces_.push_back('$');
      return at + 2;
    }
    if (rest_[at] == '\\') ++at;
  }
  return rest_.size();
}

}  // namespace tickwise
