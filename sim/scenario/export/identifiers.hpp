#pragma once

#include <string>
#include <vector>

#include "sim/scenario/code.hpp"

namespace tickwise::scenario {

/// The JavaScript names of all that a scenario names, parallel to the tables of `Code`. They are plain ASCII, differ
/// from each other, and hide nothing that an export uses.
struct Identifiers {
  explicit Identifiers(const Code& code);

  std::vector<std::string> functions;
  std::vector<std::string> counters;
  std::vector<std::string> handles;
  std::vector<std::string> resolvers;  ///< For each handle; empty unless it is deferred.
  std::vector<std::string> rejecters;
  std::vector<std::string> targets;
};

}  // namespace tickwise::scenario
