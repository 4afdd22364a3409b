#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "sim/core/host.hpp"

namespace tickwise {

struct RandomScenarioOptions {
  enum class Steps : std::uint8_t {
    all,                    ///< Every step that the host has.
    timers_and_immediates,  ///< Those, with ticks and microtasks. In a browser, timers and microtasks.
  };

  Host host = default_host(Family::node);
  Steps steps = Steps::all;
  std::size_t size = 6;  ///< About how many steps there are that do more than print.
};

/// The text of a valid scenario that ends by itself within a fraction of a second, and in which each callback prints
/// a label of its own. The same seed and options always give the same text.
[[nodiscard]] std::string random_scenario(std::uint64_t seed, const RandomScenarioOptions& options = {});

}  // namespace tickwise
