#include "oracle/system/windows.hpp"

#include <algorithm>
#include <cstdlib>

namespace tickwise {

bool is_on_windows() {
  return std::getenv("TICKWISE_WINDOWS") != nullptr;  // NOLINT(concurrency-mt-unsafe): nothing changes the environment.
}

std::string typed_path(std::string typed) {
  if (!is_on_windows()) return typed;
  std::ranges::replace(typed, '\\', '/');
  if (typed.starts_with("//?/")) return typed.starts_with("//?/UNC/") ? "UNC:" + typed.substr(7) : typed.substr(4);
  return typed.starts_with("//") ? "UNC:" + typed.substr(1) : typed;
}

}  // namespace tickwise
