// Stands in for ../browser/html.cpp in a build that has no Gumbo.

#include "sim/core/input_error.hpp"
#include "sim/script/browser/html.hpp"

namespace tickwise {

std::vector<HtmlNode> parse_html(Run& /*run*/, std::string_view /*text*/, const std::string& /*context*/) {
  throw Unsupported(
      "this build of Tickwise has no HTML parser (Gumbo), which a page and innerHTML need; use the native program");
}

}  // namespace tickwise
