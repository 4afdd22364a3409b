#include "oracle/compare/missing_names.hpp"

#include <algorithm>

namespace tickwise {

const Thrown* missing_name(const Outcome& outcome) {
  const auto found = std::ranges::find_if(outcome.errors, [](const Thrown& error) {
    return error.text.starts_with("ReferenceError") && error.text.find(" is not defined") != std::string::npos;
  });
  return found == outcome.errors.end() ? nullptr : &*found;
}

void NameWatcher::pulse(const Outcome& so_far) {
  Timekeeper::pulse(so_far);
  if (missing_name(so_far) == nullptr) return;
  last_seen_ = so_far;
  throw Abandoned{};
}

}  // namespace tickwise
