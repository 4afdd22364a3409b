#include "oracle/system/input_kind.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <utility>

#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

constexpr std::array<std::pair<std::string_view, InputKind>, 9> kinds_by_extension{{
    {".json", InputKind::json},
    {".js", InputKind::js},
    {".cjs", InputKind::cjs},
    {".mjs", InputKind::mjs},
    {".html", InputKind::html},
    {".htm", InputKind::html},
    {".ts", InputKind::ts},
    {".cts", InputKind::cts},
    {".mts", InputKind::mts},
}};

}  // namespace

std::string_view to_string(InputKind kind) {
  return std::ranges::find(kinds_by_extension, kind, [](const auto& row) { return row.second; })->first.substr(1);
}

std::string extension_of(const std::filesystem::path& path) {
  return boost::to_lower_copy(path.extension().string(), std::locale::classic());
}

std::optional<InputKind> input_kind_of(const std::filesystem::path& path) {
  const std::string extension = extension_of(path);
  for (const auto& [known, kind] : kinds_by_extension) {
    if (known == extension) return kind;
  }
  return std::nullopt;
}

InputKind input_kind_named(std::string_view name) {
  if (const auto kind = input_kind_of(fmt::format("file.{}", name))) return *kind;
  throw InputError(fmt::format("expected json, js, cjs, mjs, html, ts, cts or mts, not \"{}\"", name));
}

}  // namespace tickwise
