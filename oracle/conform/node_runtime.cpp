#include "oracle/conform/node_runtime.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "oracle/conform/harness.hpp"
#include "oracle/system/files.hpp"

namespace tickwise {

std::string NodeRuntime::place(std::string_view name, std::string_view text) const {
  const std::filesystem::path path = folder_.path() / name;
  write_file(path, text);
  return path;
}

RealOrder NodeRuntime::run_after(std::string prelude, const RealProgram& program, const RealRunOptions& options) {
  if (program.until) {
    // Node's clock rounds down, so this timer is a millisecond early to be sure that nothing starts late.
    const auto end = std::chrono::floor<std::chrono::milliseconds>(*program.until).count() - 1;
    prelude.insert(0, fmt::format("setTimeout(() => process.reallyExit(0), {}).unref();\n", end));
  }
  if (options.shake) prelude += harness_call("shake", "global");

  Launch launch{.command = {node_}, .environment = {"NODE_OPTIONS", "FORCE_COLOR"}};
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

  EndlessWatch watch{options};
  Captured captured = capture(std::move(launch), {options.time_limit, options.interrupted}, Limits{}.max_output_bytes,
                              [&](const std::string& output) { return watch.has_seen_enough(output); });
  if (captured.stopped) return {std::move(captured.output), 0, true};
  if (!captured.output.empty() && captured.output.back() != '\n') captured.output += '\n';
  return {std::move(captured.output), captured.exit_code};
}

}  // namespace tickwise
