#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace tickwise {

/// What a document's page gets from outside it.
struct PageParts {
  using Mapping = std::function<std::string(std::string_view)>;

  std::function<std::string(std::uint32_t line)> after_code;  ///< The HTML that follows the code block on a line.
  Mapping picture;  ///< The data URL of a picture. With none, it becomes a link.
  Mapping link;     ///< Where a link is to lead. With nothing, only its text is left.
  Mapping anchor;   ///< The id of a heading with this text.
};

/// A document as HTML, much as GitHub shows it. Of its own HTML only harmless tags are kept, so it can run no script.
[[nodiscard]] std::string markdown_to_html(std::string_view text, const PageParts& parts);

/// Text as the content of an HTML element or of a quoted attribute.
[[nodiscard]] std::string escape_html(std::string_view text);

}  // namespace tickwise
