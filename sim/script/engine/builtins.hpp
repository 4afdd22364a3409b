#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sim/script/engine/binding.hpp"
#include "sim/script/engine/builtin_table.hpp"

namespace tickwise {

struct EngineParts;

/// Loads the built-in modules and their native bindings on first use, and makes globals of their exports.
class Builtins {
 public:
  explicit Builtins(EngineParts& parts) : parts_(parts) {}

  [[nodiscard]] static std::optional<std::size_t> find(std::string_view name);

  void define_binding(std::string name, std::function<void(Binding&)> define);

  /// Starts over in a new realm.
  void attach();
  /// Takes up the realm that the arena has from an image, and gives it.
  [[nodiscard]] JSContext* adopt();

  /// The number of one of the modules of `Embedder::library`.
  [[nodiscard]] std::optional<std::size_t> find_in_library(std::string_view name) const;

  [[nodiscard]] Value exports_of(std::size_t module);
  [[nodiscard]] bool has_loaded(std::size_t module) const { return realm_->modules[module] != nullptr; }

  /// The engine's own classes that built-in modules or the program may replace, by name.
  [[nodiscard]] Value originals() const;

  /// Runs code that only defines things, and that some runs skip.
  void while_loading(const std::function<void()>& action);
  [[nodiscard]] bool is_loading() const { return loading_ != 0; }
  /// Whether a run has loaded a module that the snapshot lacks.
  [[nodiscard]] bool grew() const { return wanted_.size() > preloaded_; }
  /// Has the next snapshot made after `Embedder::preload` of that name, or takes that back.
  void keep(const std::string& name, bool keeps);
  void preload();
  void inherit(const Builtins& other) { wanted_ = other.wanted_; }

 private:
  /// A module, or a name from `keep`.
  using Wanted = std::variant<std::size_t, std::string>;

  struct BindingEntry {
    std::string name;
    std::function<void(Binding&)> define;
    Binding defined;  ///< What `define` made, once it has been called.
  };

  /// The values that have been made in the realm. It lies in the arena, so that a snapshot has it.
  struct Realm {
    JSContext* context;
    void** modules;   ///< The address of each one's `module` object, or null.
    void** bindings;  ///< Likewise.
    JSValue binding_function;
    JSValue host;
    JSValue unsupported;
    JSValue originals;
  };

  /// A native function that calls `Member` with its number.
  template <Value (Builtins::*Member)(std::size_t, const Arguments&)>
  [[nodiscard]] Value function(const char* name, std::size_t number);

  Value call_native(std::size_t function, const Arguments& arguments);
  Value require(std::size_t module, const Arguments& arguments);
  Value binding(std::size_t /*unused*/, const Arguments& arguments);
  Value unsupported(std::size_t /*unused*/, const Arguments& arguments);
  Value read_global(std::size_t global, const Arguments& arguments);
  Value write_global(std::size_t global, const Arguments& arguments);

  [[nodiscard]] const BuiltinModule& module_at(std::size_t module) const;
  [[nodiscard]] const Binding& defined(std::size_t binding);
  void load(std::size_t module);
  void define_globals();
  void fill_in(const BuiltinGlobal& global, const Value& value);
  [[nodiscard]] Value owner_of(const BuiltinGlobal& global) const;
  [[nodiscard]] JSAtom key_of(const BuiltinGlobal& global) const;

  EngineParts& parts_;
  std::vector<BindingEntry> bindings_;
  std::vector<Wanted> wanted_;  ///< What runs have loaded or kept, in order.
  std::size_t preloaded_ = 0;
  Realm* realm_ = nullptr;
  int loading_ = 0;
};

}  // namespace tickwise
