#pragma once

#include "sim/script/engine/arena.hpp"
#include "sim/script/engine/builtins.hpp"
#include "sim/script/engine/clock.hpp"
#include "sim/script/engine/compiler.hpp"
#include "sim/script/engine/deep_stack.hpp"
#include "sim/script/engine/engine.hpp"
#include "sim/script/engine/errors.hpp"
#include "sim/script/engine/holds.hpp"
#include "sim/script/engine/meter.hpp"
#include "sim/script/engine/microtasks.hpp"
#include "sim/script/engine/modules.hpp"
#include "sim/script/engine/rejections.hpp"
#include "sim/script/engine/sites.hpp"
#include "sim/script/engine/state_names.hpp"

namespace tickwise {

/// The inside of an Engine. Only this folder sees it.
struct EngineParts {
  EngineParts(Engine& owner, const ScriptInput& script, Host simulated, Embedder& family);

  [[nodiscard]] static EngineParts& of(JSContext* context) {
    return *static_cast<EngineParts*>(JS_GetContextOpaque(context));
  }

  /// Brings the realm to the state in which every run starts.
  void prepare();

  Engine& engine;
  const ScriptInput& input;
  Host host;
  Embedder& embedder;
  Root root{input};
  DeepStack deep_stack;
  Arena arena;
  JSContext* context = nullptr;

  Builtins builtins{*this};
  Compiler compiler{*this};
  Modules modules{*this};
  Sites sites{*this};
  Errors errors{*this};
  Holds holds;
  Microtasks microtasks{*this};
  Rejections rejections{*this};
  Meter meter{engine.run()};
  Clock clock{engine.run(), meter};
  StateNames states{*this};
  std::vector<std::function<void()>> resets;
  JSValue error = JS_UNDEFINED;
  bool keeps_context = false;            ///< Whether the running timer is to keep the async context that it ends in.
  JSValue error_context = JS_UNDEFINED;  ///< The async context in which it was thrown.

 private:
  enum class Stage : std::uint8_t { unused, unsaved, saved };

  void build_realm();
  void save_realm();

  Stage stage_ = Stage::unused;
};

}  // namespace tickwise
