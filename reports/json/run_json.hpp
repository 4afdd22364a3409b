#pragma once

#include <string>

#include "oracle/compare/compare.hpp"
#include "oracle/search/replay.hpp"
#include "oracle/search/sweep.hpp"

// What `run` and `compare` print with `--format json`: one object on one line.

namespace tickwise {

/// It has the key `trace` if `traced` is given.
[[nodiscard]] std::string run_json(const Outcome& outcome, Host host, const RunKey& key, const TracedRun* traced);

[[nodiscard]] std::string sweep_json(const Sweep& sweep, Host host);

[[nodiscard]] std::string compare_json(const Comparison& comparison);

}  // namespace tickwise
