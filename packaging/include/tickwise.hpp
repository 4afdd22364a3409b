#pragma once

// Tickwise's public C++ API, all in namespace tickwise. Link tickwise::library.
//
//   load_source, source_from_text   read a scenario, script or page into a Source
//   choose_setup                    picks its host, bounds and limits as the program `tickwise` does
//   Source::simulate                joins it to a host's loop
//   replay                          runs one seed or schedule
//   sweep_seeds                     counts the orders of a range of seeds
//   explore                         finds every legal order
//   check                           judges a Claim
//
// Bad input throws an InputError. Whatever else these headers declare may change in any release.

#include "oracle/input/load.hpp"
#include "oracle/input/setup.hpp"
#include "oracle/search/check.hpp"
#include "oracle/search/explore.hpp"
#include "oracle/search/replay.hpp"
#include "oracle/search/sweep.hpp"
#include "sim/core/input_error.hpp"
