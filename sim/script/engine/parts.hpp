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
#include "sim/script/engine/printed_numbers.hpp"
#include "sim/script/engine/promise_trace.hpp"
#include "sim/script/engine/random_numbers.hpp"
#include "sim/script/engine/refusals.hpp"
#include "sim/script/engine/rejections.hpp"
#include "sim/script/engine/sites.hpp"
#include "sim/script/engine/state_names.hpp"
#include "sim/script/engine/tracker.hpp"

namespace tickwise {

/// 2025-01-01T00:00:00Z, the `Date.now()` at which every run begins.
inline constexpr double time_origin_ms = 1'735'689'600'000;

/// The inside of an Engine. Only this folder sees it.
struct EngineParts {
  /// See `Engine::on_reset`.
  struct OuterState {
    std::function<void()> reset;
    std::function<void(Checkpoint&)> save;
  };

  EngineParts(Engine& owner, const ScriptInput& script, Host simulated, Embedder& family);

  [[nodiscard]] static EngineParts& of(JSContext* context) {
    return *static_cast<EngineParts*>(JS_GetContextOpaque(context));
  }

  /// Brings the realm to the state in which every run starts.
  void prepare();
  /// Keeps all that `prepare` resets.
  void save(Checkpoint& checkpoint);

  /// Call it before the loop or the timeline hears of anything that the program does.
  void settle_readings() {
    if (unsettled) std::exchange(unsettled, nullptr)();
    clock.settle();
  }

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
  PromiseTrace promises{*this};
  Meter meter{engine.run(), *this};
  Clock clock{*this};
  RandomNumbers random{*this};
  Refusals refusals{*this};
  PrintedNumbers printed{engine.run()};
  StateNames states{*this};
  Tracker tracker{*this};
  std::vector<OuterState> outer_states;
  std::function<void()> unsettled;  ///< See `Engine::before_next_effect`.
  JSValue error = JS_UNDEFINED;
  bool may_be_only_run = false;
  bool is_console_diverted = false;      ///< Whether `console.log` must go through JavaScript, whatever it prints.
  bool keeps_context = false;            ///< Whether the running timer is to keep the async context that it ends in.
  JSValue error_context = JS_UNDEFINED;  ///< The async context in which it was thrown.

 private:
  enum class Stage : std::uint8_t { unused, unsaved, saved };

  void build_realm();
  [[nodiscard]] bool map_realm();
  void attach();
  void save_realm();
  [[nodiscard]] bool is_snapshot_current() const;

  Stage stage_ = Stage::unused;
};

}  // namespace tickwise
