#pragma once

#include "oracle/compare/compare.hpp"
#include "oracle/search/replay.hpp"
#include "oracle/search/sweep.hpp"
#include "reports/text/text_out.hpp"

// What `run` and `compare` print with `--format json`: one object on one line.

namespace tickwise {

/// It has the key `trace` if `traced` is given.
void write_run_json(TextOut& out, const Outcome& outcome, Host host, const RunKey& key, const TracedRun* traced);

void write_sweep_json(TextOut& out, const Sweep& sweep, Host host);

void write_compare_json(TextOut& out, const Comparison& comparison);

}  // namespace tickwise
