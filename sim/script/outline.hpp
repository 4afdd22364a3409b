#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tickwise {

/// The text with a comment in place of what lies in each pair of braces or of a call's parentheses that has no
/// `for await`, `yield` or `import()`. It is far quicker to parse, and all the rest keeps its offset.
///
/// Nothing if only a parser could find the pairs. The outline of a valid program is seldom invalid, but may be.
[[nodiscard]] std::optional<std::string> outline_of(std::string_view text);

}  // namespace tickwise
