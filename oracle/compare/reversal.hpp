#pragma once

#include <optional>
#include <string>

#include "oracle/search/check.hpp"

namespace tickwise {

/// Why one run does not print line A before line B.
struct Reversal {
  std::optional<std::string> missing;  ///< One of the two that the run does not print at all.
  Mismatch mismatch;                   ///< Otherwise: `instead` prints B, and `claimed` prints A after that.
};

[[nodiscard]] Reversal find_reversal(Simulation& simulation, const PrintsBefore& claim, const Witness& against,
                                     const SearchOptions& options);

}  // namespace tickwise
