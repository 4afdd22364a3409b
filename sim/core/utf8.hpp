#pragma once

#include <string>
#include <string_view>

namespace tickwise {

[[nodiscard]] bool is_ascii(std::string_view text);
[[nodiscard]] bool is_utf8(std::string_view bytes);

/// The bytes with U+FFFD for each part that is not UTF-8, counted as the hosts do. QuickJS counts in its own way, and
/// lets surrogates pass. https://encoding.spec.whatwg.org/#utf-8-decoder
[[nodiscard]] std::string well_formed_utf8(std::string_view bytes);

}  // namespace tickwise
