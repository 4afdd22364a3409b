#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace tickwise {

/// What a file holds, named after its extension.
enum class InputKind : std::uint8_t { json, js, cjs, mjs, html, ts, cts, mts };

[[nodiscard]] inline bool is_typescript(std::optional<InputKind> kind) { return kind >= InputKind::ts; }

/// The kind as `--as` names it.
[[nodiscard]] std::string_view to_string(InputKind kind);

/// The kind that `--as` names. Throws an InputError if there is none.
[[nodiscard]] InputKind input_kind_named(std::string_view name);

/// The kind that a file's extension gives, in any letter case.
[[nodiscard]] std::optional<InputKind> input_kind_of(const std::filesystem::path& path);

/// A file's extension in lower case, with its dot.
[[nodiscard]] std::string extension_of(const std::filesystem::path& path);

}  // namespace tickwise
