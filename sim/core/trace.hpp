#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/core/job.hpp"
#include "sim/core/rule.hpp"
#include "sim/core/site.hpp"
#include "sim/core/time.hpp"

namespace tickwise {

/// One thing that happened in a run. Each kind lists the fields that it sets, besides `time`.
struct TraceEvent {
  enum class Kind : std::uint8_t {
    queued,     ///< job, queue, text (the API), code (the callback), site (the call), stack, due (if it waits for one).
    cancelled,  ///< job, site.
    started,    ///< job, queue, rule (why it is next), code. Jobs nest when one dispatches an event.
    finished,   ///< job.
    printed,    ///< text (with its line ends), site, stack.
    threw,      ///< text, site: an error reached the host.
    phase,      ///< text: the loop entered a phase or a step of its cycle. Phases with nothing to do are included.
    slept,      ///< due: the loop blocks until then.
    raced,      ///< rule, job (the winner, or the job in question, or 0), text (how it was settled).
    painted,    ///< A browser showed a frame.
    noted,      ///< text, and maybe job and rule: something that runs no user code, such as a pool round trip.
  };

  Kind kind = Kind::noted;
  Duration time{};
  JobId job = 0;
  Queue queue = Queue::script;
  const Rule* rule = nullptr;
  std::string text;
  CodeRef code;
  Site site;
  std::vector<CodeRef> stack;  ///< The innermost frame first.
  std::optional<Duration> due;
};

/// A system call's use of a path.
struct FileAccess {
  enum class Use : std::uint8_t { sees, lists, changes };

  Use use = Use::sees;
  std::string path;
  JobId job = 0;               ///< The pool job that makes it, or 0 if the running callback does.
  std::string api;             ///< Only for the latter.
  std::vector<CodeRef> stack;  ///< Likewise.
};

/// Receives a run's events as they happen.
class Tracer {
 public:
  virtual ~Tracer() = default;
  virtual void record(TraceEvent event) = 0;
  virtual void accessed(const FileAccess& /*access*/) {}
};

}  // namespace tickwise
