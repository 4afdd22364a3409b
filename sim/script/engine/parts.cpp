#include "sim/script/engine/parts.hpp"

#include <fmt/core.h>

#include "sim/core/untimed.hpp"
#include "sim/node/node_profile.hpp"
#include "sim/script/engine/heap_image.hpp"

namespace tickwise {
namespace {

/// The cycle collector visits every object, so a small run should end before it starts.
constexpr std::size_t bytes_before_collection = 32 * mebibyte;

[[noreturn]] void stop_at_heap_limit(Run& run, bool by_system) {
  if (by_system) run.stop_at_limit("the program needs more memory than this process may have; raise `ulimit -v`");
  run.stop_at_limit(fmt::format("the program passed the limit of {} MiB of JavaScript heap; raise --max-heap",
                                run.limits().max_heap_bytes / mebibyte));
}

constexpr TwHost engine_host{
    .job_queued = [](JSContext* context, const TwJob* job) { EngineParts::of(context).microtasks.note_queued(job); },
    .worked =
        [](JSContext* context, double stretches) {
          EngineParts::of(context).settle_readings();
          EngineParts::of(context).meter.note_work(stretches);
        },
    .called =
        [](JSContext* context, double stretches) {
          EngineParts::of(context).settle_readings();
          EngineParts::of(context).meter.note_calls(stretches);
        },
    .worked_in_builtins =
        [](JSContext* context, const TwWork* work) {
          EngineParts::of(context).settle_readings();
          EngineParts::of(context).meter.note_builtins(*work);
        },
    .capture_stack = [](JSContext* context,
                        const TwCapture* capture) { EngineParts::of(context).errors.capture_stack(*capture); },
    .import = [](JSContext* context, JSValue specifier,
                 JSValue attributes) { return EngineParts::of(context).modules.import(specifier, attributes); },
    .unsupported = [](JSContext* context, const char* what) { EngineParts::of(context).engine.unsupported(what); },
    .before_change =
        [](JSContext* context, JSValue object) {
          EngineParts& parts = EngineParts::of(context);
          if (parts.builtins.is_loading()) return false;
          if (parts.tracker.is_in_step()) throw NeedsTime{};
          try {
            parts.builtins.while_loading([&] { parts.embedder.before_change(Value::share(context, object)); });
          } catch (const ScriptThrew&) {
            parts.engine.unsupported("changing a built-in when the stack is full");
          }
          return true;
        },
    .decide = [](JSContext* context, const TwSpanTest* test) { return EngineParts::of(context).clock.decide(test); },
    .promise_changed = [](JSContext* context,
                          const TwPromiseNews* news) { EngineParts::of(context).promises.note(*news); }};

TwDialect dialect_of(Host host) {
  return {.node = host.family == Family::node ? node_profile(host).major : 0, .spider_monkey = host.name == "firefox"};
}

}  // namespace

EngineParts::EngineParts(Engine& owner, const ScriptInput& script, Host simulated, Embedder& family)
    : engine(owner),
      input(script),
      host(simulated),
      embedder(family),
      arena(owner.run().limits().max_heap_bytes,
            [&owner](bool by_system) { stop_at_heap_limit(owner.run(), by_system); }) {}

void EngineParts::attach() {
  JSRuntime* runtime = JS_GetRuntime(context);
  JS_UpdateStackTop(runtime);
  JS_SetMaxStackSize(runtime, DeepStack::script_bytes);
  JS_SetGCThreshold(runtime, std::min(bytes_before_collection, engine.run().limits().max_heap_bytes / 2));
  JS_SetContextOpaque(context, this);
  tw_set_sources(context, &clock, time_origin_ms, &random);
  if (!input.takes_shortcuts) tw_forgo_shortcuts(context);
  rejections.attach(runtime);
  modules.attach(runtime);
  errors.attach();
  compiler.attach();
}

void EngineParts::build_realm() {
  context = tw_new_context(arena.new_runtime(input.heap_image != nullptr), dialect_of(host), &engine_host);
  attach();
  builtins.attach();
  builtins.while_loading([this] { embedder.set_up(); });
  if (input.heap_image == nullptr) return;
  builtins.while_loading([this] { embedder.load_for_image(); });
  JS_RunGC(JS_GetRuntime(context));
  tw_wipe_freed(JS_GetRuntime(context), false);
  *input.heap_image = HeapImage::of(host.name, arena, std::as_bytes(std::span{this, 1}));
}

bool EngineParts::map_realm() {
  if (!embedder.wants_image() || !HeapImage::map(host.name, arena, std::as_bytes(std::span{this, 1}))) return false;
  context = builtins.adopt();
  attach();
  builtins.while_loading([this] { embedder.set_up(); });
  return true;
}

// A snapshot has all that earlier runs loaded. The program cannot tell, since loading has no effects and is not
// metered.
void EngineParts::save_realm() {
  stage_ = Stage::unsaved;  // A limit may end the run in between.
  compiler.preload();
  builtins.preload();
  tracker.attach();
  arena.save();
  stage_ = Stage::saved;
}

bool EngineParts::is_snapshot_current() const { return stage_ == Stage::saved && !builtins.grew() && !compiler.grew(); }

void EngineParts::prepare() {
  tracker.reset();
  holds.reset();
  errors.reset();
  const Stage stage = stage_;
  const bool is_current = is_snapshot_current();
  // A seed's first run is often its only one, and a search's never is. An image is too large to copy back for each.
  may_be_only_run = stage == Stage::unused && !engine.run().timeline().symbolic();
  if (stage == Stage::saved) {
    arena.restore();
  } else {
    stage_ = Stage::unsaved;
    if (!may_be_only_run || !map_realm()) build_realm();
  }
  if (!is_current && !may_be_only_run) save_realm();

  states.reset(!is_current);
  *tw_countdown(context) = TW_POLLS_PER_STRETCH;
  tw_set_approximates(context, engine.run().timeline().approximates());
  error = error_context = JS_UNDEFINED;
  modules.reset();
  microtasks.reset();
  rejections.reset();
  promises.reset();
  meter.reset();
  clock.reset();
  random.reset();
  refusals.reset();
  printed.reset();
  unsettled = nullptr;
  is_console_diverted = false;
  for (const OuterState& state : outer_states) state.reset();
}

// It holds the heap as its difference from the snapshot, and so lasts until a run from the start would make a new one.
void EngineParts::save(Checkpoint& checkpoint) {
  checkpoint.require([this, snapshot = arena.snapshots(), is_search = engine.run().timeline().symbolic()] {
    return is_snapshot_current() && !(is_search && states.wants_index()) && arena.snapshots() == snapshot;
  });
  if (!checkpoint.is_usable()) return;
  arena.save_changes(checkpoint);
  states.save(checkpoint);
  tracker.save(checkpoint);
  checkpoint.keep_each(holds, errors, error, error_context, modules, microtasks, rejections, meter, clock, random,
                       printed, unsettled, is_console_diverted);
  checkpoint.on_restore(0, [this] { refusals.reset(); });
  for (const OuterState& state : outer_states) state.save(checkpoint);
}

}  // namespace tickwise
