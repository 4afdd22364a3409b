#pragma once

#include <filesystem>
#include <fstream>
#include <map>
#include <string>

#include "tests/campaign/comparisons.hpp"

namespace tickwise::campaign {

/// What one real runtime has printed, kept in a file so that a campaign can resume, or judge a changed model anew
/// without running anything.
class Recordings {
 public:
  /// With an empty `file` it keeps nothing.
  Recordings(const std::filesystem::path& file, const RuntimeInfo& info);

  /// The orders on record for this scenario's export, or else those of runs made now.
  [[nodiscard]] RealOrders orders_of(const std::string& scenario, Runtime& runtime);

 private:
  RuntimeInfo info_;
  std::map<std::uint64_t, RealOrders> orders_;  ///< By a hash of the runtime's version and the export.
  std::ofstream file_;
};

}  // namespace tickwise::campaign
