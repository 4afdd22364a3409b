#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "oracle/system/input_kind.hpp"
#include "sim/core/simulation.hpp"
#include "sim/script/script.hpp"

namespace tickwise {

/// Where a program comes from.
struct InputRequest {
  std::string path;                           ///< As the user typed it. "-" is standard input.
  std::optional<InputKind> kind;              ///< Overrides the extension.
  std::optional<std::filesystem::path> root;  ///< Overrides the folder that a script may read.
  std::size_t max_bytes = max_input_bytes;
  std::uint32_t first_line = 1;     ///< The line of `path` on which the text starts, for a puzzle inside a lesson.
  std::vector<std::string> inputs;  ///< User input for a script or page, each as it would follow `// input:`.
  std::vector<Host> hosts;          ///< Those that a lesson names for a script or page.
  Environment environment;          ///< For a script on Node.
};

/// How a script of this kind is run.
[[nodiscard]] ScriptKind script_kind_of(InputKind kind);

/// Reads and checks a program. Throws an InputError if it cannot be read or is not valid.
[[nodiscard]] std::unique_ptr<Source> load_source(const InputRequest& request);

/// The same for text that is already at hand, such as a puzzle in a lesson. It is taken to lie at `request.path`,
/// which its sites name and from whose folder it reads.
[[nodiscard]] std::unique_ptr<Source> source_from_text(std::string text, InputKind kind, const InputRequest& request);

}  // namespace tickwise
