#pragma once

#include <cstdint>
#include <string>

#include "oracle/conform/node_runtime.hpp"
#include "oracle/search/schedule.hpp"

namespace tickwise {

struct Reproduction {
  Outcome wanted;
  RealOrder last;  ///< What the last attempt printed.
  std::uint64_t attempts = 0;
  std::string script;        ///< The program with the stalls of the last attempt before it, as one file.
  std::optional<Plan> plan;  ///< If it took `hunt`'s virtual clock, the delays that gave the order.

  [[nodiscard]] bool succeeded() const {
    return attempts != 0 && last == RealOrder{std::string{wanted.output}, wanted.exit_code};
  }
};

/// Runs a program on real Node with the stalls of a schedule, until it gives that schedule's order or has had
/// `max_attempts`. If the order has I/O, up to half of those are on `hunt`'s clock, which can delay it.
/// Throws an InputError if the schedule does not fit the simulation, and OutOfTime as a run does.
[[nodiscard]] Reproduction reproduce(Simulation& simulation, const Schedule& schedule, NodeRuntime& node,
                                     const RealProgram& program, const RealRunOptions& options,
                                     std::uint64_t max_attempts);

}  // namespace tickwise
