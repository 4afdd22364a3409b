#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/job.hpp"
#include "sim/core/rule.hpp"
#include "sim/core/site.hpp"
#include "sim/core/time.hpp"

namespace tickwise {

/// Numbers the promises of one run from 1.
using PromiseId = std::uint32_t;

// With `Listeners::details` a frame's name says what called it: "promise executor", or "'data' listener onData".
inline constexpr std::string_view executor_role = "promise executor";
inline constexpr std::string_view listener_role = "' listener";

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
    // Only for `Listeners::details`. Each also has site and stack. Scenarios tell nothing of promises.
    warned,    ///< text: written to Node's standard error, which is otherwise `noted`.
    promised,  ///< promise, text (the API that made it). That of an async function is told again, with it as code.
    awaited,   ///< promise, text (the API), code (what waits for it), result (the promise which that will settle).
    adopted,   ///< result is resolved with promise, which is 0 for another thenable. The job for that is queued next.
    settled,   ///< promise, text ("fulfilled" or "rejected"). What waited for it is queued next, in order.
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
  PromiseId promise = 0;
  PromiseId result = 0;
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
