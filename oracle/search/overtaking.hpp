#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "oracle/search/origins.hpp"

namespace tickwise {

/// A trace, with the system calls on files that were made between its events.
struct FileTrace {
  struct Access {
    FileAccess access;
    std::size_t event = 0;  ///< How many came before it.
    JobId running = 0;      ///< The innermost job.
  };

  Trace trace;
  std::vector<Access> accesses;
};

/// Two calls or callbacks that have changed places.
struct Overtaking {
  JobNote ahead;
  JobNote behind;
  std::string path;  ///< The file that both use, if that is how they meet.
};

/// The same with its places in the run in which `ahead` is ahead.
struct TracedOvertaking {
  Overtaking overtaking;
  JobId ahead = 0;
  JobId behind = 0;  ///< 0 if that run does not have it.
  const Rule* rule = nullptr;
};

/// What has gone ahead of what in `run`, against `other`, which is nearly the same. Two calls that conflict on a file
/// come first, then two tasks that run the user's own code, then any two.
[[nodiscard]] std::optional<TracedOvertaking> find_overtaking(const FileTrace& run, const FileTrace& other);

/// The tasks of a trace in which, or in whose ticks and microtasks, the user's own code is seen to run.
[[nodiscard]] std::vector<JobId> tasks_with_own_code(const Trace& trace);

}  // namespace tickwise
