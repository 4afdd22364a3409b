#pragma once

#include <string>
#include <string_view>

namespace tickwise {

/// What to say when an allocation fails. It names the cap on this process, if there is one, and the `options` to lower.
[[nodiscard]] std::string memory_shortage(std::string_view options);

}  // namespace tickwise
