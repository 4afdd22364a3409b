#pragma once

#include <algorithm>
#include <vector>

#include "sim/node/rules.hpp"

namespace tickwise {

/// What is left of Node's rule for microtasks in a run that has no ticks.
inline constexpr Rule microtask_order_rule{
    "microtasks-in-order",
    "Promise callbacks and the code after an await are microtasks. Once the running code has ended they run in the "
    "order queued, until none is left.",
    "ECMAScript, Jobs and Host Operations to Enqueue Jobs"};

/// Node's rules, with that one among them.
[[nodiscard]] inline std::vector<const Rule*> taught_node_rules() {
  std::vector<const Rule*> rules{node_rules().begin(), node_rules().end()};
  rules.insert(std::ranges::find(rules, &node_rule::microtask) + 1, &microtask_order_rule);
  return rules;
}

}  // namespace tickwise
