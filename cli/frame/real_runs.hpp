#pragma once

#include <atomic>
#include <optional>
#include <string>

#include "cli/frame/options.hpp"
#include "oracle/conform/runtime.hpp"

// What the commands that make or run code for a real runtime share.

namespace tickwise {

/// `--runtime` and `--timeout`.
void declare_runtime(Options& options, std::optional<std::string>& runtime, RealRunOptions& real);

/// Throws an InputError if writing `code` to `path` would overwrite the input, or change what the code means.
void check_output_name(const std::string& path, const Export& code, const Source& source);

/// From now on Ctrl-C, a hang-up and SIGTERM only set the flag returned, so that the runtime can be cleared away.
[[nodiscard]] const std::atomic<bool>* catch_termination();

}  // namespace tickwise
