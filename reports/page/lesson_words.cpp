#include "reports/page/lesson_words.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <map>

#include "oracle/text/lines.hpp"
#include "oracle/text/markdown.hpp"
#include "oracle/text/words.hpp"

namespace tickwise {
namespace {

/// Bytes that are not UTF-8 are passed over.
void for_each_character(std::string_view text, const auto& visit) {
  while (!text.empty()) {
    utf8proc_int32_t code = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
    if (size > 0) visit(code);
    text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
  }
}

struct Script {
  utf8proc_int32_t first;
  utf8proc_int32_t last;
  std::string_view language;
  std::size_t weight;  ///< Letters that only one language has count for more than those that it shares.
};

constexpr std::array<Script, 11> scripts{{{0xAC00, 0xD7AF, "ko", 1},
                                          {0x3040, 0x30FF, "ja", 10},
                                          {0x4E00, 0x9FFF, "zh", 1},
                                          {0x0454, 0x0457, "uk", 100},
                                          {0x0400, 0x044F, "ru", 1},
                                          {0x0370, 0x03FF, "el", 1},
                                          {0x0590, 0x05FF, "he", 1},
                                          {0x0600, 0x06FF, "ar", 1},
                                          {0x0900, 0x097F, "hi", 1},
                                          {0x0E00, 0x0E7F, "th", 1},
                                          {0x1EA0, 0x1EF9, "vi", 5}}};

std::string_view language_of_word(std::string_view word) {
  if (is_one_of(word, {"the", "and", "this", "what", "is"})) return "en";
  if (is_one_of(word, {"el", "los", "las", "y", "pero"})) return "es";
  if (is_one_of(word, {"le", "les", "est", "et", "une"})) return "fr";
  if (is_one_of(word, {"der", "die", "und", "ist", "wird"})) return "de";
  if (is_one_of(word, {"uma", "um", "com", "em", "ao"})) return "pt";
  if (is_one_of(word, {"il", "che", "di", "della", "viene"})) return "it";
  return is_one_of(word, {"yang", "dan", "ini", "akan", "dengan"}) ? "id" : "";
}

std::string declared_language(std::string_view markdown) {
  if (without_blanks(take_line(markdown)) != "---") return {};
  for (const std::string_view line : LinesOf{markdown}) {
    if (without_blanks(line) == "---") break;
    const std::vector<std::string> words = lower_words(line, "-");
    if (words.size() == 2 && is_one_of(words[0], {"lang", "language"}) &&
        words[1].substr(0, words[1].find('-')).size() < 4)
      return words[1];
  }
  return {};
}

}  // namespace

std::string heading_anchor(std::string_view heading) {
  std::string anchor;
  for_each_character(heading, [&](utf8proc_int32_t code) {
    const utf8proc_category_t category = utf8proc_category(code);
    const bool is_kept = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_PC;
    if (!is_kept && code != ' ' && code != '-') return;
    std::array<utf8proc_uint8_t, 4> bytes{};
    anchor.append(bytes.begin(),
                  bytes.begin() + utf8proc_encode_char(code == ' ' ? '-' : utf8proc_tolower(code), bytes.data()));
  });
  return anchor;
}

std::string language_of(std::string_view markdown) {
  if (std::string declared = declared_language(markdown); !declared.empty()) return declared;
  std::map<std::string_view, std::size_t> votes;
  std::size_t words = 0;
  read_markdown(markdown, [&](const MarkdownBlock& block) {
    if (block.kind != MarkdownBlock::Kind::paragraph && block.kind != MarkdownBlock::Kind::heading) return;
    for_each_character(block.text, [&](utf8proc_int32_t code) {
      for (const Script& script : scripts) {
        if (script.first <= code && code <= script.last) votes[script.language] += script.weight;
      }
    });
    for (const std::string& word : lower_words(block.text)) {
      ++words;
      if (const std::string_view language = language_of_word(word); !language.empty()) ++votes[language];
    }
  });
  constexpr std::size_t words_for_a_vote = 50;
  const auto most = std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; });
  if (most != votes.end() && most->second >= words / words_for_a_vote) return std::string{most->first};
  return words < words_for_a_vote ? "en" : "und";
}

}  // namespace tickwise
