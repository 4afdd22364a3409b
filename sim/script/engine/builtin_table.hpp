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

/// A global or a member of one, where some host needs other than what the bare engine has.
struct BuiltinGlobal {
  enum class Kind : std::uint8_t {
    native,    ///< The engine's.
    modelled,  ///< An export of `module`, from a `@globals` line.
    function,  ///< This and the rest are not modelled. Using a function or an object ends the run.
    object,
    value,  ///< Reading it ends the run.
  };

  const char* owner = "";  ///< Its path from the global object, as "Array.prototype".
  const char* name = "";   ///< "[dispose]" stands for Symbol.dispose.
  Kind kind = Kind::native;
  std::uint16_t module = 0;
  std::uint16_t defined_on = 0;    ///< With those below, a bit for each of `builtin_hosts`.
  std::uint16_t hidden_on = 0;     ///< Where only built-in JavaScript has it.
  std::uint16_t accessor_on = 0;   ///< Where the real one is an accessor, at least until it is read.
  std::uint16_t read_only_on = 0;  ///< Where that has no setter.
};

/// Sorted by name.
[[nodiscard]] std::span<const BuiltinModule> builtin_modules();
/// No row needs what an earlier one hides.
[[nodiscard]] std::span<const BuiltinGlobal> builtin_globals();
/// Those of js/host_builtins.json.
[[nodiscard]] std::span<const std::string_view> builtin_hosts();

}  // namespace tickwise
