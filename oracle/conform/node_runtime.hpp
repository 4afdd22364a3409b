#pragma once

#include "oracle/conform/runtime.hpp"
#include "oracle/hunt/steering.hpp"
#include "oracle/system/child_process.hpp"
#include "oracle/system/temporary_folder.hpp"

namespace tickwise {

/// Starts a new Node for each run.
class NodeRuntime final : public Runtime {
 public:
  explicit NodeRuntime(const RuntimeInfo& node);

  RealOrder run(const RealProgram& program, const RealRunOptions& options) override {
    return run_after({}, program, options);
  }

  /// Runs the statements `prelude` before the program, in a module of their own.
  [[nodiscard]] RealOrder run_after(std::string prelude, const RealProgram& program, const RealRunOptions& options);

  /// Runs the program on `hunt`'s virtual clock, under delays that lead towards a goal. Throws an InputError if this
  /// Node cannot be controlled.
  [[nodiscard]] Steered run_towards(const SteeringGoal& goal, const RealProgram& program,
                                    const RealRunOptions& options);

 private:
  [[nodiscard]] Launch launch_of(std::string prelude, const RealProgram& program, const RealRunOptions& options) const;
  [[nodiscard]] std::string place(std::string_view name, std::string_view text) const;

  std::vector<std::string> command_;
  TemporaryFolder folder_;
};

}  // namespace tickwise
