#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sim/core/host.hpp"
#include "sim/core/run.hpp"
#include "sim/script/engine/binding.hpp"
#include "sim/script/engine/builtin_table.hpp"
#include "sim/script/engine/holds.hpp"
#include "sim/script/engine/lazy_source.hpp"
#include "sim/script/engine/root.hpp"
#include "sim/script/engine/value.hpp"
#include "sim/script/script_input.hpp"

namespace tickwise {

struct EngineParts;
class StateNames;
class Tracker;

/// A script or module of the program's. The engine compiles it once per simulation.
struct Code {
  std::string file;  ///< As the program sees it, such as "/app/main.js".
  std::string_view text;
  std::uint32_t line = 1;  ///< Where in the file the text starts.
  std::uint32_t column = 1;
};

/// What the engine needs of a family of hosts.
class Embedder {
 public:
  /// An ES module, and the object whose properties its `import.meta` gets.
  struct Module {
    std::string text;
    Value meta;
  };

  virtual ~Embedder() = default;

  /// Prepares a new realm, beyond its `@globals`. Like a built-in module's top level, it only defines things.
  virtual void set_up() {}

  /// Modules of the host's own, sorted by name, for the binding "library".
  [[nodiscard]] virtual std::span<const BuiltinModule> library() const { return {}; }
  /// Loads into a snapshot what an earlier run has asked to keep.
  virtual void preload(const std::string& /*name*/) {}
  /// Loads what a HeapImage is to have. None of it may depend on the program.
  virtual void load_for_image() {}
  /// Whether such an image is right for the program.
  [[nodiscard]] virtual bool wants_image() const { return false; }
  /// A member of a watched object is about to be replaced. Like a module's top level, this only defines things.
  virtual void before_change(const Value& /*object*/) {}
  /// What the host's library makes of an error's `stack`: its first line, an object with all of it, or undefined.
  [[nodiscard]] virtual Value stack_of(const Value& /*error*/, const Value& /*frames*/) { return {}; }
  /// The built-in module whose `write` prints what `console.log` cannot print at once.
  [[nodiscard]] virtual std::string_view console_module() const = 0;

  /// Why a microtask is next, for traces.
  [[nodiscard]] virtual const Rule& microtask_rule() const = 0;

  virtual void print(std::string_view text, bool diagnostic) = 0;

  /// A promise was rejected and has no handler. It is a new hold, for the loop to release.
  virtual void rejected(Callback promise) = 0;
  /// A promise from `rejected`, not yet released, now has a handler.
  virtual void handled(Callback promise) = 0;
  /// Whether such a promise has the async context in which it was rejected, and not that in which it was made.
  [[nodiscard]] virtual bool rejection_sets_async_context() const { return false; }

  /// The file that an import names. These three throw ScriptThrew for an error that the program should see.
  [[nodiscard]] virtual std::string resolve_module(const std::string& specifier, const std::string& referrer,
                                                   const Value& attributes) = 0;
  [[nodiscard]] virtual Module load_module(const std::string& file) = 0;
  /// The promise that `import(specifier)` gives.
  [[nodiscard]] virtual Value import_module(const std::string& specifier, const std::string& referrer,
                                            const Value& attributes) = 0;
};

/// QuickJS with all that is the same on every host. It belongs to the thread that made it.
class Engine {
 public:
  /// It only keeps the references, so `embedder` may still be under construction.
  Engine(const ScriptInput& input, Host host, Run& run, Embedder& embedder);
  ~Engine();
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  [[nodiscard]] static Engine& of(JSContext* context);

  /// Offers native functions to built-in JavaScript. `define` is called once, when they are first needed.
  void define_binding(std::string name, std::function<void(Binding&)> define);
  /// Has `reset` called before each run, and `state`, which is all that it resets, kept in each checkpoint.
  template <typename State>
  void on_reset(State& state, const std::function<void()>& reset) {
    add_state(reset, [&state](Checkpoint& checkpoint) { checkpoint.keep(state); });
  }
  void save(Checkpoint& checkpoint);
  /// Before the first run: has its snapshot hold what the runs of another engine for this program have loaded.
  void inherit(const Engine& other);

  /// Resets the realm and does `Run::execute`, on a stack as deep as V8's. All that follows is for use inside it.
  const Outcome& execute(Loop& loop, Program& program, Timeline& timeline, const Listeners& listeners);

  [[nodiscard]] Run& run() const { return run_; }
  [[nodiscard]] Root& root() const;
  [[nodiscard]] Tracker& tracker() const;
  [[nodiscard]] StateNames& states() const;
  [[nodiscard]] JSContext* context() const;
  [[nodiscard]] Value global() const;
  /// Classes by name, which neither built-in modules nor the program can replace there.
  [[nodiscard]] Value originals() const;
  [[nodiscard]] Value object() const { return Value::adopt(context(), JS_NewObject(context())); }
  template <typename T>
  [[nodiscard]] Value value(const T& source) const {
    return Value::from(context(), source);
  }

  /// The exports of a built-in module, such as "browser/window".
  [[nodiscard]] Value builtin(std::string_view name);
  [[nodiscard]] static bool has_builtin(std::string_view name);
  /// Whether a built-in has been loaded, perhaps by an earlier run: so ask only what it answers the same either way.
  [[nodiscard]] bool has_loaded(std::string_view name) const;
  /// Runs JavaScript that costs no virtual time, as it must if only some runs of a program do it.
  void unmetered(const std::function<void()>& action);
  /// A long native function calls this often, so that it can be interrupted.
  void heed_limits();

  /// Keeps a value until `release`. A function keeps the present async context, its `this` and an array of arguments.
  [[nodiscard]] Callback hold(const Value& value, const Value& self = {}, const Value& arguments = {});
  [[nodiscard]] Value held(Callback callback) const;
  void release(Callback callback);
  /// The parts of a hold, for a binding that has to be quick.
  [[nodiscard]] Holds::Held& parts_of(Callback callback) const { return holds_[callback]; }

  /// Calls a held function as it was held.
  Completion call(Callback callback);
  /// Enters JavaScript from the loop. If `action` throws ScriptThrew, the value becomes `error()`.
  Completion attempt(const std::function<void()>& action);

  void queue_microtask(const Value& function, std::string_view api = "queueMicrotask");
  Completion run_microtasks();
  /// Tells the embedder now of the promises rejected or handled so far, which otherwise waits for the callback's end.
  void report_rejections();

  /// What the callbacks and microtasks that are asked for now will inherit.
  [[nodiscard]] Value async_context() const { return Value::share(context(), tw_async_context(context())); }

  /// The last error thrown.
  [[nodiscard]] Value error() const;
  void set_error(const Value& error);
  [[nodiscard]] Thrown thrown();

  /// Throws a new error of a global class, such as "TypeError", into JavaScript.
  [[noreturn]] void throw_error(const char* type, std::string_view message) const;
  /// Ends the run, naming an API that is not modelled and the line of the program that reached it.
  [[noreturn]] void unsupported(std::string_view api, std::string_view advice = {});

  [[nodiscard]] CodeRef describe(Callback callback);
  [[nodiscard]] CodeRef describe(const Value& function);
  [[nodiscard]] std::vector<CodeRef> stack();

  /// A function that gives a source's next lazy number. Its argument names the API. A busy-wait may call it.
  [[nodiscard]] Value reader_of(LazySource& source) const;

  /// `performance.now()`, a lazy number.
  [[nodiscard]] Value read_clock(std::string_view api);

  /// Says that the next such read decides whether a loop goes on, and that nothing else does.
  void note_spin();

  /// Has `action` called before the loop or the timeline hears of anything more that the program does.
  void before_next_effect(std::function<void()> action);

  /// Tells a search of a value that the program was given and that the order of its callbacks does not fix.
  void saw(std::uint64_t value);
  /// The same for a value that a binding is about to return.
  template <typename T>
  [[nodiscard]] T shown(T value) {
    saw(static_cast<std::uint64_t>(value));
    return value;
  }
  void fingerprint(Fingerprint& print) const;

  /// The program's own text, without any code fence.
  [[nodiscard]] Code entry() const;

  /// Compiles a classic script, for `evaluate`. Throws ScriptThrew for a syntax error.
  [[nodiscard]] Value compile_script(const Code& code);
  /// Compiles the body of a function, and gives that function. `parameters` is as in "exports, require".
  [[nodiscard]] Value compile_function(const Code& code, std::string_view parameters);
  /// Compiles an ES module and loads all that it imports, for `evaluate`.
  [[nodiscard]] Value compile_module(const Code& code, const Value& meta);
  /// The same for a file from `Embedder::resolve_module`, which is loaded once in a run.
  [[nodiscard]] Value module_at(const std::string& file);
  /// Gives a script's value, or the promise of a module's evaluation, whose rejection is never reported as unhandled.
  Value evaluate(const Value& compiled);
  [[nodiscard]] Value namespace_of(const Value& module) const;

  /// Refuses the program for the syntax error that is `error()`, with its place and perhaps a hint.
  [[noreturn]] void refuse_syntax();

 private:
  void add_state(std::function<void()> reset, std::function<void(Checkpoint&)> save);

  Run& run_;
  std::unique_ptr<EngineParts> parts_;
  Holds& holds_;
};

/// The part of a loop's `Program` that the engine provides. `Base` is Program or a class derived from it.
template <typename Base>
class ScriptProgram : public Base, public Embedder {
 public:
  ScriptProgram(const ScriptInput& input, Host host, Run& run) : engine_(input, host, run, *this) {}

  [[nodiscard]] Engine& engine() { return engine_; }
  [[nodiscard]] const Engine& engine() const { return engine_; }

  Completion call(Callback callback) override { return engine_.call(callback); }
  void release(Callback callback) override { engine_.release(callback); }
  Completion run_microtasks() override { return engine_.run_microtasks(); }
  [[nodiscard]] Thrown thrown() override { return engine_.thrown(); }
  [[nodiscard]] CodeRef describe(Callback callback) override { return engine_.describe(callback); }
  [[nodiscard]] std::vector<CodeRef> stack() override { return engine_.stack(); }
  void fingerprint(Fingerprint& print) const override { engine_.fingerprint(print); }
  virtual void save(Checkpoint& checkpoint) { engine_.save(checkpoint); }
  [[nodiscard]] virtual std::unique_ptr<Simulation> without_time() const { return nullptr; }

 private:
  Engine engine_;
};

/// Runs a ScriptProgram that has a `loop()`, and is made of its own arguments, a host and a Run.
template <typename Script>
class ScriptSimulation final : public Simulation {
 public:
  template <typename... Inputs>
  ScriptSimulation(Host host, const Limits& limits, Inputs&&... inputs)
      : host_(host), run_(limits), script_(std::forward<Inputs>(inputs)..., host, run_) {}

  [[nodiscard]] Host host() const override { return host_; }
  [[nodiscard]] Engine& engine() { return script_.engine(); }

  const Outcome& run(Timeline& timeline, const Listeners& listeners) override {
    return script_.engine().execute(script_.loop(), script_, timeline, listeners);
  }

  [[nodiscard]] std::unique_ptr<Simulation> without_time() const override { return script_.without_time(); }

  void save(Checkpoint& checkpoint) override {
    checkpoint.keep(run_);
    script_.save(checkpoint);
  }

 private:
  Host host_;
  Run run_;
  Script script_;
};

}  // namespace tickwise
