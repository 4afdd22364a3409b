#pragma once

#include <set>
#include <string>
#include <string_view>

#include "oracle/hunt/wire.hpp"

namespace tickwise {

/// All that decides a run of a command, apart from the command and its surroundings.
struct Plan {
  std::uint64_t seed = 0;  ///< For Math.random.
  std::set<PlanEntry> entries;

  [[nodiscard]] std::set<PlanEntry> delays() const;
  bool operator==(const Plan&) const = default;
};

/// A token that is one word to a shell, such as "p1-3-2-9f04c2e1.e0_71000.k0_0".
[[nodiscard]] std::string to_string(const Plan& plan);

/// Throws an InputError if it is no token, or only part of one.
[[nodiscard]] Plan parse_plan(std::string_view token);

}  // namespace tickwise
