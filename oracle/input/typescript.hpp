#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "sim/script/program_files.hpp"

// TypeScript is compiled by the user's esbuild, through a script of the npm package. The package names that script in
// the environment variable TICKWISE_TYPESCRIPT, and the Node that runs it in TICKWISE_NODE.

namespace tickwise {

/// JavaScript with each statement on the line that it has in `text`. `path` gives the module kind, and errors name
/// `shown`. Throws an InputError if the text is not valid, or there is no compiler.
[[nodiscard]] std::string compile_typescript(std::string_view text, const std::string& path, const std::string& shown);

/// The same files, of which the TypeScript ones read as JavaScript. `root` is where they lie.
[[nodiscard]] std::shared_ptr<const ProgramFiles> compiling_typescript(std::shared_ptr<const ProgramFiles> files,
                                                                       std::string root);

}  // namespace tickwise
