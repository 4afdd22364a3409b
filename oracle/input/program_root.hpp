#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "oracle/input/load.hpp"
#include "sim/script/program_files.hpp"

namespace tickwise {

/// The files on disk that a script may read, and its own place among them.
struct ProgramRoot {
  std::shared_ptr<const ProgramFiles> files;
  std::string path;
};

/// The root is the one requested, else the nearest folder with a package.json, else the program's own folder.
/// Standard input lies in the working directory. Throws an InputError if the requested root does not hold the program.
[[nodiscard]] ProgramRoot find_program_root(const InputRequest& request);

}  // namespace tickwise
