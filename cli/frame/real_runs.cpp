#include "cli/frame/real_runs.hpp"

#include <fmt/core.h>

#include <csignal>

#include "cli/frame/terminal.hpp"
#include "cli/frame/values.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {

void declare_runtime(Options& options, std::optional<std::string>& runtime, RealRunOptions& real) {
  options.text("--runtime", "PATH", runtime, "The real runtime: a path, or a name on PATH (default: one for the host)");
  options.value("--timeout", "MS", "Real time for one run (default 10000)", [&real](const std::string& typed) {
    real.time_limit = std::chrono::ceil<std::chrono::milliseconds>(parse_duration(typed));
  });
}

void check_output_name(const std::string& path, const Export& code, const Source& source) {
  if (std::error_code missing; std::filesystem::equivalent(path, source.name(), missing)) {
    throw InputError(Site{path}, "this is the input, which would be lost; give -o another file");
  }
  const std::string extension = extension_of(path);
  const bool fits = extension == code.extension() || (code.form == Export::Form::script && extension == ".cjs");
  if (!fits && input_kind_of(path)) {
    throw InputError(Site{path},
                     fmt::format("this code runs as it should only in a {} file; rename it", code.extension()));
  }
}

const std::atomic<bool>* catch_termination() {
  const std::atomic<bool>* interrupted = catch_interrupt(SecondInterrupt::ignored);
  struct sigaction action {};
  ::sigaction(SIGINT, nullptr, &action);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) ::sigaction(signal, &action, nullptr);
  return interrupted;
}

}  // namespace tickwise
