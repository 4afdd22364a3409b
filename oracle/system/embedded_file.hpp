#pragma once

#include <algorithm>
#include <span>
#include <string_view>

namespace tickwise {

/// A file of the source tree that cmake/TickwiseEmbed.cmake has compiled into the program.
struct EmbeddedFile {
  std::string_view name;
  std::string_view text;
};

/// The text of the file with this name, or nothing.
[[nodiscard]] inline std::string_view embedded_text(std::span<const EmbeddedFile> files, std::string_view name) {
  const auto file = std::ranges::find(files, name, &EmbeddedFile::name);
  return file == files.end() ? std::string_view{} : file->text;
}

}  // namespace tickwise
