#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace tickwise {

/// A piece of a printed line or of an answer key. Blanks, quotes, commas and colons only separate tokens, so that
/// `{a: "b"}` and `{ a: 'b' }` have the same ones.
struct KeyToken {
  enum class Kind : std::uint8_t {
    word,
    number,
    constant,  ///< As `null` is.
    bracket,   ///< Square or curly.
    symbol,
  };

  Kind kind = Kind::word;
  std::string_view text;
  std::uint32_t line = 0;         ///< From 0.
  bool quoted = false;            ///< It stands in a string or a code span.
  bool nested = false;            ///< It stands inside brackets.
  bool is_nested_string = false;  ///< A number or constant with quotes of its own, as in `['1']`.
  bool after_comma = false;       ///< Or after an arrow.
  bool after_colon = false;
  bool after_wide_gap = false;  ///< After a tab, or several spaces.
};

/// The tokens point into `text`.
[[nodiscard]] std::vector<KeyToken> key_tokens(std::string_view text);

/// Whether a word is the name of an error, as "TypeError" is.
[[nodiscard]] bool names_error(std::string_view word);

/// Whether a token can only be part of a value, and not of a sentence about one.
[[nodiscard]] bool is_value_token(const KeyToken& token);

/// Whether two texts would show the same kind of thing: two plain values, two lists, or one phrase with a word changed.
[[nodiscard]] bool have_one_shape(std::string_view written, std::string_view printed);

}  // namespace tickwise
