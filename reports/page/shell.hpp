#pragma once

#include <string>
#include <string_view>

// The HTML around a page's content, with its styles and scripts inside it. A title is text; the rest is markup.

namespace tickwise {

/// The step-through page. `data` comes from `page_data`.
[[nodiscard]] std::string player_shell(std::string_view title, std::string_view links, std::string_view data);

/// A page that is only read or printed.
[[nodiscard]] std::string document_shell(std::string_view title, std::string_view body);

}  // namespace tickwise
