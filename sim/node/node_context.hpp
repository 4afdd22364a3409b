#pragma once

#include <cstdint>

#include "sim/core/run.hpp"
#include "sim/node/node_profile.hpp"
#include "sim/node/node_program.hpp"

namespace tickwise {

/// What the parts of Node's loop know of the whole.
class WholeNodeLoop : public Loop {
 public:
  /// Whether only timers are left, and keep the process alive.
  [[nodiscard]] virtual bool has_only_timers() const = 0;
};

/// What every part of Node's loop shares.
struct NodeContext {
  /// Where paths of a search may meet.
  enum class Place : std::uint8_t { poll, timer, pool_job, socket_event, immediate };

  const NodeProfile& profile;
  Run& run;
  NodeProgram& program;
  const WholeNodeLoop& loop;

  [[nodiscard]] Timeline& timeline() const { return run.timeline(); }
  void merge_point(Place place) const { timeline().merge_point(static_cast<std::uint32_t>(place), loop); }

  /// Calls a job that runs only once.
  [[nodiscard]] Completion call_once(const Job& job, Queue queue, const Rule& rule) const {
    const Completion completion = run.call(job, queue, rule);
    program.release(job.callback);
    return completion;
  }

  /// Drops a job that has not run.
  void cancel(const Job& job) const {
    run.cancel(job);
    program.release(job.callback);
  }
};

}  // namespace tickwise
