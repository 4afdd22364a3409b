#include "sim/script/engine/engine.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "sim/core/input_error.hpp"
#include "sim/script/engine/engine_bindings.hpp"
#include "sim/script/engine/parts.hpp"
#include "sim/script/source_text.hpp"

namespace tickwise {
namespace {

/// Prepares the realm as the first step of a run, where the limits apply.
class PreparedLoop final : public Loop {
 public:
  PreparedLoop(EngineParts& parts, Loop& loop) : parts_(parts), loop_(loop) {}

  void run() override {
    guarded([this] {
      parts_.prepare();
      loop_.run();
    });
  }
  void resume() override {
    guarded([this] { loop_.resume(); });
  }
  [[nodiscard]] std::vector<std::string> waiting() const override { return loop_.waiting(); }
  void fingerprint(Fingerprint& print) const override { loop_.fingerprint(print); }

 private:
  void guarded(const std::function<void()>& action) {
    try {
      action();
    } catch (const ScriptThrew&) {
      const Value error = Value::adopt(parts_.context, JS_GetException(parts_.context));
      throw std::logic_error(fmt::format("built-in JavaScript threw {}\n{}", error.as<std::string>(),
                                         error.get("stack").as<std::string>()));
    }
  }

  EngineParts& parts_;
  Loop& loop_;
};

template <typename Action>
Completion enter(EngineParts& parts, const Action& action) {
  const JSValue outer_context = shared(tw_async_context(parts.context));
  parts.meter.note_callback();
  Completion completion = Completion::returned;
  try {
    action();
  } catch (const ScriptThrew&) {
    parts.engine.set_error(Value::adopt(parts.context, JS_GetException(parts.context)));
    completion = Completion::threw;
  }
  parts.settle_readings();
  parts.rejections.report();
  tw_set_async_context(parts.context, outer_context);
  return completion;
}

template <typename Action>
Completion enter_for(EngineParts& parts, Callback callback, const Action& action) {
  parts.states.note(callback.data);
  return enter(parts, [&] {
    tw_set_async_context(parts.context, shared(parts.holds[callback].async_context()));
    action();
  });
}

/// A closure's parts were made one after another, perhaps long ago, so this fetches them together.
/// The neighbours are wanted too, since freeing an object unlinks it from them.
void prefetch_around(JSValue object) {
  constexpr std::ptrdiff_t line_bytes = 64;
  const auto* start = static_cast<const char*>(JS_VALUE_GET_PTR(object));
  for (std::ptrdiff_t line = -4; line <= 3; ++line) __builtin_prefetch(start + line * line_bytes, 1);
}

void apply_to_list(const Value& function, const Value& self, const Value& list) {
  std::uint32_t count = 0;
  JSValue* arguments = tw_elements(list.raw(), &count);
  function.apply(self.raw(), {arguments, count});
}

/// About what a loop needs for one, which is outside the JavaScript heap.
constexpr std::size_t bytes_per_waiting_callback = 64;

[[noreturn]] void stop_at_hold_limit(Run& run, std::uint32_t count) {
  run.stop_at_limit(fmt::format("waiting callbacks and promises passed the limit of {}; raise --max-heap", count));
}

Site first_site(const std::vector<CodeRef>& stack) { return stack.empty() ? Site{} : stack.front().site; }

}  // namespace

Engine::Engine(const ScriptInput& input, Host host, Run& run, Embedder& embedder)
    : run_(run), parts_(std::make_unique<EngineParts>(*this, input, host, embedder)), holds_(parts_->holds) {
  define_engine_bindings(*parts_);
}

Engine::~Engine() = default;

Engine& Engine::of(JSContext* context) { return EngineParts::of(context).engine; }

void Engine::define_binding(std::string name, std::function<void(Binding&)> define) {
  parts_->builtins.define_binding(std::move(name), std::move(define));
}

void Engine::add_state(std::function<void()> reset, std::function<void(Checkpoint&)> save) {
  parts_->outer_states.push_back({std::move(reset), std::move(save)});
}

void Engine::save(Checkpoint& checkpoint) { parts_->save(checkpoint); }

void Engine::inherit(const Engine& other) {
  parts_->builtins.inherit(other.parts_->builtins);
  parts_->compiler.inherit(other.parts_->compiler);
}

const Outcome& Engine::execute(Loop& loop, Program& program, Timeline& timeline, const Listeners& listeners) {
  PreparedLoop prepared{*parts_, loop};
  parts_->deep_stack.run([&] { run_.execute(prepared, program, timeline, listeners); });
  return run_.outcome();
}

Root& Engine::root() const { return parts_->root; }
Tracker& Engine::tracker() const { return parts_->tracker; }
StateNames& Engine::states() const { return parts_->states; }
JSContext* Engine::context() const { return parts_->context; }
Value Engine::global() const { return Value::adopt(context(), JS_GetGlobalObject(context())); }

Value Engine::originals() const { return parts_->builtins.originals(); }

Value Engine::builtin(std::string_view name) {
  const std::optional<std::size_t> module = Builtins::find(name);
  if (!module) unsupported(fmt::format("the module {}", name));
  return parts_->builtins.exports_of(*module);
}

bool Engine::has_builtin(std::string_view name) { return Builtins::find(name).has_value(); }

bool Engine::has_loaded(std::string_view name) const { return parts_->builtins.has_loaded(*Builtins::find(name)); }

void Engine::unmetered(const std::function<void()>& action) {
  const Unmetered unmetered{context()};
  action();
}

void Engine::heed_limits() { parts_->meter.heed_limits(); }

Callback Engine::hold(const Value& value, const Value& self, const Value& arguments) {
  // In a browser the context is the scheduler's state, which only microtasks inherit.
  const JSValue inherited = parts_->host.family == Family::node ? tw_async_context(context()) : JS_UNDEFINED;
  const Callback callback = holds_.add(context(), value.raw(), self.raw(), arguments.raw(), inherited);
  if (callback.code >= run_.limits().max_heap_bytes / bytes_per_waiting_callback)
    stop_at_hold_limit(run_, callback.code);
  return callback;
}

Value Engine::held(Callback callback) const { return Value::share(context(), parts_->holds[callback].value()); }

void Engine::release(Callback callback) {
  parts_->rejections.forget(callback, parts_->holds[callback].value());
  // Whether a timer or an immediate is still waiting counts as state of its object.
  if (parts_->tracker.is_in_step() && JS_IsObject(parts_->holds[callback].self())) {
    parts_->tracker.note({tw_node_of(parts_->holds[callback].self()), Use::whole, Access::write});
  }
  parts_->holds.release(context(), callback);
}

Completion Engine::call(Callback callback) {
  return enter_for(*parts_, callback, [&] {
    const Holds::Held& parts = parts_->holds[callback];
    prefetch_around(parts.value());
    // The callback may release its own hold.
    const Value function = Value::share(context(), parts.value());
    const Value self = Value::share(context(), parts.self());
    parts_->keeps_context = false;
    // The tick of an interval depends on its object, and is not followed by a release.
    if (parts_->tracker.is_in_step() && self.is_object()) parts_->tracker.note({tw_node_of(self.raw())});
    if (JS_IsUndefined(parts.arguments()) != 0) {
      function.apply(self.raw(), {});
    } else {
      apply_to_list(function, self, Value::share(context(), parts.arguments()));
    }
    // What has a handle is held until it returns.
    if (!parts_->keeps_context || !self.is_object()) return;
    Value::drop(context(), parts_->holds[callback].exchange_async_context(async_context().release()));
  });
}

Completion Engine::attempt(const std::function<void()>& action) {
  parts_->states.note(0);
  return enter(*parts_, action);
}

void Engine::queue_microtask(const Value& function, std::string_view api) { parts_->microtasks.queue(function, api); }
Completion Engine::run_microtasks() { return parts_->microtasks.run(); }
void Engine::report_rejections() { parts_->rejections.report(); }

Value Engine::error() const { return Value::share(context(), parts_->error); }

void Engine::set_error(const Value& error) {
  Value::drop(context(), std::exchange(parts_->error_context, async_context().release()));
  JS_FreeValue(context(), std::exchange(parts_->error, Value{error}.release()));
}

Thrown Engine::thrown() {
  const Unmetered unmetered{context()};
  const Value value = error();
  Thrown thrown{.site = parts_->errors.site_of(value)};
  const char* module = parts_->host.family == Family::node ? "node/thrown" : "browser/thrown";
  // Only some runs ask, so it must not count as the program's work.
  parts_->builtins.while_loading([&] { thrown.text = builtin(module).get("textOf")(value).as<std::string>(); });
  return thrown;
}

void Engine::throw_error(const char* type, std::string_view message) const {
  JS_Throw(context(), global().get(type)(message).release());
  throw ScriptThrew{};
}

void Engine::unsupported(std::string_view api, std::string_view advice) { parts_->refusals.refuse(api, advice); }

CodeRef Engine::describe(Callback callback) {
  return Microtasks::owns(callback) ? parts_->microtasks.describe(callback) : describe(held(callback));
}

CodeRef Engine::describe(const Value& function) { return parts_->sites.describe(tw_function_frame(function.raw())); }

std::vector<CodeRef> Engine::stack() {
  std::vector<CodeRef> frames = parts_->sites.stack();
  if (const TwJob* job = parts_->microtasks.await_being_queued()) {
    const CodeRef awaiter = parts_->sites.describe(tw_job_frame(context(), job));
    if (awaiter.site.known()) frames.insert(frames.begin(), awaiter);
  }
  return frames;
}

Value Engine::reader_of(LazySource& source) const { return Value::adopt(context(), tw_new_reader(context(), &source)); }

Value Engine::read_clock(std::string_view api) { return parts_->clock.take_reading(api); }

void Engine::note_spin() { parts_->clock.note_spin(); }

void Engine::before_next_effect(std::function<void()> action) {
  parts_->settle_readings();
  parts_->unsettled = std::move(action);
}

void Engine::saw(std::uint64_t value) { parts_->states.note(value); }

void Engine::fingerprint(Fingerprint& print) const {
  print.leave_callbacks_to([this](std::span<const Callback> listed) { return parts_->states.name(listed); });
  parts_->clock.fingerprint(print);
}

Code Engine::entry() const {
  const Snippet snippet = snippet_of(parts_->input.text);
  return {root().entry(), snippet.text, parts_->input.first_line + snippet.lines_before};
}

Value Engine::compile_script(const Code& code) { return parts_->compiler.compile(code, Compiler::Goal::script); }

Value Engine::compile_function(const Code& code, std::string_view parameters) {
  return evaluate(parts_->compiler.compile(code, Compiler::Goal::function, parameters));
}

Value Engine::compile_module(const Code& code, const Value& meta) { return parts_->modules.compile(code, meta); }
Value Engine::module_at(const std::string& file) { return parts_->modules.at(file); }

Value Engine::evaluate(const Value& compiled) {
  Value result = Value::adopt(context(), JS_EvalFunction(context(), Value{compiled}.release()));
  if (JS_VALUE_GET_TAG(compiled.raw()) == JS_TAG_MODULE) JS_PromiseMarkAsHandled(context(), result.raw());
  return result;
}

Value Engine::namespace_of(const Value& module) const {
  return Value::adopt(context(), JS_GetModuleNamespace(context(), Modules::definition_of(module)));
}

void Engine::refuse_syntax() {
  Thrown error = thrown();
  const ScriptInput& input = parts_->input;
  if (!error.site.known()) error.site = {input.name};
  std::string line;
  if (const Code code = entry(); error.site.file == input.name && error.site.line >= code.line) {
    const std::vector<std::string_view> lines = split_lines(code.text);
    const std::size_t index = error.site.line - code.line;
    if (index < lines.size()) {
      error.text += syntax_hint(error.text, lines[index]);
      line = lines[index];
    } else {
      error = {"SyntaxError: unexpected end of input; a bracket, quote or comment is still open",
               {input.name, code.line + static_cast<std::uint32_t>(lines.size()) - 1}};
    }
  }
  throw BadSyntax(error.site, error.text, std::move(line));
}

}  // namespace tickwise
