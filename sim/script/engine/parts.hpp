#pragma once

#include "sim/script/engine/arena.hpp"
#include "sim/script/engine/builtins.hpp"
#include "sim/script/engine/clock.hpp"
#include "sim/script/engine/compiler.hpp"
#include "sim/script/engine/deep_stack.hpp"
#include "sim/script/engine/engine.hpp"
#include "sim/script/engine/errors.hpp"
#include "sim/script/engine/holds.hpp"
#include "sim/script/engine/internals.hpp"
#include "sim/script/engine/meter.hpp"
#include "sim/script/engine/microtasks.hpp"
#include "sim/script/engine/modules.hpp"
#include "sim/script/engine/rejections.hpp"
#include "sim/script/engine/sites.hpp"
#include "sim/script/engine/state_names.hpp"
#include "sim/script/engine/watchdog.hpp"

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
  Internals internals;
  JSContext* context = nullptr;

  Builtins builtins{*this};
  Compiler compiler{*this};
  Modules modules{*this};
  Sites sites{*this};
  Errors errors{*this};
  Holds holds{arena};
  Microtasks microtasks{*this};
  Rejections rejections{*this};
  Meter meter{engine.run()};
  Clock clock{engine.run(), meter};
  StateNames states{*this};
  Watchdog watchdog{[this] {
    if (deep_stack.is_current() && meter.is_stuck_after_a_second()) deep_stack.abandon();
  }};

  std::vector<std::function<void()>> resets;
  JSValue error = JS_UNDEFINED;
  bool keeps_context = false;       ///< Whether the running timer is to keep the async context that it ends in.
  std::uint32_t error_context = 0;  ///< The async context in which it was thrown.

 private:
  enum class Stage : std::uint8_t { unused, unsaved, saved };

  void build_realm();
  void save_realm();

  Stage stage_ = Stage::unused;
};

}  // namespace tickwise
