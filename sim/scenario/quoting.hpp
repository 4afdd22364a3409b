#pragma once

#include <string>
#include <string_view>

namespace tickwise::scenario {

/// `text` as a JSON string, which is also a JavaScript string.
[[nodiscard]] std::string json_quoted(std::string_view text);

/// `json_quoted`, cut short if it would swamp a message.
[[nodiscard]] std::string cited(std::string_view text);

}  // namespace tickwise::scenario
