#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/run.hpp"

namespace tickwise {

/// A node that the HTML parser made.
struct HtmlNode {
  std::int32_t parent = -1;  ///< An earlier node, or -1 for the document or fragment.
  std::string name;          ///< A tag, "#text", "#comment" or "#doctype".
  std::string text;
  std::vector<std::string> attributes;  ///< Names and values in turn, or a doctype's two ids.
  std::uint32_t line = 1;
  std::uint32_t column = 1;
  std::uint32_t name_space = 0;  ///< HTML, SVG or MathML.
};

/// The nodes of a page in tree order, or with a `context` those of the `innerHTML` of such an element.
/// Ends the run if parsing passes its limit of real time.
[[nodiscard]] std::vector<HtmlNode> parse_html(Run& run, std::string_view text, const std::string& context = {});

}  // namespace tickwise
