#pragma once

#include <string>
#include <string_view>

#include "reports/text/text_out.hpp"

// The HTML around a page's content, with its styles and scripts inside it. A title is text; the rest is markup.

namespace tickwise {

/// The step-through page. `write_data` writes what `write_page_data` does.
[[nodiscard]] SharedText player_shell(std::string_view title, std::string_view links,
                                      const TextOut::Writer& write_data);

/// A site's index or one of its lessons, which shows the learner's progress.
[[nodiscard]] std::string course_shell(std::string_view title, std::string_view language, std::string_view body);

/// A page that is only read or printed.
[[nodiscard]] std::string document_shell(std::string_view title, std::string_view body);

}  // namespace tickwise
