#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <tuple>

#include "sim/script/engine/engine.hpp"

namespace tickwise {

/// Compiles the program's code, and keeps the bytecode for later runs.
class Compiler {
 public:
  enum class Goal : std::uint8_t { script, function, module };

  explicit Compiler(EngineParts& parts) : parts_(parts) {}

  /// Starts over in a new realm.
  void attach();

  /// A function's result is a script whose value is that function. A module has its imports loaded.
  [[nodiscard]] Value compile(const Code& code, Goal goal, std::string_view parameters = {});

  /// Whether a run has compiled a script that the snapshot lacks.
  [[nodiscard]] bool grew() const { return grew_; }
  void preload();
  void inherit(const Compiler& other);

 private:
  struct Unit {
    std::string bytecode;  ///< A run that may be the only one does not spend the time to write it.
    JSValue preloaded = JS_UNDEFINED;
  };
  using Key = std::tuple<std::string, std::uint32_t, std::uint32_t, Goal, std::uint64_t>;

  [[nodiscard]] Value compile_text(const Code& code, Goal goal, std::string_view parameters);
  [[nodiscard]] Value read(const Unit& unit) const;

  EngineParts& parts_;
  std::map<Key, Unit> units_;
  std::size_t bytes_kept_ = 0;
  bool grew_ = false;
};

}  // namespace tickwise
