#include "sim/script/engine/engine_bindings.hpp"

#include <algorithm>

#include "sim/script/engine/console_log.hpp"
#include "sim/script/engine/parts.hpp"

namespace tickwise {
namespace {

/// Makes each new promise end the run as `refusal`.
bool refuse_promises(EngineParts& parts, const std::string& refusal) {
  JSRuntime* runtime = JS_GetRuntime(parts.context);
  if (JS_IsJobPending(runtime)) return false;
  const auto refuse = [](JSContext* context, JSPromiseHookType type, JSValue /*promise*/, JSValue /*parent*/,
                         void* api) {
    EngineParts& owner = EngineParts::of(context);
    if (type == JS_PROMISE_HOOK_INIT && !owner.builtins.is_loading()) {
      owner.engine.unsupported(static_cast<char*>(api), "use an AsyncLocalStorage, or --trace to see each callback");
    }
  };
  JS_SetPromiseHook(runtime, refuse, js_strdup(parts.context, refusal.c_str()));
  return true;
}

void define_stateful(Binding& binding, EngineParts& parts) {
  Engine& engine = parts.engine;
  binding.function("refusePromises", [&](const std::string& api) { return refuse_promises(parts, api); });
  binding.function("pendingPromises", [&] { return tw_count_pending_promises(parts.context); });
  binding.function("allowPromises", [&] { JS_SetPromiseHook(JS_GetRuntime(parts.context), nullptr, nullptr); });
  binding.function("keepAsyncContext", [&] { parts.keeps_context = true; });
  binding.function("evaluate", [&](const std::string& text, const std::string& file, std::uint32_t line) {
    return engine.evaluate(engine.compile_script({file, text, std::max(line, 1U)}));
  });
  binding.function("random", [&](const std::string& api) { return parts.random.observe_next(api); });
}

void define_engine(Binding& binding, EngineParts& parts) {
  Engine& engine = parts.engine;
  define_stateful(binding, parts);
  binding.rest_reach(Reach::heap);
  define_value_functions(binding, parts);
  define_lazy_functions(binding, parts);
  binding.function("queueMicrotask", [&](const Value& function) { engine.queue_microtask(function); });
  binding.function("asyncContext", [&] { return engine.async_context(); });
  binding.function("setAsyncContext", [&](Value context) { tw_set_async_context(parts.context, context.release()); });
  binding.function("contextOfError", [&] { return Value::share(parts.context, parts.error_context); });
  binding.function("turnOnPromiseHooks", [&] { tw_turn_on_promise_hooks(parts.context); });
  binding.function("deferFields", [&](const Value& prototype, const Value& reveal) {
    tw_defer_fields(parts.context, prototype.raw(), reveal.raw());
  });
  binding.function("placeholder", [](const Value& getter) {
    tw_mark_placeholder(getter.raw());
    return getter;
  });
  binding.function("contextOf", [&](const Value& promise) {
    return Value::share(parts.context, tw_promise_context(promise.raw()));
  });
  binding.function("print", [&](const Value& text, bool diagnostic) {
    if (!diagnostic) parts.tracker.note_write_of_process();
    parts.embedder.print(parts.printed.text_of(text, diagnostic), diagnostic);
  });
  binding.function("timeOrigin", [] { return time_origin_ms; });
  binding.rest_reach(Reach::process);
  binding.function("log", [&](const Arguments& call) { console_log(parts, call); });
  binding.function("divertConsole", [&] { parts.is_console_diverted = true; });
}

void define_library(Binding& binding, EngineParts& parts) {
  Builtins& builtins = parts.builtins;
  binding.rest_reach(Reach::heap);
  binding.function("has", [&](const std::string& name) { return builtins.find_in_library(name).has_value(); });
  binding.function("code", [&](const std::string& name) {
    const std::optional<std::size_t> module = builtins.find_in_library(name);
    return module ? builtins.exports_of(*module) : Value{};
  });
  binding.function("whileLoading", [&](const Value& action) {
    Value result;
    builtins.while_loading([&] { result = action(); });
    return result;
  });
  binding.function("isLoading", [&] { return builtins.is_loading(); });
  binding.function("keep", [&](const std::string& name, bool keeps) { builtins.keep(name, keeps); });
  binding.function("watch", [](const Value& object) { tw_watch(object.raw()); });
}

void define_files(Binding& binding, EngineParts& parts) {
  Engine& engine = parts.engine;
  Root& root = engine.root();
  binding.rest_reach(Reach::heap);
  binding.function("entry", [&] {
    if (parts.input.heap_image != nullptr && parts.builtins.is_loading()) {
      engine.throw_error("Error", "a module of a heap image asks for the program's path as it loads");
    }
    return root.entry();
  });
  binding.function("stat", [&](const std::string& path) {
    const std::optional<ProgramFiles::Entry> entry = root.stat(path);
    if (!entry) return Value{};
    Value result = engine.object();
    result.set("isFolder", entry->is_folder);
    result.set("size", entry->size);
    return result;
  });
  binding.function("read", [&](const std::string& path) {
    const std::string* bytes = root.read(path);
    return bytes == nullptr ? Value{} : engine.value(Bytes{*bytes});
  });
  binding.function("list", [&](const std::string& path) { return root.list(path); });
}

}  // namespace

void define_engine_bindings(EngineParts& parts) {
  parts.builtins.define_binding("engine", [&](Binding& binding) { define_engine(binding, parts); });
  parts.builtins.define_binding("library", [&](Binding& binding) { define_library(binding, parts); });
  parts.builtins.define_binding("work", [&](Binding& binding) { define_work_functions(binding, parts); });
  parts.builtins.define_binding("tracker", [&](Binding& binding) { define_tracker_functions(binding, parts); });
  parts.builtins.define_binding("files", [&](Binding& binding) { define_files(binding, parts); });
}

}  // namespace tickwise
