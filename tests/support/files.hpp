#pragma once

#include <filesystem>
#include <string_view>

namespace tickwise::testing {

/// A path in the source tree, such as "tests/data/cases".
[[nodiscard]] std::filesystem::path project_path(std::string_view relative);

}  // namespace tickwise::testing
