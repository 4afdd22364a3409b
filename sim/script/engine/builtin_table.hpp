#pragma once

// The build generates these tables from js/, with tools/embed.js.

#include <cstdint>
#include <span>
#include <string_view>

namespace tickwise {

/// What a `require` in a built-in module resolves to.
struct BuiltinLink {
  std::string_view specifier;
  std::uint16_t module = 0;
};

struct BuiltinModule {
  std::string_view name;
  std::string_view bytecode;
  std::span<const BuiltinLink> links;
};

/// A name from a `@globals` or `@unmodelled` line.
struct BuiltinGlobal {
  enum class Scope : std::uint8_t { shared, node, browser };

  const char* owner = "";     ///< The global that has it as a property, as "Array" for Array.fromAsync; else empty.
  bool on_prototype = false;  ///< It is the owner's prototype that has it.
  const char* name = "";
  std::uint16_t module = 0;
  Scope scope = Scope::shared;
  int since = 0;  ///< The first version of Node that has it.
  bool modelled = true;
};

/// Sorted by name.
[[nodiscard]] std::span<const BuiltinModule> builtin_modules();
[[nodiscard]] std::span<const BuiltinGlobal> builtin_globals();

}  // namespace tickwise
