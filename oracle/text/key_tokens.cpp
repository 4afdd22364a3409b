#include "oracle/text/key_tokens.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <cctype>

#include "oracle/text/words.hpp"

namespace tickwise {
namespace {

using TokenKind = KeyToken::Kind;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool is_wide(char letter) { return static_cast<unsigned char>(letter) >= 0x80; }
bool is_ascii_letter(char letter) { return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_'; }
bool is_scalar(const KeyToken& token) { return token.kind == TokenKind::number || token.kind == TokenKind::constant; }

/// Cuts text into tokens. Scripts without spaces need no dictionary, since both sides of a match are cut alike.
class KeyLexer {
 public:
  explicit KeyLexer(std::string_view text) : text_(text) {}

  std::vector<KeyToken> tokens() && {
    while (at_ < text_.size()) {
      if (!skip_separator()) take_token();
    }
    return std::move(tokens_);
  }

 private:
  [[nodiscard]] char letter(std::size_t at) const { return at < text_.size() ? text_[at] : '\0'; }

  [[nodiscard]] std::size_t size_of(std::initializer_list<std::string_view> marks) const {
    return mark_size(text_.substr(at_), marks);
  }

  [[nodiscard]] std::size_t wide_mark_size() const {
    return size_of({"，", "、", "；", "：", "“", "”", "‘", "’", "（",     "）",    "。",
                    "…",  "→",  "⇒",  "➡",  "←", "—", "–", "×", "\u00A0", "\u3000"});
  }

  bool skip(std::initializer_list<std::string_view> marks) {
    const std::size_t size = size_of(marks);
    at_ += size;
    return size != 0;
  }

  bool skip_separator() {
    if (skip({"\n"})) {
      next_ = {.line = next_.line + 1};
      quote_ = 0;
    } else if (skip({"\t", "  "})) {
      next_.after_wide_gap = true;
    } else if (skip({",", "，", "、", ";", "；", "-->", "->", "==>", "=>", "→", "⇒", "➡"})) {
      next_.after_comma = true;
    } else if (skip({":", "："})) {
      next_.after_colon = true;
    } else {
      return skip_quote() || skip({" ", "\r", "\u00A0", "\u3000"});
    }
    return true;
  }

  bool skip_quote() {
    const char mark = is_wide(letter(at_)) ? '"' : letter(at_);
    const bool is_apostrophe = mark == '\'' && at_ != 0 && is_ascii_letter(letter(at_ - 1));
    if (!skip({"\"", "'", "`", "“", "”", "‘", "’"})) return false;
    if (quote_ == mark && !(is_apostrophe && is_ascii_letter(letter(at_)))) {
      quote_ = 0;
    } else if (quote_ == 0 && !is_apostrophe) {
      quote_ = mark;
    }
    return true;
  }

  void skip_number() {
    ++at_;
    while (is_digit(letter(at_)) || (letter(at_) == '.' && is_digit(letter(at_ + 1)))) ++at_;
  }

  TokenKind skip_token() {
    const char first = letter(at_);
    const bool is_sign = first == '-' && (at_ == 0 || !is_ascii_letter(letter(at_ - 1)));
    if (is_digit(first) || (is_sign && is_digit(letter(at_ + 1)))) {
      skip_number();
      return TokenKind::number;
    }
    if (skip({"[", "]", "{", "}"})) return TokenKind::bracket;
    if (skip({"...", "//", "<--", "<-"})) return TokenKind::symbol;
    if (wide_mark_size() != 0 || !(is_wide(first) || is_ascii_letter(first))) {
      at_ += std::max<std::size_t>(wide_mark_size(), 1);
      return TokenKind::symbol;
    }
    while (is_wide(first) ? is_wide(letter(at_)) && wide_mark_size() == 0 : is_ascii_letter(letter(at_))) ++at_;
    return TokenKind::word;
  }

  void take_token() {
    const std::size_t start = at_;
    next_.kind = skip_token();
    next_.text = text_.substr(start, at_ - start);
    for (const std::string_view constant : {"true", "false", "null", "undefined", "NaN", "Infinity"}) {
      if (boost::iequals(next_.text, constant)) next_.kind = TokenKind::constant;
    }
    if (is_one_of(next_.text, {"]", "}"}) && depth_ != 0) --depth_;
    next_.quoted = quote_ != 0;
    next_.nested = depth_ != 0;
    const char before = start == 0 ? '\0' : letter(start - 1);
    next_.is_nested_string = next_.nested && is_scalar(next_) && (before == '"' || before == '\'') &&
                             letter(at_) == before && letter(at_ + 1) != ':';
    if (is_one_of(next_.text, {"[", "{"})) ++depth_;
    tokens_.push_back(next_);
    next_ = {.line = next_.line};
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t depth_ = 0;
  char quote_ = 0;
  KeyToken next_;
  std::vector<KeyToken> tokens_;
};

}  // namespace

std::vector<KeyToken> key_tokens(std::string_view text) { return KeyLexer{text}.tokens(); }

bool names_error(std::string_view word) { return word.ends_with("Error"); }

bool is_value_token(const KeyToken& token) {
  return token.quoted || token.nested || is_scalar(token) || token.kind == TokenKind::bracket ||
         names_error(token.text);
}

bool have_one_shape(std::string_view written, std::string_view printed) {
  const std::vector<KeyToken> left = key_tokens(written);
  const std::vector<KeyToken> right = key_tokens(printed);
  if (left.empty() || right.empty()) return false;
  const auto is_bracketed = [](const std::vector<KeyToken>& tokens) {
    return tokens.back().kind == TokenKind::bracket && std::ranges::all_of(tokens, is_value_token);
  };
  if (is_bracketed(left) && is_bracketed(right)) return left.front().text == right.front().text;
  if (left.size() != right.size()) return false;
  std::size_t changed_words = 0;
  bool differs = false;
  for (std::size_t index = 0; index < left.size(); ++index) {
    if (boost::iequals(left[index].text, right[index].text)) continue;
    differs = true;
    if (is_scalar(left[index]) != is_scalar(right[index]) && !left[index].quoted) return false;
    if (!is_value_token(left[index])) ++changed_words;
  }
  return differs && 2 * changed_words < left.size();
}

}  // namespace tickwise
