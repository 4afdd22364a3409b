#include "sim/script/engine/parts.hpp"

#include <fmt/core.h>

#include "sim/script/engine/promise_speed.hpp"

namespace tickwise {
namespace {

/// The cycle collector visits every object, so a small run should end before it starts.
constexpr std::size_t bytes_before_collection = 32 * mebibyte;

[[noreturn]] void stop_at_heap_limit(Run& run, bool by_system) {
  if (by_system) run.stop_at_limit("the program needs more memory than this process may have; raise `ulimit -v`");
  run.stop_at_limit(fmt::format("the program passed the limit of {} MiB of JavaScript heap; raise --max-heap",
                                run.limits().max_heap_bytes / mebibyte));
}

}  // namespace

EngineParts::EngineParts(Engine& owner, const ScriptInput& script, Host simulated, Embedder& family)
    : engine(owner),
      input(script),
      host(simulated),
      embedder(family),
      arena(owner.run().limits().max_heap_bytes,
            [&owner](bool by_system) { stop_at_heap_limit(owner.run(), by_system); }) {}

void EngineParts::build_realm() {
  JSRuntime* runtime = arena.new_runtime();
  JS_SetMaxStackSize(runtime, DeepStack::script_bytes);
  JS_SetGCThreshold(runtime, std::min(bytes_before_collection, engine.run().limits().max_heap_bytes / 2));
  context = JS_NewContext(runtime);
  JS_SetContextOpaque(context, this);
  internals.locate(context, arena);

  const Unmetered unmetered{internals};
  meter.attach(runtime);
  rejections.attach(runtime);
  modules.attach(runtime);
  sites.attach();
  errors.attach();
  speed_up_promises(engine.global());
  builtins.attach();
  compiler.attach();
  builtins.while_loading([this] { embedder.set_up(); });
}

// A snapshot has all that earlier runs loaded. The program cannot tell, since loading has no effects and is not
// metered.
void EngineParts::save_realm() {
  stage_ = Stage::unsaved;  // A limit may end the run in between.
  compiler.preload();
  builtins.preload_and_save();
  arena.save();
  stage_ = Stage::saved;
}

void EngineParts::prepare() {
  arena.after_free({});
  arena.before_allocation({});
  holds.reset();
  sites.reset();
  const Stage stage = stage_;
  const bool is_current = stage == Stage::saved && !builtins.grew() && !compiler.grew();
  if (stage == Stage::saved) {
    arena.restore();
    builtins.restore();
  } else {
    stage_ = Stage::unsaved;
    build_realm();
  }
  // A seed's first run is often its only one, and a search's never is.
  const bool may_be_only_run = stage == Stage::unused && !engine.run().timeline().symbolic();
  if (!is_current && !may_be_only_run) save_realm();

  internals.countdown() = Internals::polls_per_interrupt;
  states.reset(is_current);
  error = JS_UNDEFINED;
  error_context = 0;
  modules.reset();
  microtasks.reset();
  rejections.reset();
  meter.reset();
  clock.reset();
  for (const auto& reset : resets) reset();
}

}  // namespace tickwise
