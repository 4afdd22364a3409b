#pragma once

// On Windows the program runs as WebAssembly and knows only POSIX paths: see packaging/npm/wasm/paths.cjs.

#include <string>

namespace tickwise {

/// The npm package says so in the environment variable TICKWISE_WINDOWS.
[[nodiscard]] bool is_on_windows();

/// A path from the command line, with the separators that std::filesystem knows.
[[nodiscard]] std::string typed_path(std::string typed);

}  // namespace tickwise
