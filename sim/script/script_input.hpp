#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "sim/core/environment.hpp"
#include "sim/core/simulation.hpp"
#include "sim/script/program_files.hpp"

namespace tickwise {

enum class ScriptKind : std::uint8_t {
  detect,  ///< A `.js` file: on Node, package.json or the syntax decides; in a browser it is a classic script.
  commonjs,
  module,
  html,
};

struct HeapImages {
  std::string bytes;
  std::size_t pointers = 0;  ///< How many of their words are moved.
};

/// JavaScript or HTML, and all that it may read.
struct ScriptInput {
  std::string name;  ///< The file that its sites give.
  std::string text;  ///< It may still wear a Markdown code fence.
  ScriptKind kind = ScriptKind::detect;
  std::uint32_t first_line = 1;     ///< The line of `name` on which `text` starts, for a puzzle inside a lesson.
  std::vector<std::string> inputs;  ///< More user input, each as it would follow `// input:`.
  std::vector<Host> hosts;          ///< If there are any, they replace those that the text names.

  std::shared_ptr<const ProgramFiles> files;  ///< The program's root. Without one, it sees only itself.
  std::string path = "main.js";               ///< Its own place in `files`, where reading it gives `text`.

  bool takes_shortcuts = true;  ///< Whether waits, counts and recursions may end at once. Tests turn it off.
  Environment environment;      ///< For Node. Its variables win over those that the text sets.

  HeapImages* heap_image = nullptr;  ///< For `make_heap_images`.
};

/// A real click by the user.
struct UserClick {
  std::string selector;
  Duration at{};
  Site site;
};

}  // namespace tickwise
