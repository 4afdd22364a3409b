#include "cli/frame/hunt_advice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "reports/text/phrases.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

struct RunnerSign {
  std::string_view text;     ///< In the error that ended the run, or on standard error.
  std::string_view command;  ///< Empty if several runners give the sign.
};

constexpr std::array<RunnerSign, 14> runner_signs{{
    {"ReferenceError: describe is not defined", ""},
    {"ReferenceError: it is not defined", ""},
    {"ReferenceError: test is not defined", ""},
    {"ReferenceError: suite is not defined", ""},
    {"ReferenceError: before is not defined", ""},
    {"ReferenceError: beforeAll is not defined", ""},
    {"ReferenceError: beforeEach is not defined", ""},
    {"ReferenceError: jest is not defined", "npx jest"},
    {"@jest/globals", "npx jest"},
    {"Vitest ", "npx vitest run"},
    {"'vitest'", "npx vitest run"},
    {"the AVA CLI", "npx ava"},
    {"'ava'", "npx ava"},
    {"'mocha'", "npx mocha"},
}};

std::string path_word(const InputRequest& input) {
  return shell_word(input.path.starts_with('-') ? "./" + input.path : input.path);
}

bool is_script_file(const InputRequest& input) {
  const std::optional<InputKind> kind = input_kind_of(input.path);
  return kind && kind != InputKind::json && kind != InputKind::html;
}

}  // namespace

Status with_hunt_advice(const InputRequest& input, Host host, const std::function<Status()>& work) {
  try {
    return work();
  } catch (const Unsupported& refusal) {
    if (host.family != Family::node || !is_script_file(input)) throw;
    std::string command = input.environment.variables.empty() ? "" : "env ";
    for (const auto& [name, value] : input.environment.variables)
      command += shell_word(fmt::format("{}={}", name, value)) + ' ';
    command += "node " + path_word(input);
    for (const std::string& argument : input.environment.arguments) command += ' ' + shell_word(argument);
    throw InputError(refusal.site(),
                     fmt::format("{}. Or use your own Node: tickwise hunt -- {}", refusal.cause(), command));
  }
}

void refuse_if_for_runner(const InputRequest& input, const Outcome& failed) {
  const std::string said = failed.errors.empty() ? std::string{failed.diagnostics} : failed.errors.front().text;
  const auto sign = std::ranges::find_if(
      runner_signs, [&](const RunnerSign& known) { return said.find(known.text) != std::string::npos; });
  if (sign == runner_signs.end() || !is_script_file(input)) return;
  const std::string command =
      sign->command.empty() ? "npm test" : fmt::format("{} {}", sign->command, path_word(input));
  throw InputError(Site{input.path},
                   fmt::format("this file needs a test runner that is not modelled; to find its flaky tests on "
                               "your own Node: tickwise hunt -- {}",
                               command));
}

}  // namespace tickwise
