// The bindings that js/builtins.d.ts documents.

#include <algorithm>
#include <array>
#include <cmath>

#include "sim/script/engine/console_log.hpp"
#include "sim/script/engine/own_properties.hpp"
#include "sim/script/engine/parts.hpp"

namespace tickwise {
namespace {

/// 2025-01-01T00:00:00Z.
constexpr double time_origin_ms = 1'735'689'600'000;

double to_milliseconds(Duration span) { return std::chrono::duration<double, std::milli>{span}.count(); }

Value promise_details(const Engine& engine, const Value& promise) {
  static constexpr std::array states{"pending", "fulfilled", "rejected"};
  const auto state = static_cast<std::size_t>(JS_PromiseState(engine.context(), promise.raw()));
  if (state >= states.size()) return {};
  const Value result = Value::adopt(engine.context(), JS_PromiseResult(engine.context(), promise.raw()));
  return engine.value(std::vector{engine.value(states[state]), result});
}

/// `sample` is a proxy, to learn their class from.
Value proxy_details(const Engine& engine, const Value& value, const Value& sample) {
  const auto* proxy = static_cast<const ProxyData*>(JS_GetOpaque(value.raw(), JS_GetClassID(sample.raw())));
  if (proxy == nullptr) return {};
  return engine.value(
      std::vector{Value::share(engine.context(), proxy->target), Value::share(engine.context(), proxy->handler)});
}

/// The own keys of an object, of which only the first few are indices.
std::vector<Value> own_keys(const Value& object, bool with_hidden, double most_indices) {
  JSContext* context = object.context();
  const OwnKeys keys{object, JS_GPN_STRING_MASK | JS_GPN_SYMBOL_MASK | (with_hidden ? 0 : JS_GPN_ENUM_ONLY)};
  // An index is an atom that stands for itself, and those are the highest.
  const JSAtom first_index = JS_NewAtomUInt32(context, 0);
  std::vector<Value> kept;
  for (const JSPropertyEnum& key : keys.all()) {
    if (key.atom < first_index || static_cast<double>(kept.size()) < most_indices) {
      kept.push_back(Value::adopt(context, JS_AtomToValue(context, key.atom)));
    }
  }
  return kept;
}

std::vector<Value> call_sites(EngineParts& parts) {
  std::vector<Value> sites;
  for (const CodeRef& frame : parts.sites.frames()) {
    const Value& site = sites.emplace_back(parts.engine.object());
    site.set("name", frame.name);
    site.set("file", frame.site.file);
    site.set("line", frame.site.line);
    site.set("column", frame.site.column);
  }
  return sites;
}

/// What a loop makes of `sum` by adding `first`, then `first + step` and so on.
double add_up(double sum, std::int64_t turns, double first, double step) {
  constexpr double exact_below = 0x1p52;
  const auto is_whole = [](double number) { return number >= 0 && number == std::floor(number); };
  while (turns > 0) {
    // Whole numbers add up without rounding for as long as they are small.
    const double room = (exact_below - sum) / (first + step * static_cast<double>(turns));
    const double batch =
        is_whole(sum) && is_whole(first) ? std::clamp(std::floor(room), 0.0, static_cast<double>(turns)) : 0;
    if (batch < 1) break;
    sum += batch * first + step * batch * (batch - 1) / 2;
    first += step * batch;
    turns -= static_cast<std::int64_t>(batch);
  }
  for (; turns > 0; --turns, first += step) sum += first;
  return sum;
}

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

void define_values(Binding& binding, EngineParts& parts) {
  Engine& engine = parts.engine;
  binding.function("promiseDetails", [&](const Value& value) { return promise_details(engine, value); });
  binding.function("proxyDetails", [&](const Value& value) {
    return value.is_object() ? proxy_details(engine, value, engine.builtin("shared/sample_proxy")) : Value{};
  });
  binding.function("classId", [](const Value& value) { return JS_GetClassID(value.raw()); });
  binding.function("ownKeys", [](const Value& object, bool with_hidden, double most_indices) {
    return own_keys(object, with_hidden, most_indices);
  });
  binding.function("callSites", [&] { return call_sites(parts); });
  binding.function("originals", [&] { return parts.builtins.originals(); });
  binding.function("encodeUtf8", [](const std::string& text) { return Bytes{text}; });
  binding.function("decodeUtf8", [](const Bytes& bytes) { return bytes.data; });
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
  define_values(binding, parts);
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

void define_clock(Binding& binding, EngineParts& parts) {
  Clock& clock = parts.clock;
  binding.function("noteSpin", [&] { clock.note_spin(); });
  binding.function("estimate", [&] { return parts.engine.run().timeline().elapsed().count(); });
  binding.function("pass", [&](std::int64_t microseconds) { clock.pass(Duration{microseconds}); });
  binding.function("mark", [&](bool lasting) { return clock.mark(lasting); });
  binding.function("freeze", [&](std::optional<std::int64_t> microseconds) {
    clock.freeze(microseconds ? std::optional{Duration{*microseconds}} : std::nullopt);
  });
  binding.function("frozenReads", [&] { return clock.frozen_reads(); });
  binding.function("block", [&](std::optional<std::size_t> mark, std::int64_t microseconds, bool whole_milliseconds) {
    clock.block(mark, Duration{microseconds}, whole_milliseconds);
  });
  binding.function("addUp", [](double sum, std::int64_t turns, double first, double step) {
    return add_up(sum, turns, first, step);
  });
  binding.function("charge", [&](double polls) { parts.meter.charge(polls); });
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
  parts.builtins.define_binding("clock", [&](Binding& binding) { define_clock(binding, parts); });
  parts.builtins.define_binding("files", [&](Binding& binding) { define_files(binding, parts.engine); });
}

}  // namespace tickwise
