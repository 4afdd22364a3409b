#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tickwise {

/// A place in the user's input. Lines and columns count from 1; line 0 means that there is no place.
struct Site {
  std::string file;
  std::uint32_t line = 0;
  std::uint32_t column = 0;

  [[nodiscard]] bool known() const { return line != 0; }
  bool operator==(const Site&) const = default;
};

/// "file:line:column", leaving out the parts that are not known.
[[nodiscard]] std::string to_string(const Site& site);

/// The package under `node_modules` that a file belongs to, as in "@scope/name", or nothing.
[[nodiscard]] std::string_view package_of(std::string_view file);

/// A function, by its name (empty if it has none) and a place in it.
struct CodeRef {
  std::string name;
  Site site;

  bool operator==(const CodeRef&) const = default;
};

}  // namespace tickwise
