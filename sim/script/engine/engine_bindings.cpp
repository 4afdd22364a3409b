#include "sim/script/engine/engine_bindings.hpp"

#include <algorithm>

#include "sim/script/engine/console_log.hpp"
#include "sim/script/engine/parts.hpp"

namespace tickwise {
namespace {

/// 2025-01-01T00:00:00Z.
constexpr double time_origin_ms = 1'735'689'600'000;

bool refuse_promises(EngineParts& parts, const std::string& refusal) {
  const PromiseFinder finder{parts.context};
  if (finder.any_is_pending() || JS_IsJobPending(JS_GetRuntime(parts.context)) != 0) return false;
  parts.arena.before_allocation([&parts, finder, refusal, refusing = false]() mutable {
    if (!refusing && !parts.builtins.is_loading() && finder.newest_is_promise()) {
      refusing = true;  // Finding the program's line allocates.
      parts.engine.unsupported(refusal);
    }
  });
  return true;
}

void define_stateful(Binding& binding, EngineParts& parts) {
  Engine& engine = parts.engine;
  binding.function("refusePromises", [&](const std::string& api) { return refuse_promises(parts, api); });
  binding.function("allowPromises", [&] { parts.arena.before_allocation({}); });
  binding.function("contextOfError",
                   [&] { return Value::share(parts.context, parts.holds.async_context(parts.error_context)); });
  binding.function("setAsyncContext", [&](const Value& value) { parts.holds.set_async_context(value); });
  binding.function("keepAsyncContext", [&] { parts.keeps_context = true; });
  binding.function("evaluate", [&](const std::string& text, const std::string& file, std::uint32_t line) {
    return engine.evaluate(engine.compile_script({file, text, std::max(line, 1U)}));
  });
  binding.function("importModule", [&](const std::string& specifier, const std::string& referrer) {
    return parts.embedder.import_module(specifier, referrer);
  });
  binding.function("now", [&](const std::string& api) { return to_milliseconds(parts.clock.now(api)); });
  binding.function("random", [&](const std::string& api) { return parts.clock.random(api); });
}

void define_engine(Binding& binding, EngineParts& parts) {
  Engine& engine = parts.engine;
  define_stateful(binding, parts);
  binding.rest_are_fingerprinted();
  define_value_functions(binding, parts);
  binding.function("queueMicrotask", [&](const Value& function) { engine.queue_microtask(function); });
  binding.function("hurry", [&] { parts.microtasks.hurry(); });
  binding.function("captureStackTrace", [&](const Value& target, const Value& below) {
    if (!target.is_object()) engine.throw_error("TypeError", "Invalid argument " + target.as<std::string>());
    parts.errors.capture_stack(target, below);
  });
  binding.function("asyncContext",
                   [&] { return Value::share(parts.context, parts.holds.async_context(parts.arena.stamp())); });
  binding.function("contextOf", [&](const Value& object) {
    const std::uint32_t stamp = object.is_object() ? Arena::stamp_of(JS_VALUE_GET_PTR(object.raw())) : 0;
    return Value::share(parts.context, parts.holds.async_context(stamp));
  });
  binding.function("print", [&](const std::string& text, bool diagnostic) { parts.embedder.print(text, diagnostic); });
  binding.function("log", [&](const Arguments& call) { console_log(parts, call); });
  binding.function("timeOrigin", [] { return time_origin_ms; });
}

void define_files(Binding& binding, Engine& engine) {
  Root& root = engine.root();
  binding.rest_are_fingerprinted();
  binding.function("entry", [&] { return root.entry(); });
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
  binding.function("readText", [&](const std::string& path) {
    const std::string* text = root.read(path);
    return text == nullptr ? Value{} : engine.value(*text);
  });
  binding.function("list", [&](const std::string& path) { return root.list(path); });
}

}  // namespace

void define_engine_bindings(EngineParts& parts) {
  parts.builtins.define_binding("engine", [&](Binding& binding) { define_engine(binding, parts); });
  parts.builtins.define_binding("clock", [&](Binding& binding) { define_clock_functions(binding, parts); });
  parts.builtins.define_binding("files", [&](Binding& binding) { define_files(binding, parts.engine); });
}

}  // namespace tickwise
