#include "sim/script/engine/modules.hpp"

#include "sim/script/engine/own_properties.hpp"
#include "sim/script/engine/parts.hpp"

namespace tickwise {
namespace {

void copy_properties(const Value& from, const Value& to) {
  JSContext* context = to.context();
  const OwnKeys keys{from, JS_GPN_STRING_MASK};
  for (const JSPropertyEnum& property : keys.all()) {
    Value value = Value::adopt(context, JS_GetProperty(context, from.raw(), property.atom));
    Value::check(JS_DefinePropertyValue(context, to.raw(), property.atom, value.release(), JS_PROP_C_W_E));
  }
}

}  // namespace

void Modules::attach(JSRuntime* runtime) {
  const auto resolve = [](JSContext* context, const char* referrer, const char* specifier, JSValue attributes,
                          void* self) -> char* {
    try {
      const Modules& modules = *static_cast<Modules*>(self);
      const std::string file =
          modules.parts_.embedder.resolve_module(specifier, referrer, Value::share(context, attributes));
      modules.throw_if_failed(file);
      return js_strdup(context, file.c_str());
    } catch (const ScriptThrew&) {
      return nullptr;
    }
  };
  const auto load = [](JSContext* /*context*/, const char* file, void* self) -> JSModuleDef* {
    try {
      return definition_of(static_cast<Modules*>(self)->at(file));
    } catch (const ScriptThrew&) {
      return nullptr;
    }
  };
  JS_SetModuleLoaderFunc(runtime, nullptr, load, this);
  JS_SetModuleNormalizeFunc2(runtime, resolve);
}

void Modules::reset() {
  compiled_.clear();
  failures_.clear();
}

void Modules::throw_if_failed(const std::string& file) const {
  const auto failure = failures_.find(file);
  if (failure == failures_.end()) return;
  JS_Throw(parts_.context, JS_DupValue(parts_.context, failure->second));
  throw ScriptThrew{};
}

Value Modules::compile(const Code& code, const Value& meta) {
  JSContext* context = parts_.context;
  try {
    Value module = parts_.compiler.compile(code, Compiler::Goal::module);
    if (meta.is_object())
      copy_properties(meta, Value::adopt(context, JS_GetImportMeta(context, definition_of(module))));
    compiled_[code.file] = Value{module}.release();
    return module;
  } catch (const ScriptThrew&) {
    const JSValue error = JS_GetException(context);
    failures_[code.file] = JS_DupValue(context, error);
    JS_Throw(context, error);
    throw;
  }
}

JSValue Modules::import(JSValue specifier, JSValue attributes) {
  parts_.settle_readings();
  parts_.states.pin();
  const std::vector<CodeRef> caller = parts_.sites.frames(1);
  const std::string referrer = caller.empty() ? parts_.root.entry() : caller.front().site.file;
  try {
    const auto text = Value::share(parts_.context, specifier).as<std::string>();
    return parts_.embedder.import_module(text, referrer, Value::share(parts_.context, attributes)).release();
  } catch (const ScriptThrew&) {
    return JS_EXCEPTION;
  }
}

std::int64_t Modules::code_size(const std::string& file) const {
  const auto known = compiled_.find(file);
  return known == compiled_.end() ? 0 : tw_code_size(known->second);
}

Value Modules::at(const std::string& file) {
  if (const auto known = compiled_.find(file); known != compiled_.end()) {
    return Value::share(parts_.context, known->second);
  }
  throw_if_failed(file);
  const Unmetered unmetered{parts_.context};  // Reading the text would cost by its comments too.
  const Embedder::Module module = parts_.embedder.load_module(file);
  return compile({file, module.text}, module.meta);
}

}  // namespace tickwise
