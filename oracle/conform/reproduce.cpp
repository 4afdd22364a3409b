#include "oracle/conform/reproduce.hpp"

#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>
#include <set>
#include <vector>

#include "oracle/conform/harness.hpp"
#include "oracle/search/replay.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

/// Works out from a run's events where `js/stall.js` must wait, and until when.
///
/// Node reads its clock when a timer is set and when a timers phase begins. The process can be held only at the points
/// that the harness sees, so each waits for the time of the first of those reads or callbacks that follows it.
class StallPlanner final : public Tracer {
 public:
  void record(TraceEvent event) override {
    const auto millisecond = std::chrono::floor<std::chrono::milliseconds>(event.time).count();
    has_io_ |= event.kind == TraceEvent::Kind::started && event.queue == Queue::io;
    if (event.kind == TraceEvent::Kind::printed) pass(after_write);
    if (event.kind == TraceEvent::Kind::started) wait_for(millisecond);
    if (event.kind == TraceEvent::Kind::finished && hooked_.contains(event.job)) pass(after_callback);
    if (event.kind != TraceEvent::Kind::queued || (event.queue != Queue::timer && event.queue != Queue::immediate))
      return;
    hooked_.insert(event.job);
    if (event.queue == Queue::immediate) return;
    // An interval is queued again with no code of the program on the stack.
    if (event.stack.empty()) return;
    if (event.text == "refresh") return wait_for(millisecond);
    pass(before_timer);
    wait_for(millisecond);
    pass(after_timer);
  }

  [[nodiscard]] bool has_io() const { return has_io_; }

  [[nodiscard]] std::string plan() const {
    return fmt::format(
        "{{\n  beforeTimer: {{{}}},\n  afterTimer: {{{}}},\n  afterWrite: {{{}}},\n  afterCallback: {{{}}},\n}}",
        fmt::join(waits_[before_timer], ", "), fmt::join(waits_[after_timer], ", "),
        fmt::join(waits_[after_write], ", "), fmt::join(waits_[after_callback], ", "));
  }

 private:
  enum Point : std::uint8_t { before_timer, after_timer, after_write, after_callback, points };

  void pass(Point point) {
    last_ = point;
    ++passed_.at(point);
  }

  void wait_for(std::int64_t millisecond) {
    if (last_ == points || (reached_ && millisecond <= *reached_) || (!reached_ && last_ != before_timer)) return;
    reached_ = millisecond;
    waits_.at(last_).push_back(fmt::format("{}: {}", passed_.at(last_) - 1, millisecond));
  }

  std::array<std::vector<std::string>, points> waits_;
  std::array<std::uint64_t, points> passed_{};
  Point last_ = points;
  std::optional<std::int64_t> reached_;  ///< The time of the last wait. Time matters from the first timer on.
  std::set<JobId> hooked_;
  bool has_io_ = false;
};

std::string code_that_sets(const Environment& environment) {
  const auto& [variables, arguments] = environment;
  std::string code;
  if (!variables.empty()) code += fmt::format("Object.assign(process.env, {});\n", nlohmann::json(variables).dump());
  if (!arguments.empty()) code += fmt::format("process.argv.push(...{});\n", nlohmann::json(arguments).dump());
  return code;
}

std::string stand_alone(const std::string& stalls, std::string_view program) {
  std::string script =
      "// This shows a rare order of the program below. It may take a few runs, more on a busy machine.\n";
  if (program.starts_with("#!")) program.remove_prefix(std::min(program.find('\n'), program.size()));
  // The directive counts only at the top.
  for (const std::string_view directive : {"'use strict'", "\"use strict\""}) {
    if (program.starts_with(directive) || program.find(fmt::format("\n{}", directive)) != std::string_view::npos)
      script += "'use strict';\n";
  }
  return fmt::format("{}\n{}\n{}", script, stalls, program);
}

void force_io(Reproduction& result, NodeRuntime& node, const RealProgram& program, const RealRunOptions& options,
              std::uint64_t most_runs) {
  try {
    const SteeringGoal goal{std::string{result.wanted.output}, result.wanted.exit_code, most_runs, options.time_limit};
    const Steered steered = node.run_towards(goal, program, options);
    result.attempts += steered.runs;
    if (steered.exit_code) result.last = {steered.output, *steered.exit_code};
    if (result.succeeded()) result.plan = steered.plan;
  } catch (const InputError&) {
    return;  // On this Node or system, retrying is all that is left.
  }
}

}  // namespace

Reproduction reproduce(Simulation& simulation, const Schedule& schedule, NodeRuntime& node, const RealProgram& program,
                       const RealRunOptions& options, std::uint64_t max_attempts) {
  StallPlanner planner;
  Reproduction result{.wanted = replay(simulation, schedule, Bounds::any(), {.tracer = &planner})};
  const std::string stalls = harness_call("stall", planner.plan());
  result.script = stand_alone(code_that_sets(program.environment) + stalls, program.code.text);
  const auto retry_up_to = [&](std::uint64_t attempts) {
    for (; !result.succeeded() && result.attempts < attempts; ++result.attempts)
      result.last = node.run_after(stalls, program, options);
  };
  // Stalls come first, since their script needs no Tickwise.
  retry_up_to((max_attempts + 19) / 20);
  if (!result.succeeded() && planner.has_io() && max_attempts > 1)
    force_io(result, node, program, options, max_attempts / 2);
  retry_up_to(max_attempts);
  return result;
}

}  // namespace tickwise
