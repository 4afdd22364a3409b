#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/core/host.hpp"
#include "sim/core/seeded_timeline.hpp"

namespace tickwise {

struct GenerateOptions {
  Seed seed = 0;
  std::string topic;  ///< Empty for a mixture.
  std::uint64_t level = 2;
  std::uint64_t count = 1;
  std::optional<Host> host;
  bool races = false;  ///< Make puzzles with a few legal orders, instead of one.
};

struct GeneratedPuzzle {
  std::string topic;
  std::string code;
  std::vector<Host> hosts;                       ///< On each of which the orders were verified.
  std::vector<std::vector<std::string>> orders;  ///< All that are legal, however long the process stalls.
};

/// Distinct puzzles, of which the first few do not depend on the count. Throws an InputError if the options do not fit.
[[nodiscard]] std::vector<GeneratedPuzzle> generate(const GenerateOptions& options);

}  // namespace tickwise
