#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace tickwise {

[[nodiscard]] std::string_view without_blanks(std::string_view text);

/// The words of `text` in lower case. A word is made of letters, digits and the characters of `also`.
[[nodiscard]] std::vector<std::string> lower_words(std::string_view text, std::string_view also = {});

[[nodiscard]] inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> choices) {
  return std::ranges::find(choices, word) != choices.end();
}

[[nodiscard]] inline bool has_any(const std::vector<std::string>& words,
                                  std::initializer_list<std::string_view> choices) {
  return std::ranges::any_of(words, [&](const std::string& word) { return is_one_of(word, choices); });
}

/// The size of the first of the marks with which `text` starts, or 0.
template <typename Marks = std::initializer_list<std::string_view>>
[[nodiscard]] std::size_t mark_size(std::string_view text, const Marks& marks) {
  const auto found = std::ranges::find_if(marks, [&](std::string_view mark) { return text.starts_with(mark); });
  return found == marks.end() ? 0 : found->size();
}

[[nodiscard]] inline bool has_part(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace tickwise
