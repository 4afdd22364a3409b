#pragma once

#include <map>
#include <string>

#include "sim/script/engine/engine.hpp"

namespace tickwise {

/// The ES modules of a run. The embedder finds and reads them.
class Modules {
 public:
  explicit Modules(EngineParts& parts) : parts_(parts) {}

  void attach(JSRuntime* runtime);
  void reset();

  [[nodiscard]] Value compile(const Code& code, const Value& meta);
  [[nodiscard]] Value at(const std::string& file);
  /// The bytes of its bytecode, or 0 if it has not been compiled.
  [[nodiscard]] std::int64_t code_size(const std::string& file) const;

  /// The promise of an `import()` in the innermost frame, or an exception.
  [[nodiscard]] JSValue import(JSValue specifier, JSValue attributes);

  [[nodiscard]] static JSModuleDef* definition_of(const Value& module) {
    return static_cast<JSModuleDef*>(JS_VALUE_GET_PTR(module.raw()));
  }

 private:
  void throw_if_failed(const std::string& file) const;

  EngineParts& parts_;
  std::map<std::string, JSValue> compiled_;
  std::map<std::string, JSValue> failures_;  ///< The error of each file that did not load.
};

}  // namespace tickwise
