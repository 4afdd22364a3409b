#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "oracle/search/findings.hpp"
#include "sim/core/kept_trace.hpp"

namespace tickwise {

/// The innermost frame of a stack that is in the user's own files, and not in a package. Null if there is none.
[[nodiscard]] const Trace::Frame* own_frame(const Trace::Frame* stack);

/// Whether a job of this queue has a turn of the loop to itself, and does not follow or nest in another.
[[nodiscard]] constexpr bool is_task(Queue queue) {
  return queue != Queue::microtask && queue != Queue::tick && queue != Queue::listener;
}

/// The calls in the user's own files from which the jobs of a trace come. It must not outlive the trace.
///
/// That is the innermost such call on the stack as a job is queued. A job that a library queues from a callback of its
/// own comes from where that callback does.
class Origins {
 public:
  struct Origin {
    const Trace::Event* queued = nullptr;
    const Trace::Frame* call = nullptr;
    const Trace::Frame* caller = nullptr;  ///< The next of the user's own lines on the stack.
    std::string_view package;              ///< The one that the call went into, if the job is that one's doing.
    bool is_direct = false;                ///< `call` was on the stack.
    JobId task = 0;                        ///< In or after which it was queued.
    std::uint32_t ordinal = 0;  ///< Among the jobs of one API, line and caller, from 1. It is 0 if there is just one.
  };

  explicit Origins(const Trace& trace);

  [[nodiscard]] const Origin& operator[](JobId job) const { return origins_[job < origins_.size() ? job : 0]; }
  /// Without its `first_line`.
  [[nodiscard]] JobNote note(JobId job) const;
  /// The same with its `caller` and `ordinal`.
  [[nodiscard]] JobNote numbered_note(JobId job) const;
  /// The job that is of the same API, call and ordinal as one of another run, or 0.
  [[nodiscard]] JobId job_like(const Origins& other, JobId job) const;

 private:
  std::vector<Origin> origins_{1};
};

}  // namespace tickwise
