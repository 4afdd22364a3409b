#pragma once

#include <string_view>
#include <vector>

namespace tickwise {

inline constexpr std::string_view blanks = " \t\r\n";

[[nodiscard]] bool is_word_character(char character);

/// Splits JavaScript into words, literals, comments and single characters. It takes any text.
///
/// A template comes in parts, with the tokens of each `${}` between them. Only a parser can always tell a regular
/// expression from a division: this takes a slash after `)` or `}` for a division.
class Tokens {
 public:
  explicit Tokens(std::string_view text) : rest_(text) {}

  /// The next token that is no comment, or nothing at the end.
  std::string_view next();
  /// The next comment, with its marks, or nothing at the end.
  std::string_view next_comment();

 private:
  /// Takes the comment that is next, if one is.
  std::string_view take_comment();
  std::string_view take_code();
  [[nodiscard]] std::size_t size_of_code();
  [[nodiscard]] std::size_t size_of_template_part();

  std::string_view rest_;
  std::string_view previous_;
  std::vector<char> open_braces_;  ///< '{', or '$' for that of a `${`.
};

}  // namespace tickwise
