#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

#include "sim/core/outcome.hpp"

namespace tickwise {

/// Whether two runs print the same lines and end alike: with one exit code, or by never ending.
[[nodiscard]] bool same_order(const Outcome& left, const Outcome& right);

/// Numbers distinct orders from 0, as they are first seen.
class OrderIndex {
 public:
  /// The order's number, and whether it is new.
  std::pair<std::size_t, bool> add(const Outcome& outcome);
  [[nodiscard]] std::optional<std::size_t> find(const Outcome& outcome);

 private:
  const std::string& key_of(const Outcome& outcome);

  std::unordered_map<std::string, std::size_t> numbers_;
  std::string key_;
};

}  // namespace tickwise
