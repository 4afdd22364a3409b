#pragma once

#include <functional>
#include <string>

namespace tickwise::campaign {

/// Takes steps and options out of a scenario for as long as it stays valid and `fails` still holds for it.
[[nodiscard]] std::string shrink(const std::string& scenario, const std::function<bool(const std::string&)>& fails);

}  // namespace tickwise::campaign
