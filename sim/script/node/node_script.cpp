#include "sim/script/node/node_script.hpp"

#include <algorithm>
#include <array>

#include "sim/core/input_error.hpp"
#include "sim/node/node_loop.hpp"
#include "sim/node/rules.hpp"
#include "sim/script/engine/engine.hpp"
#include "sim/script/node/async_tracking.hpp"
#include "sim/script/node/byte_bindings.hpp"
#include "sim/script/node/digest_bindings.hpp"
#include "sim/script/node/io_bindings.hpp"
#include "sim/script/node/library.hpp"
#include "sim/script/node/llhttp_bindings.hpp"
#include "sim/script/node/process_bindings.hpp"
#include "sim/script/node/timeouts.hpp"
#include "sim/script/node/timer_bindings.hpp"
#include "sim/script/node/untimed_loop.hpp"

namespace tickwise {
namespace {

/// No hold has this slot.
constexpr Callback entry_callback{no_slot - 1, 0};

constexpr std::string_view commonjs_parameters = "exports, require, module, __filename, __dirname";

constexpr int first_with_context_frames = 24;
constexpr int first_with_local_storage = 26;

class NodeScript final : public ScriptProgram<NodeProgram> {
 public:
  NodeScript(const ScriptInput& input, Timing timing, Host host, Run& run)
      : ScriptProgram(input, host, run), input_(input), host_(host), loop_(node_profile(host), run, *this, timing) {
    if (timing == Timing::none) untimed_.emplace(loop_, engine());
    define_timer_bindings(engine(), timeouts_, loop_.immediates(), tracking_);
    define_process_bindings(engine(), loop_, tracking_, input.environment);
    define_io_bindings(engine(), loop_, tracking_);
    define_byte_bindings(engine());
    define_llhttp_bindings(engine());
    define_digest_bindings(engine());
    engine().define_binding("modules", [this](Binding& binding) { define_modules(binding); });
    engine().on_reset(loop_, [this] {
      if (!entry_) engine().unmetered([this] { entry_ = find_entry_kind(); });
      set_entry();
    });
  }

  [[nodiscard]] Loop& loop() { return untimed_ ? static_cast<Loop&>(*untimed_) : loop_; }

  // Node 10 runs several callbacks between two drains.
  [[nodiscard]] std::unique_ptr<Simulation> without_time() const override {
    const Limits& limits = engine().run().limits();
    if (!loop_.profile().shared_timer_handle || limits.until) return nullptr;
    auto untimed = std::make_unique<ScriptSimulation<NodeScript>>(host_, limits, input_, Timing::none);
    untimed->engine().inherit(engine());
    return untimed;
  }

  Completion call(Callback callback) override {
    if (callback == entry_callback) return run_entry();
    timeouts_.before_call(callback);
    return engine().call(callback);
  }

  void release(Callback callback) override {
    timeouts_.before_release(callback);
    engine().release(callback);
  }

  [[nodiscard]] CodeRef describe(Callback callback) override {
    return callback == entry_callback ? CodeRef{"", {input_.name, engine().entry().line, 1}}
                                      : engine().describe(callback);
  }

  [[nodiscard]] std::optional<Callback> listeners(const ProcessEvent& event) override {
    static constexpr std::array names{"uncaughtException", "unhandledRejection", "rejectionHandled", "beforeExit",
                                      "exit"};
    if (!tracking_.started()) tracking_.end_script();
    const bool warns = event.kind == ProcessEvent::Kind::rejection_handled;
    if (!warns && !engine().has_loaded("node/process/state")) return std::nullopt;
    Value emit;
    engine().unmetered([&] {
      if (!warns && !engine().builtin("node/process/state").get("isEmitter").as<bool>()) return;
      const Value emitter_of = engine().builtin("node/process/events").get("emitterOf");
      emit = emitter_of(names.at(static_cast<std::size_t>(event.kind)), subject_of(event), event.from_promise);
    });
    return emit.is_undefined() ? std::nullopt : std::optional{engine().hold(emit)};
  }

  void raise(Callback promise, bool wrap) override {
    engine().attempt([&] { engine().builtin("node/process/fatal").get("raise")(engine().held(promise), wrap); });
  }

 private:
  void set_up() override {
    const Value global = engine().global();
    global.set("global", global);
    // It has a value only with an option.
    if (loop_.profile().major >= first_with_local_storage) {
      global.set("localStorage", Value{}, JS_PROP_CONFIGURABLE | JS_PROP_WRITABLE);
    }
    timeouts_.attach();
    if (!engine().run().timeline().symbolic()) return;
    // A search would load these in its first run, and again for the snapshot of the rest.
    for (const char* name : {"node/loader/commonjs", "node/globals", "node/timers/timers", "node/console/console"}) {
      (void)engine().builtin(name);
    }
  }

  [[nodiscard]] std::span<const BuiltinModule> library() const override { return node_library(loop_.profile().major); }
  void preload(const std::string& name) override { library_modules("preload")(name); }
  void load_for_image() override { (void)engine().builtin("node/library/image"); }

  // The library reads variables as it loads.
  [[nodiscard]] bool wants_image() const override {
    return input_.environment.variables.empty() && input_.heap_image == nullptr;
  }

  void before_change(const Value& object) override { library_modules("beforeChange")(object); }

  [[nodiscard]] Value stack_of(const Value& error, const Value& frames) override {
    Value stack;
    if (!engine().has_loaded("node/library/stacks")) return stack;
    engine().unmetered([&] { stack = engine().builtin("node/library/stacks").get("stackOf")(error, frames); });
    return stack;
  }

  [[nodiscard]] std::string_view console_module() const override { return "node/console/console"; }

  [[nodiscard]] Value library_modules(const char* name) { return engine().builtin("node/library/modules").get(name); }

  [[nodiscard]] const Rule& microtask_rule() const override { return node_rule::microtask; }

  void print(std::string_view text, bool diagnostic) override {
    tracking_.untracked("console output");
    diagnostic ? loop_.process().print_error(text) : loop_.process().print(text);
  }

  void rejected(Callback promise) override { loop_.process().promise_rejected(promise); }
  void handled(Callback promise) override { loop_.process().promise_handled(promise); }
  [[nodiscard]] bool rejection_sets_async_context() const override {
    return loop_.profile().major >= first_with_context_frames;
  }

  [[nodiscard]] std::string resolve_module(const std::string& specifier, const std::string& referrer,
                                           const Value& attributes) override {
    return esm("resolve")(specifier, referrer, attributes).as<std::string>();
  }

  [[nodiscard]] Module load_module(const std::string& file) override {
    const Value module = esm("load")(file);
    return {module.get("text").as<std::string>(), module.get("meta")};
  }

  [[nodiscard]] Value import_module(const std::string& specifier, const std::string& referrer,
                                    const Value& attributes) override {
    if (!loop_.profile().has_modules) engine().unsupported("import()");
    tracking_.untracked("import()");
    return engine().builtin("node/loader/dynamic_import").get("importModule")(specifier, referrer, attributes);
  }

  [[nodiscard]] Value esm(const char* name) { return engine().builtin("node/loader/esm").get(name); }

  [[nodiscard]] Value subject_of(const ProcessEvent& event) {
    switch (event.kind) {
      case ProcessEvent::Kind::uncaught_exception: return engine().error();
      case ProcessEvent::Kind::unhandled_rejection:
      case ProcessEvent::Kind::rejection_handled: return engine().held(event.promise);
      case ProcessEvent::Kind::before_exit:
      case ProcessEvent::Kind::exit: break;
    }
    return engine().value(event.exit_code);
  }

  void define_modules(Binding& binding) {
    Engine& js = engine();
    binding.function("compileCommonJs", [&js](const std::string& file, const std::string& text) {
      return js.compile_function({file, text}, commonjs_parameters);
    });
    binding.function("checkScript", [&js](const std::string& file, const std::string& text, std::uint32_t line) {
      (void)js.compile_script({file, text, std::max(line, 1U)});
    });
    binding.function("link", [&js](const std::string& file) { (void)js.module_at(file); });
    binding.function("evaluate", [&js](const std::string& file) { return js.evaluate(js.module_at(file)); });
    binding.function("namespace", [&js](const std::string& file) { return js.namespace_of(js.module_at(file)); });
    binding.rest_reach(Reach::heap);
    binding.function("hasBuiltin", [](const std::string& name) { return Engine::has_builtin("node/" + name); });
    binding.function("builtin", [&js](const std::string& name) { return js.builtin("node/" + name); });
  }

  /// "module", "commonjs" or nothing, from the nearest package.json.
  [[nodiscard]] std::string package_type() {
    Root& root = engine().root();
    for (std::string_view folder = folder_of(root.entry()); !folder.empty(); folder = folder_of(folder)) {
      if (!root.stat(std::string{folder} + "/package.json")) continue;
      std::string type;
      const auto ask = [&] {
        type = engine().builtin("node/loader/packages").get("typeOf")(root.entry()).as<std::string>();
      };
      if (engine().attempt(ask) == Completion::threw) throw InputError(Site{input_.name}, thrown().text);
      return type;
    }
    return {};
  }

  [[nodiscard]] NodeEntry find_entry_kind() {
    constexpr int first_to_detect_modules = 20;
    const std::string type = input_.kind == ScriptKind::detect ? package_type() : std::string{};
    if (input_.kind == ScriptKind::module || type == "module") return NodeEntry::module;
    if (engine().attempt([this] { (void)compile_commonjs(); }) == Completion::returned) return NodeEntry::script;
    const bool detects = input_.kind == ScriptKind::detect && type != "commonjs";
    if (!detects || loop_.profile().major < first_to_detect_modules) engine().refuse_syntax();
    return NodeEntry::module;
  }

  void set_entry() {
    try {
      loop_.set_entry(entry_callback, *entry_);
    } catch (const Unsupported& refusal) {
      throw Unsupported(Site{input_.name}, refusal.cause());
    }
  }

  [[nodiscard]] Value compile_commonjs() { return engine().compile_function(engine().entry(), commonjs_parameters); }

  Completion run_entry() {
    return engine().attempt([this] { entry_ == NodeEntry::module ? run_module() : run_commonjs(); });
  }

  void run_commonjs() {
    engine().builtin("node/loader/commonjs").get("runEntry")(compile_commonjs());
    tracking_.end_script();
  }

  void run_module() {
    tracking_.untracked("loading an ES module");
    const Code code = engine().entry();
    const auto compile = [&] { (void)engine().compile_module(code, esm("metaOf")(code.file)); };
    if (engine().attempt(compile) == Completion::threw) {
      const Thrown error = thrown();
      if (error.text.starts_with("SyntaxError") && error.site.file == input_.name) engine().refuse_syntax();
    }
    esm("runEntry")(code.file, loop_.profile().generations_after_module_throw);
  }

  const ScriptInput& input_;
  Host host_;
  NodeLoop loop_;
  std::optional<UntimedLoop> untimed_;
  AsyncTracking tracking_{engine()};
  Timeouts timeouts_{engine(), loop_.timers(), tracking_};
  std::optional<NodeEntry> entry_;
};

}  // namespace

std::unique_ptr<Simulation> simulate_in_node(const ScriptInput& input, Host host, const Limits& limits) {
  return std::make_unique<ScriptSimulation<NodeScript>>(host, limits, input, Timing::clock);
}

}  // namespace tickwise
