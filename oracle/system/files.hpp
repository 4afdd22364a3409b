#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "sim/core/limits.hpp"

namespace tickwise {

/// The path that stands for standard input, and the name that sites in it give as their file.
inline constexpr std::string_view standard_input_path = "-";
inline constexpr std::string_view standard_input_name = "<stdin>";

/// Whether the name of one file or folder starts with a dot.
[[nodiscard]] inline bool is_dot_name(const std::filesystem::path& name) { return name.native().starts_with('.'); }

/// The bytes of a file, or of standard input for "-". Throws an InputError if it cannot be read or is too large.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t max_bytes = max_input_bytes);

/// `read_file` for text that people save: it drops a byte order mark, and turns UTF-16 that has one into UTF-8.
[[nodiscard]] std::string read_text(const std::filesystem::path& path, std::size_t max_bytes = max_input_bytes);

/// Throws an InputError if `path` is a symbolic link. Call it before writing a file whose name the user did not type:
/// a link can come with a checkout, and point anywhere.
void refuse_link(const std::filesystem::path& path);

/// Replaces or creates a file so that, even if the process is killed or the disk fills, it is whole: either old or new.
/// Throws an InputError if it cannot be written.
void write_file(const std::filesystem::path& path, std::string_view contents);

}  // namespace tickwise
