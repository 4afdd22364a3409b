#pragma once

#include "sim/core/simulation.hpp"
#include "sim/scenario/code.hpp"
#include "sim/scenario/source_text.hpp"

namespace tickwise::scenario {

/// A scenario that has been read and checked.
struct Scenario {
  SourceText source;
  Settings settings;
  Code code;

  [[nodiscard]] Site site_of(Index step) const { return source.site(code.steps[step].offset); }

  /// Throws Unsupported for the first thing in the file that `host` lacks.
  void check_host(Host host) const;
};

}  // namespace tickwise::scenario
