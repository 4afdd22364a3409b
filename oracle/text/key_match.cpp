#include "oracle/text/key_match.hpp"

#include <deque>
#include <map>
#include <optional>
#include <set>

#include "oracle/text/console_forms.hpp"
#include "oracle/text/words.hpp"
#include "sim/script/tokens.hpp"

namespace tickwise {
namespace {

using PartKind = KeyPart::Kind;
using KeyTokens = std::vector<KeyToken>;

/// Sequences of tokens, each standing for some prints.
class FormTrie {
 public:
  struct Node {
    std::map<std::string, std::size_t> children;
    std::deque<std::size_t> prints;
  };

  void add(const std::vector<std::string>& form, std::size_t print) {
    std::size_t node = 0;
    for (const std::string& spelling : form) {
      node = nodes_[node].children.try_emplace(spelling, nodes_.size()).first->second;
      if (node == nodes_.size()) nodes_.emplace_back();
    }
    if (node != 0) nodes_[node].prints.push_back(print);
  }

  /// Calls `visit` with the end and the prints of each sequence that starts at `from`, the shortest first.
  void for_each_at(const KeyTokens& tokens, std::size_t from, const auto& visit) {
    for (std::size_t node = 0; from < tokens.size();) {
      const auto child = nodes_[node].children.find(spelling_of(tokens[from++]));
      if (child == nodes_[node].children.end()) return;
      node = child->second;
      if (!nodes_[node].prints.empty()) visit(from, nodes_[node].prints);
    }
  }

 private:
  std::deque<Node> nodes_{1};
};

FormTrie strings_of(std::string_view code) {
  FormTrie strings;
  Tokens tokens{code};
  for (std::string_view token; !(token = tokens.next()).empty();) {
    if (!has_part("\"'`", token.substr(0, 1)) || lower_words(token).empty()) continue;
    strings.add(forms_of({.text = std::string{token}}).front(), 0);
  }
  return strings;
}

bool is_unit_of_time(std::string_view word) {
  return is_one_of(word, {"ms", "s", "m", "sec", "secs", "min", "mins"}) ||
         mark_size(word, {"sec", "seg", "sek", "Sek", "milli", "minut", "秒", "毫秒", "ミリ秒", "초", "밀리", "сек",
                          "мс"}) != 0;
}

/// Drops the numbers of a key whose lines count from 1.
KeyTokens without_line_numbers(const KeyTokens& tokens) {
  KeyTokens kept;
  std::size_t number = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (at != 0 && tokens[at].line == tokens[at - 1].line) {
      kept.push_back(tokens[at]);
      continue;
    }
    const bool has_more = at + 1 < tokens.size() && tokens[at + 1].line == tokens[at].line;
    if (!has_more || tokens[at].text != std::to_string(++number)) return tokens;
    if (is_one_of(tokens[at + 1].text, {".", ")"})) ++at;
  }
  return kept;
}

/// Which print to take where several could start at one token.
enum class Preference : std::uint8_t { longest, earliest };

class KeyMatcher {
 public:
  KeyMatcher(const KeyTokens& tokens, std::span<const Print> prints, FormTrie& strings, Preference preference)
      : tokens_(tokens), prints_(prints), strings_(strings), preference_(preference), used_(prints.size()) {
    for (std::size_t index = 0; index < prints.size(); ++index) {
      for (const std::vector<std::string>& form : forms_of(prints[index])) forms_.add(form, index);
      has_brackets_ = has_brackets_ || prints[index].text.find_first_of("[{") != std::string::npos;
    }
  }

  KeyMatch match() && {
    while (at_ < tokens_.size()) {
      const bool is_comment = follows_print() && tokens_[at_].text == "//";
      if ((is_comment || !take_print()) && !skip_remark()) take_other();
    }
    close_part();
    for (std::size_t index = 0; index < prints_.size(); ++index) {
      if (!used_[index] && prints_[index].channel == Print::Channel::output) match_.missing.push_back(index);
    }
    return std::move(match_);
  }

 private:
  struct Found {
    std::size_t end = 0;
    std::size_t print = 0;
  };

  [[nodiscard]] bool starts_line(std::size_t at) const {
    return at == 0 || at == tokens_.size() || tokens_[at].line != tokens_[at - 1].line;
  }

  [[nodiscard]] std::size_t end_of_line(std::size_t at) const {
    while (!starts_line(++at)) continue;
    return at;
  }

  /// Whether a print of the key ends just before this token, on its line.
  [[nodiscard]] bool follows_print() const {
    return !starts_line(at_) && open_ == at_ && !match_.parts.empty() && match_.parts.back().kind == PartKind::print;
  }

  [[nodiscard]] bool is_duration(std::size_t at) const {
    return tokens_[at].kind == KeyToken::Kind::number && !starts_line(at + 1) && !tokens_[at + 1].after_comma &&
           is_unit_of_time(tokens_[at + 1].text) && !print_at(at + 1);
  }

  [[nodiscard]] std::optional<Found> print_at(std::size_t from) const {
    std::optional<Found> best;
    forms_.for_each_at(tokens_, from, [&](std::size_t end, std::deque<std::size_t>& prints) {
      while (!prints.empty() && used_[prints.front()]) prints.pop_front();
      if (prints.empty() || (end == from + 1 && is_duration(from))) return;
      const std::string& text = prints_[prints.front()].text;
      const bool may_wrap = text.find_first_of("[{\n") + 1 < text.size();
      if (tokens_[end - 1].line != tokens_[from].line && !may_wrap) return;
      if (!best || preference_ == Preference::longest || prints.front() <= best->print) best = {end, prints.front()};
    });
    return best;
  }

  bool take_print() {
    const std::optional<Found> found = print_at(at_);
    if (!found) return false;
    close_part();
    used_[found->print] = true;
    add_part(PartKind::print, found->end).print = found->print;
    // Engines word their errors differently.
    const bool is_uncaught = prints_[found->print].channel == Print::Channel::uncaught;
    if (is_uncaught && !starts_line(at_) && !tokens_[at_].after_comma && !print_at(at_)) open_ = at_ = end_of_line(at_);
    return true;
  }

  /// The end of the remark that starts here, or else this place.
  [[nodiscard]] std::size_t end_of_remark() const {
    const KeyToken& token = tokens_[at_];
    const std::size_t end = end_of_line(at_);
    if (is_one_of(token.text, {"(", "（"}) && !token.nested) {
      std::size_t close = at_;
      while (close + 1 < end && !is_one_of(tokens_[close].text, {")", "）"})) ++close;
      return close + 1;
    }
    const bool is_mark = is_one_of(token.text, {"//", "#", "<-", "<--", "←", "-", "—", "–", ">", "*", "<"});
    if (starts_line(at_)) return end_of_leading_remark(is_mark, end);
    if (is_mark && !token.quoted && !is_one_of(token.text, {"<", ">"})) {
      const bool may_separate = is_one_of(token.text, {"-", "—", "–", "*"});
      return may_separate && print_at(at_ + 1) ? at_ + 1 : end;
    }
    return follows_print() && token.after_wide_gap && !is_value_token(token) ? end : at_;
  }

  [[nodiscard]] std::size_t end_of_leading_remark(bool is_mark, std::size_t end) const {
    const KeyToken& token = tokens_[at_];
    if (is_mark && at_ + 1 < end && print_at(at_ + 1)) return at_ + 1;
    if (is_one_of(token.text, {"//", "#"}) || is_around_error(end)) return end;
    // A label, in any language.
    for (std::size_t next = at_ + 1; at_ == 0 && next < end && !is_value_token(tokens_[next - 1]); ++next) {
      if (tokens_[next].after_colon) return print_at(next) ? next : at_;
    }
    return at_;
  }

  /// What a runtime writes around an error: the place, the code above a caret, the stack and its own version.
  [[nodiscard]] bool is_around_error(std::size_t end) const {
    const std::string_view line = text_between(at_, end);
    const bool is_above_caret = end < tokens_.size() && tokens_[end].text == "^";
    return is_above_caret || line.starts_with('^') || line.starts_with("Node.js v") || has_part(line, "js:") ||
           (tokens_[at_].after_wide_gap && line.starts_with("at "));
  }

  bool skip_remark() {
    const std::size_t end = end_of_remark();
    if (end == at_) return false;
    close_part();
    match_.has_remark = match_.has_remark || !starts_line(at_);
    open_ = at_ = end;
    return true;
  }

  void take_other() {
    if (starts_line(at_) || (tokens_[at_].after_comma && !tokens_[at_].nested && !is_closing(at_))) close_part();
    ++at_;
  }

  [[nodiscard]] bool is_closing(std::size_t at) const { return is_one_of(tokens_[at].text, {"]", "}"}); }

  /// Whether a token is part of a value, or starts a text that the program has or has printed.
  [[nodiscard]] bool claims_something(std::size_t at) const {
    const KeyToken& token = tokens_[at];
    if (token.kind == KeyToken::Kind::symbol || is_one_of(token.text, {"Uncaught", "Array", "Object"})) return false;
    if (token.kind == KeyToken::Kind::bracket) return has_brackets_;
    bool is_string = false;
    strings_.for_each_at(tokens_, at, [&](std::size_t /*end*/, const auto& /*prints*/) { is_string = true; });
    return is_string || is_value_token(token);
  }

  /// Makes a part of the tokens that matched nothing, unless they are only punctuation or speak of time.
  void close_part() {
    std::size_t values = 0;
    std::size_t words = 0;
    bool has_duration = false;
    for (std::size_t at = open_; at < at_; ++at) {
      const KeyToken& token = tokens_[at];
      match_.has_ellipsis = match_.has_ellipsis || is_one_of(token.text, {"...", "…"});
      if (is_duration(at) || (at != open_ && is_duration(at - 1))) {
        has_duration = true;
      } else if (claims_something(at) && !(has_duration && token.nested)) {
        ++values;
      } else if (token.kind == KeyToken::Kind::word && !is_one_of(token.text, {"Uncaught", "Array", "Object"})) {
        ++words;
      }
    }
    const bool is_about_time = has_duration && (values == 0 || tokens_[open_].text == "[");
    if (is_about_time || values + words == 0) {
      open_ = at_;
      return;
    }
    // One word in the place of a line is meant as one.
    const auto is_gap = [&](std::size_t at) { return starts_line(at) || tokens_[at].after_comma; };
    const bool is_item =
        open_ != 0 && at_ == open_ + 1 && is_gap(open_) && is_gap(at_) && !lower_words(tokens_[open_].text).empty();
    const bool opens_with_value = claims_something(open_);
    add_part(values != 0 || is_item ? PartKind::value : PartKind::words, at_).opens_with_value = opens_with_value;
  }

  KeyPart& add_part(PartKind kind, std::size_t end) {
    const KeyPart part{
        .kind = kind, .text = text_between(open_, end), .line = tokens_[open_].line, .tokens = end - open_};
    open_ = at_ = end;
    return match_.parts.emplace_back(part);
  }

  [[nodiscard]] std::string_view text_between(std::size_t from, std::size_t end) const {
    return {tokens_[from].text.begin(), tokens_[end - 1].text.end()};
  }

  const KeyTokens& tokens_;
  std::span<const Print> prints_;
  FormTrie& strings_;
  mutable FormTrie forms_;  ///< It forgets prints that are used.
  Preference preference_;
  std::vector<bool> used_;
  bool has_brackets_ = false;
  std::size_t at_ = 0;
  std::size_t open_ = 0;  ///< The first token that is in no part yet.
  KeyMatch match_;
};

}  // namespace

std::size_t KeyMatch::count(KeyPart::Kind kind) const { return std::ranges::count(parts, kind, &KeyPart::kind); }

bool KeyMatch::is_complete() const {
  return missing.empty() && count(PartKind::value) == 0 && count(PartKind::print) != 0;
}

KeyMatch match_key(std::string_view key, std::span<const Print> prints, std::string_view code) {
  FormTrie strings = strings_of(code);
  const KeyTokens tokens = without_console_marks(key_tokens(key));
  KeyMatch plain = KeyMatcher{tokens, prints, strings, Preference::longest}.match();
  if (plain.is_complete()) return plain;
  const KeyTokens unnumbered = without_line_numbers(tokens);
  KeyMatch other = KeyMatcher{unnumbered, prints, strings, Preference::longest}.match();
  const auto faults = [](const KeyMatch& match) { return match.missing.size() + match.count(PartKind::value); };
  if (has_part(without_blanks(key), "\n") && faults(other) < faults(plain)) return other;
  other = KeyMatcher{tokens, prints, strings, Preference::earliest}.match();
  return other.is_complete() ? other : plain;
}

}  // namespace tickwise
