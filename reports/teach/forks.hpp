#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "reports/teach/cast.hpp"

namespace tickwise {

/// A point at which one run of a study parts from others.
struct Fork {
  struct Branch {
    std::size_t run = 0;
    std::string name;        ///< Of the callback with which that run goes on.
    std::string label;       ///< The line that this leads to, or else the name. No two branches have the same.
    std::uint32_t line = 0;  ///< Of that callback.
    Duration time{};         ///< What that run's clock shows at the fork.
  };

  std::size_t shared = 0;  ///< How many landmarks the runs have in common. It names the fork in each of them.
  std::size_t event = 0;   ///< The first event of this run that lies beyond the fork.
  const Rule* rule = nullptr;
  std::vector<Branch> branches;  ///< In the same order for each of the runs.
  bool is_partial = false;       ///< The study lacks some orders, which may have other branches.
  std::size_t own = 0;           ///< This run's branch.
  std::size_t step = 0;          ///< The step of a story that tells of it.
};

/// The forks of each of a study's runs, in order of time.
[[nodiscard]] std::vector<std::vector<Fork>> find_forks(const Study& study, const std::vector<Cast>& casts);

}  // namespace tickwise
