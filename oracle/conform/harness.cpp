#include "oracle/conform/harness.hpp"

#include <fmt/core.h>

#include "oracle/system/embedded_file.hpp"

namespace tickwise {

std::span<const EmbeddedFile> harness_files();

std::string harness_call(std::string_view name, std::string_view argument) {
  const std::string_view text = embedded_text(harness_files(), fmt::format("{}.js", name));
  // The function is an expression here, so that its name does not join the program's globals.
  const std::size_t start = text.find("/**");
  return fmt::format("({})({});\n", text.substr(start, text.rfind('}') + 1 - start), argument);
}

}  // namespace tickwise
