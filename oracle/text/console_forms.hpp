#pragma once

#include <span>
#include <string>
#include <vector>

#include "oracle/text/key_tokens.hpp"
#include "oracle/text/print.hpp"

namespace tickwise {

/// What must be equal for two tokens to match. Inside brackets, the string '1' is not the number.
[[nodiscard]] std::string spelling_of(const KeyToken& token);

/// The ways in which consoles and authors show a print, each as the spellings of its tokens.
[[nodiscard]] std::vector<std::vector<std::string>> forms_of(const Print& print);

/// Takes out what only a browser's console adds to a value: the length in `(2) [1, 2]`, and `<fulfilled>`.
[[nodiscard]] std::vector<KeyToken> without_console_marks(std::span<const KeyToken> tokens);

/// Whether consoles show a printed value in ways too different to compare, as they do a function.
[[nodiscard]] bool is_opaque(std::string_view printed);

}  // namespace tickwise
