#include "oracle/conform/node_runtime.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include <sstream>

#include "oracle/conform/harness.hpp"
#include "oracle/system/files.hpp"

namespace tickwise {
namespace {

/// Node 18.15 and 19.6 brought the options for the report of `node:test`. An earlier one would not start with them.
bool has_test_reporters(const RuntimeInfo& node) {
  std::string name;
  int major = 0;
  char dot = 0;
  int minor = 0;
  std::istringstream{node.version} >> name >> major >> dot >> minor;
  return major > 19 || (major == 19 && minor >= 6) || (major == 18 && minor >= 15);
}

}  // namespace

NodeRuntime::NodeRuntime(const RuntimeInfo& node) : command_{node.path} {
  // The report is no part of the order.
  if (has_test_reporters(node)) {
    command_.insert(command_.end(), {"--test-reporter=tap", "--test-reporter-destination=stderr"});
  }
}

std::string NodeRuntime::place(std::string_view name, std::string_view text) const {
  const std::filesystem::path path = folder_.path() / name;
  write_file(path, text);
  return path;
}

Launch NodeRuntime::launch_of(std::string prelude, const RealProgram& program, const RealRunOptions& options) const {
  if (program.until) {
    // Node's clock rounds down, so this timer is a millisecond early to be sure that nothing starts late.
    const auto end = std::chrono::floor<std::chrono::milliseconds>(*program.until).count() - 1;
    prelude.insert(0, fmt::format("setTimeout(() => process.reallyExit(0), {}).unref();\n", end));
  }
  if (options.shake) prelude += harness_call("shake", "global");

  Launch launch{.command = command_, .environment = {"NODE_OPTIONS", "FORCE_COLOR"}};
  for (const std::string& name : program.unset_variables) {
    if (name.find('=') == std::string::npos) launch.environment.push_back(name);
  }
  for (const auto& [name, value] : program.environment.variables)
    launch.environment.push_back(fmt::format("{}={}", name, value));
  if (!prelude.empty()) launch.command.insert(launch.command.end(), {"--require", place("prelude.cjs", prelude)});
  const std::filesystem::path file =
      program.file ? *program.file
                   : std::filesystem::path{place(fmt::format("main{}", program.code.extension()), program.code.text)};
  launch.command.push_back(file);
  std::ranges::copy(program.environment.arguments, std::back_inserter(launch.command));
  launch.folder = file.parent_path();
  return launch;
}

Steered NodeRuntime::run_towards(const SteeringGoal& goal, const RealProgram& program, const RealRunOptions& options) {
  const Launch launch = launch_of({}, program, options);
  UserCommand script{launch.command, launch.folder, launch.environment, options.interrupted};
  return steer(script, goal);
}

RealOrder NodeRuntime::run_after(std::string prelude, const RealProgram& program, const RealRunOptions& options) {
  EndlessWatch watch{options};
  Captured captured =
      capture(launch_of(std::move(prelude), program, options), {options.time_limit, options.interrupted},
              Limits{}.max_output_bytes, [&](const std::string& output) { return watch.has_seen_enough(output); });
  if (captured.stopped) return {std::move(captured.output), 0, true};
  if (!captured.output.empty() && captured.output.back() != '\n') captured.output += '\n';
  return {std::move(captured.output), captured.exit_code};
}

}  // namespace tickwise
