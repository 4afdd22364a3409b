#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "sim/core/outcome.hpp"

namespace tickwise {

/// Whether two runs print the same lines and end alike: with one exit code or by never ending, and both with an
/// uncaught error or neither.
[[nodiscard]] bool same_order(const Outcome& left, const Outcome& right);

/// Whether they have that, and `--until` has cut off both or neither, which a claim can ask.
[[nodiscard]] bool same_result(const Outcome& left, const Outcome& right);

/// Whether the output has `unsettled_text` in place of a number, and so stands for many orders.
[[nodiscard]] bool has_unsettled_text(const Outcome& outcome);

/// Numbers distinct orders from 0, as they are first seen.
class OrderIndex {
 public:
  /// The order's number, and whether it is new.
  std::pair<std::size_t, bool> add(const Outcome& outcome);
  [[nodiscard]] std::optional<std::size_t> find(const Outcome& outcome) const;

 private:
  struct Key {
    std::string_view output;
    std::array<char, 3> ending;
    bool operator==(const Key&) const = default;
  };

  struct KeyHash {
    std::size_t operator()(const Key& key) const { return std::hash<std::string_view>{}(key.output); }
  };

  std::unordered_map<Key, std::size_t, KeyHash> numbers_;
  std::vector<SharedText> outputs_;  ///< They hold the bytes of the keys.
};

}  // namespace tickwise
