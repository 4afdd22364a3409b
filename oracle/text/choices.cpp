#include "oracle/text/choices.hpp"

#include <cctype>

#include "oracle/text/key_tokens.hpp"
#include "oracle/text/lines.hpp"
#include "oracle/text/words.hpp"

namespace tickwise {
namespace {

/// The place of an option, from 0, that "A", "a" or "1" stands for.
std::optional<std::size_t> place_of_label(char label) {
  if (label >= '1' && label <= '9') return label - '1';
  const int letter = std::tolower(static_cast<unsigned char>(label));
  return letter >= 'a' && letter <= 'h' ? std::optional<std::size_t>{letter - 'a'} : std::nullopt;
}

/// What follows a label such as "B:", "b)" or "(2)", if that is the label of option `place`.
std::optional<std::string_view> after_option_label(std::string_view line, std::size_t place) {
  if (line.starts_with('(')) line.remove_prefix(1);
  if (line.empty() || place_of_label(line.front()) != place) return std::nullopt;
  const std::size_t mark = mark_size(line.substr(1), {":", "：", ". ", ")", "）", "、"});
  return mark == 0 ? std::nullopt : std::optional{without_blanks(line.substr(1 + mark))};
}

}  // namespace

bool Choices::read_options(const MarkdownBlock& block) {
  std::vector<Option> found;
  bool is_numbered = block.is_ordered;
  for (std::string_view line : LinesOf{block.text}) {
    const std::size_t place = options_.size() + found.size();
    const bool has_box = mark_size(line, {"[ ] ", "[x] ", "[X] "}) != 0;
    if (has_box && line[1] != ' ') ticked_ = ticked_ ? SIZE_MAX : place;
    if (has_box) line.remove_prefix(4);
    const std::optional<std::string_view> rest = after_option_label(line, place);
    if (!rest && !has_box && !(block.is_ordered && options_.empty())) return false;
    is_numbered = is_numbered || (rest && std::isdigit(static_cast<unsigned char>(line[line[0] == '(' ? 1 : 0])) != 0);
    found.push_back({std::string{rest.value_or(line)}, block.line + static_cast<std::uint32_t>(found.size())});
  }
  if (options_.empty()) is_numbered_ = is_numbered;
  options_.insert(options_.end(), found.begin(), found.end());
  return !found.empty();
}

std::optional<std::size_t> Choices::option_named(std::string_view text) const {
  constexpr std::size_t longest_label = 6;
  const std::vector<KeyToken> tokens = key_tokens(*LinesOf{text}.begin());
  const auto place_at = [&](std::size_t at) -> std::optional<std::size_t> {
    if (at >= tokens.size() || tokens[at].text.size() != 1) return std::nullopt;
    return (tokens[at].kind == KeyToken::Kind::number) == is_numbered_ ? place_of_label(tokens[at].text[0])
                                                                       : std::nullopt;
  };
  for (std::size_t at = 0; at < std::min(tokens.size(), longest_label); ++at) {
    const bool ends_here = at + 1 == tokens.size();
    const bool is_set_off = ends_here || tokens[at + 1].kind == KeyToken::Kind::symbol || tokens[at + 1].after_colon;
    const bool is_capital = tokens[at].text[0] < 'a';
    // "A" is also a word, and "A, C" is no one option.
    const bool is_answer = tokens[at].after_colon ? is_set_off || (is_capital && !place_at(at + 1) && !place_at(at + 2))
                                                  : is_set_off && (at == 0 || (is_capital && !is_numbered_));
    if (is_answer && place_at(at)) return place_at(at);
  }
  return std::nullopt;
}

std::optional<AnswerKey> Choices::read_answer(std::string_view text) {
  if (options_.size() < 2) return std::nullopt;
  const std::optional<std::size_t> chosen = ticked_ ? ticked_ : option_named(text);
  if (!chosen || *chosen >= options_.size()) return std::nullopt;
  AnswerKey key{
      .line = options_[*chosen].line, .text = options_[*chosen].text, .standing = AnswerKey::Standing::chosen};
  for (std::size_t place = 0; place < options_.size(); ++place) {
    if (place != *chosen) key.other_options.push_back(std::move(options_[place].text));
  }
  *this = {};
  return key;
}

}  // namespace tickwise
