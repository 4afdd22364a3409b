#include "oracle/text/words.hpp"

#include <cctype>

namespace tickwise {

std::string_view without_blanks(std::string_view text) {
  constexpr std::string_view blank_marks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(blank_marks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blank_marks) - first + 1);
}

std::vector<std::string> lower_words(std::string_view text, std::string_view also) {
  std::vector<std::string> words;
  bool in_word = false;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool belongs = std::isalnum(byte) != 0 || also.find(letter) != std::string_view::npos;
    if (belongs && !in_word) words.emplace_back();
    if (belongs) words.back() += static_cast<char>(std::tolower(byte));
    in_word = belongs;
  }
  return words;
}

}  // namespace tickwise
