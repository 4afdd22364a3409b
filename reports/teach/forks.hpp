#pragma once

#include <cstddef>
#include <vector>

#include "oracle/course/study.hpp"

namespace tickwise {

/// A point at which one run of a study parts from others.
struct Fork {
  struct Branch {
    std::size_t run = 0;
    std::optional<JobNote> next;  ///< The callback with which that run goes on. Empty if it ends.
    Duration time{};              ///< What that run's clock shows at the fork.
  };

  std::size_t shared = 0;  ///< How many landmarks the runs have in common. It names the fork in each of them.
  std::size_t event = 0;   ///< The first event of this run that lies beyond the fork.
  const Rule* rule = nullptr;
  std::vector<Branch> branches;  ///< This run's own comes first.
  std::size_t step = 0;          ///< The step of a story that tells of it.
};

/// The forks of each of a study's runs, in order of time.
[[nodiscard]] std::vector<std::vector<Fork>> find_forks(const Study& study);

}  // namespace tickwise
