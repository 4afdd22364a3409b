#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "oracle/input/load.hpp"
#include "oracle/input/setup.hpp"
#include "sim/scenario/scenario.hpp"
#include "sim/script/program_files.hpp"

namespace tickwise {

/// A program in the form in which a real runtime runs it.
struct RealProgram {
  Export code;
  std::optional<std::filesystem::path> file;  ///< Where the code already lies, so that Node can run it in place.
  std::shared_ptr<const ProgramFiles> files;  ///< What a page may fetch. It may be null.
  std::string path = "main.js";               ///< Its own place in `files`.
  std::optional<Duration> until;
  Duration usual_time{};  ///< How long the model takes to run it at seed 0.
  Environment environment;
  std::set<std::string> unset_variables;  ///< Those that it reads there, and must not find in our own environment.
};

/// Exports a scenario, or takes a script as it is. `request` is where `source` came from.
[[nodiscard]] RealProgram real_program(const Source& source, const InputRequest& request, const Setup& setup);

}  // namespace tickwise
