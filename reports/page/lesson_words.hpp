#pragma once

#include <string>
#include <string_view>

namespace tickwise {

/// The id that GitHub gives to a heading: its letters, digits and hyphens in lower case, with a hyphen for each space.
[[nodiscard]] std::string heading_anchor(std::string_view heading);

/// The language of a lesson, as a tag such as "ko": the one in its front matter, or else a guess from its letters and
/// commonest words. "und" if those do not tell.
[[nodiscard]] std::string language_of(std::string_view markdown);

}  // namespace tickwise
