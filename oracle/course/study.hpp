#pragma once

#include <optional>
#include <vector>

#include "oracle/input/setup.hpp"
#include "oracle/search/explore.hpp"
#include "oracle/search/replay.hpp"

namespace tickwise {

/// A program's orders on one host, and a trace of each: all that an explanation or a page is made from.
struct Study {
  struct Run {
    TracedRun traced;
    std::optional<Seed> seed;
    std::chrono::milliseconds lag{0};
  };

  Setup setup;
  Exploration exploration;
  std::vector<Run> runs;  ///< The one asked for comes first. Where orders are many or long, only some are here.
};

/// What bounds the search of a study unless the user says otherwise. A study is useful without every order.
[[nodiscard]] SearchOptions brief_search();

/// How many events an explanation or a page holds, over all of its runs and hosts.
inline constexpr std::size_t most_traced_events = 500'000;

/// A run that does not end is traced for its first few callbacks, and is not explored.
[[nodiscard]] Study study(const Source& source, const Setup& setup, const RunKey& key, SearchOptions search,
                          std::size_t most_events = most_traced_events);

/// Studies on the hosts named; else on those that the source names; else on Node and a browser, if both can run it.
[[nodiscard]] std::vector<Study> study_hosts(const Source& source, Overrides overrides, std::vector<Host> hosts,
                                             const RunKey& key, const SearchOptions& search);

}  // namespace tickwise
