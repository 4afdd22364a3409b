// What the language cannot tell of its own values.

#include <array>
#include <vector>

#include "sim/core/utf8.hpp"
#include "sim/script/engine/engine_bindings.hpp"
#include "sim/script/engine/own_properties.hpp"
#include "sim/script/engine/parts.hpp"

namespace tickwise {
namespace {

Value promise_details(const Engine& engine, const Value& promise) {
  static constexpr std::array states{"pending", "fulfilled", "rejected"};
  const auto state = static_cast<std::size_t>(JS_PromiseState(engine.context(), promise.raw()));
  if (state >= states.size()) return {};
  const Value result = Value::adopt(engine.context(), JS_PromiseResult(engine.context(), promise.raw()));
  return engine.value(std::vector{engine.value(states[state]), result});
}

Value proxy_details(const Engine& engine, const Value& value) {
  if (!JS_IsProxy(value.raw())) return {};
  JSContext* context = engine.context();
  // Both throw if it has been revoked.
  const auto part = [context](JSValue raw) {
    if (JS_IsException(raw)) JS_FreeValue(context, JS_GetException(context));
    return Value::adopt(context, JS_IsException(raw) ? JS_NULL : raw);
  };
  return engine.value(
      std::vector{part(JS_GetProxyTarget(context, value.raw())), part(JS_GetProxyHandler(context, value.raw()))});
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

/// The function of ours that the program's innermost frame has called, and its `this`.
std::vector<Value> entry_point(EngineParts& parts) {
  std::vector<Value> entry;
  bool has_caller = false;
  parts.sites.visit_frames([&](const TwFrame& frame) {
    has_caller = frame.file != JS_ATOM_NULL;
    if (!has_caller) entry = {Value::share(parts.context, frame.function), Value::share(parts.context, frame.self)};
    return !has_caller;
  });
  return has_caller ? entry : std::vector<Value>{};
}

/// Whether the built-in function that asks was called by the program's own code.
bool is_called_by_program(EngineParts& parts) {
  int scripts = 0;
  bool is_own = false;
  parts.sites.visit_frames([&](const TwFrame& frame) {
    is_own = frame.file != JS_ATOM_NULL;
    return tw_function_kind(frame.function) == TW_NATIVE_FUNCTION || ++scripts < 2;
  });
  return is_own;
}

Value preview_entries(const Engine& engine, const Value& value) {
  bool has_pairs = false;
  const Value entries = Value::adopt(engine.context(), tw_preview_entries(engine.context(), value.raw(), &has_pairs));
  return entries.is_undefined() ? Value{} : engine.value(std::vector{entries, engine.value(has_pairs)});
}

}  // namespace

void define_value_functions(Binding& binding, EngineParts& parts) {
  Engine& engine = parts.engine;
  binding.function("promiseDetails", [&](const Value& value) { return promise_details(engine, value); });
  binding.function("markAsHandled",
                   [&](const Value& promise) { JS_PromiseMarkAsHandled(parts.context, promise.raw()); });
  binding.function("proxyDetails", [&](const Value& value) { return proxy_details(engine, value); });
  binding.function("functionKind", [](const Value& callee) {
    return std::array{"native", "sloppy", "strict"}[tw_function_kind(callee.raw())];
  });
  binding.function("classId", [](const Value& value) { return JS_GetClassID(value.raw()); });
  binding.function("ownKeys", [](const Value& object, bool with_hidden, double most_indices) {
    return own_keys(object, with_hidden, most_indices);
  });
  binding.function("callSites", [&] { return call_sites(parts); });
  binding.function("isNamespace", [](const Value& value) { return tw_is_namespace(value.raw()); });
  binding.function("isCalledByProgram", [&] { return is_called_by_program(parts); });
  binding.function("entryPoint", [&] { return entry_point(parts); });
  binding.function("originOf", [&](const Value& error) { return parts.errors.origin_of(error); });
  binding.function("columnInStack", [&](const std::string& file, std::uint32_t line, std::uint32_t column) {
    return parts.sites.in_stack({file, line, column}).column;
  });
  binding.function("previewEntries", [&](const Value& value) { return preview_entries(engine, value); });
  binding.function("privateSymbol", [&](const std::string& name) {
    return Value::adopt(parts.context, JS_NewPrivateSymbol(parts.context, name.c_str()));
  });
  binding.function("derived", [](const Value& object) { return tw_mark_derived(object.raw()), object; });
  binding.function("originals", [&] { return parts.builtins.originals(); });
  binding.function("encodeUtf8", [](const std::string& text) { return Bytes{text}; });
  binding.function("decodeUtf8", [](const Bytes& bytes) { return well_formed_utf8(bytes.data); });
}

}  // namespace tickwise
