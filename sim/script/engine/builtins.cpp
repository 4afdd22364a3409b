#include "sim/script/engine/builtins.hpp"

#include <algorithm>
#include <limits>
#include <new>
#include <stdexcept>

#include "sim/node/node_profile.hpp"
#include "sim/script/engine/parts.hpp"

namespace tickwise {
namespace {

/// A realm has a place for each module of its host's library. The library itself is not asked for until a program
/// needs it, since the playground has to download it then.
constexpr std::size_t most_library_modules = 640;

/// Adds one to a count for as long as it lives.
class Nested {
 public:
  explicit Nested(int& depth) : depth_(depth) { ++depth_; }
  ~Nested() { --depth_; }
  Nested(const Nested&) = delete;
  Nested& operator=(const Nested&) = delete;

 private:
  int& depth_;
};

/// A native function's number tells its binding and its place there, so it is the same in every process.
constexpr std::size_t functions_per_binding = 256;

JSValue object_at(void* address) { return {{.ptr = address}, JS_TAG_OBJECT}; }

double major_version(Host host) {
  return host.family == Family::node ? node_profile(host).major : std::numeric_limits<double>::infinity();
}

/// A browser that was not recorded has the built-ins of Chromium.
unsigned bit_of(Host host) {
  const std::span<const std::string_view> hosts = builtin_hosts();
  auto found = std::ranges::find(hosts, host.name);
  if (found == hosts.end() && host.family == Family::browser) found = std::ranges::find(hosts, "chromium");
  if (found == hosts.end()) throw std::logic_error("host_builtins.json lacks " + std::string{host.name});
  return 1U << static_cast<unsigned>(found - hosts.begin());
}

/// The hosts list their functions and objects but for two, and not their classes, nor the language's own properties.
int flags_of(const BuiltinGlobal& global) {
  const std::string_view name = global.name;
  const bool listed = global.kind == BuiltinGlobal::Kind::modelled && *global.owner == '\0' && name.front() >= 'a' &&
                      name.front() <= 'z' && name != "console" && name != "process";
  return JS_PROP_CONFIGURABLE | (listed ? JS_PROP_ENUMERABLE : 0);
}

std::optional<std::size_t> find_among(std::span<const BuiltinModule> modules, std::string_view name,
                                      std::size_t first) {
  const auto found = std::ranges::lower_bound(modules, name, {}, &BuiltinModule::name);
  if (found == modules.end() || found->name != name) return std::nullopt;
  return first + static_cast<std::size_t>(found - modules.begin());
}

}  // namespace

std::optional<std::size_t> Builtins::find(std::string_view name) { return find_among(builtin_modules(), name, 0); }

std::optional<std::size_t> Builtins::find_in_library(std::string_view name) const {
  const std::span<const BuiltinModule> library = parts_.embedder.library();
  if (library.size() > most_library_modules) throw std::logic_error("the library has outgrown most_library_modules");
  return find_among(library, name, builtin_modules().size());
}

const BuiltinModule& Builtins::module_at(std::size_t module) const {
  const std::size_t own = builtin_modules().size();
  return module < own ? builtin_modules()[module] : parts_.embedder.library()[module - own];
}

void Builtins::define_binding(std::string name, std::function<void(Binding&)> define) {
  bindings_.push_back({std::move(name), std::move(define)});
}

template <Value (Builtins::*Member)(std::size_t, const Arguments&)>
Value Builtins::function(const char* name, std::size_t number) {
  const auto call = [](JSContext* context, JSValue self, int count, JSValue* values, int magic) {
    Builtins& builtins = EngineParts::of(context).builtins;
    try {
      const Arguments arguments{context, self, {values, static_cast<std::size_t>(count)}};
      return (builtins.*Member)(static_cast<std::size_t>(magic), arguments).release();
    } catch (const ScriptThrew&) {
      return JS_EXCEPTION;
    }
  };
  JSContext* context = parts_.context;
  const JSValue made = JS_NewCFunctionMagic(context, call, name, 0, JS_CFUNC_generic_magic, static_cast<int>(number));
  tw_let_take_lazy(made);
  return Value::adopt(context, made);
}

void Builtins::attach() {
  Value host = parts_.engine.object();
  host.set("name", parts_.host.name);
  host.set("family", parts_.host.family == Family::node ? "node" : "browser");
  host.set("major", major_version(parts_.host));
  JSContext* context = parts_.context;
  const auto addresses = [&](std::size_t count) {
    return static_cast<void**>(js_mallocz(context, count * sizeof(void*)));
  };
  realm_ = new (js_malloc(context, sizeof(Realm)))
      Realm{.context = context,
            .modules = addresses(builtin_modules().size() + most_library_modules),
            .bindings = addresses(bindings_.size()),
            .binding_function = function<&Builtins::binding>("binding", 0).release(),
            .host = host.release(),
            .unsupported = function<&Builtins::unsupported>("unsupported", 0).release(),
            .originals = parts_.engine.object().release()};
  parts_.arena.root() = realm_;
  for (const char* name : {"Date", "Promise", "WeakRef"}) originals().set(name, parts_.engine.global().get(name));
  define_globals();
}

JSContext* Builtins::adopt() {
  realm_ = static_cast<Realm*>(parts_.arena.root());
  return realm_->context;
}

Value Builtins::originals() const { return Value::share(parts_.context, realm_->originals); }

void Builtins::define_globals() {
  const unsigned host = bit_of(parts_.host);
  JSContext* context = parts_.context;
  for (std::size_t index = 0; index < builtin_globals().size(); ++index) {
    const BuiltinGlobal& global = builtin_globals()[index];
    if (((global.defined_on | global.hidden_on) & host) == 0) continue;
    const Value owner = owner_of(global);
    const JSAtom key = key_of(global);
    // The engine has a few things only in one dialect.
    if ((global.defined_on & host) != 0 &&
        (global.kind == BuiltinGlobal::Kind::modelled || JS_HasProperty(context, owner.raw(), key) == 0)) {
      Value getter = function<&Builtins::read_global>("", index);
      Value setter = (global.read_only_on & host) == 0 ? function<&Builtins::write_global>("", index) : Value{};
      if (global.kind != BuiltinGlobal::Kind::value && (global.accessor_on & host) == 0)
        tw_mark_placeholder(getter.raw());
      JS_DefinePropertyGetSet(context, owner.raw(), key, getter.release(), setter.release(), flags_of(global));
    }
    if ((global.hidden_on & host) != 0) tw_hide_member(context, owner.raw(), key);
    JS_FreeAtom(context, key);
  }
}

Value Builtins::owner_of(const BuiltinGlobal& global) const {
  Value owner = parts_.engine.global();
  for (std::string_view path = global.owner; !path.empty();) {
    const std::string name{path.substr(0, path.find('.'))};
    owner = owner.get(name.c_str());
    path.remove_prefix(std::min(path.size(), name.size() + 1));
  }
  return owner;
}

JSAtom Builtins::key_of(const BuiltinGlobal& global) const {
  const std::string_view name = global.name;
  if (!name.starts_with('[')) return JS_NewAtom(parts_.context, global.name);
  const std::string symbol{name.substr(1, name.size() - 2)};
  return JS_ValueToAtom(parts_.context, parts_.engine.global().get("Symbol").get(symbol.c_str()).raw());
}

Value Builtins::read_global(std::size_t global, const Arguments& arguments) {
  using Kind = BuiltinGlobal::Kind;
  if (is_loading() && !arguments.values.empty())
    return {};  // The library copies descriptors, and must load nothing by that.
  const BuiltinGlobal& row = builtin_globals()[global];
  const auto path = [&] { return *row.owner == '\0' ? row.name : std::string{row.owner} + "." + row.name; };
  const bool is_of_last_match = std::string_view{row.owner} == "RegExp";
  if (row.kind == Kind::value) parts_.engine.unsupported(path(), is_of_last_match ? "use what exec returns" : "");
  Value value = row.kind == Kind::modelled
                    ? exports_of(row.module).get(row.name)
                    : parts_.engine.builtin("shared/stand_in").get("standIn")(path(), row.kind == Kind::function);
  if (!is_loading() && (row.hidden_on & bit_of(parts_.host)) == 0) while_loading([&] { fill_in(row, value); });
  return value;
}

/// This fails if the program has frozen the owner, and the getter then stays.
void Builtins::fill_in(const BuiltinGlobal& global, const Value& value) {
  JSContext* context = parts_.context;
  const JSAtom key = key_of(global);
  if ((global.read_only_on & bit_of(parts_.host)) == 0) {
    JS_DefinePropertyValue(context, owner_of(global).raw(), key, Value{value}.release(),
                           flags_of(global) | JS_PROP_WRITABLE);
  } else {
    const auto get = [](JSContext* realm, JSValue /*self*/, int /*count*/, JSValue* /*values*/, int /*magic*/,
                        JSValue* held) { return JS_DupValue(realm, *held); };
    JSValue held = value.raw();
    JS_DefinePropertyGetSet(context, owner_of(global).raw(), key, JS_NewCFunctionData(context, get, 0, 0, 1, &held),
                            JS_UNDEFINED, flags_of(global));
  }
  JS_FreeAtom(context, key);
}

Value Builtins::write_global(std::size_t global, const Arguments& arguments) {
  const BuiltinGlobal& row = builtin_globals()[global];
  const Value self = Value::share(arguments.context, arguments.self);
  (self.is_object() ? self : owner_of(row)).set(row.name, arguments[0], flags_of(row) | JS_PROP_WRITABLE);
  return {};
}

const Binding& Builtins::defined(std::size_t binding) {
  BindingEntry& entry = bindings_[binding];
  if (entry.define) std::exchange(entry.define, nullptr)(entry.defined);
  return entry.defined;
}

Value Builtins::call_native(std::size_t function, const Arguments& arguments) {
  const Binding::Function& native =
      defined(function / functions_per_binding).functions()[function % functions_per_binding];
  if (loading_ == 0) {
    parts_.settle_readings();
    parts_.meter.note_native_call();
    if (native.reach == Reach::unknown) parts_.states.pin();
  }
  if (native.reach != Reach::heap && parts_.tracker.is_on()) parts_.tracker.note_call(native);
  return native.body(arguments);
}

Value Builtins::binding(std::size_t /*unused*/, const Arguments& arguments) {
  const auto name = arguments[0].as<std::string>();
  const auto entry = std::ranges::find(bindings_, name, &BindingEntry::name);
  if (entry == bindings_.end()) throw std::logic_error("no binding is named " + name);
  const auto number = static_cast<std::size_t>(entry - bindings_.begin());
  void*& made = realm_->bindings[number];
  if (made == nullptr) {
    Value object = parts_.engine.object();
    for (std::size_t index = number * functions_per_binding; const auto& native : defined(number).functions()) {
      object.set(native.name, function<&Builtins::call_native>(native.name, index++));
    }
    for (const auto& [key, make] : defined(number).constants()) object.set(key, make());
    made = JS_VALUE_GET_PTR(object.release());
  }
  return Value::share(parts_.context, object_at(made));
}

Value Builtins::unsupported(std::size_t /*unused*/, const Arguments& arguments) {
  parts_.refusals.refuse(arguments[0].as<std::string>(), arguments[1].as<std::optional<std::string>>().value_or(""));
}

Value Builtins::require(std::size_t module, const Arguments& arguments) {
  const auto specifier = arguments[0].as<std::string>();
  const std::span<const BuiltinLink> links = module_at(module).links;
  const auto link = std::ranges::find(links, specifier, &BuiltinLink::specifier);
  if (link == links.end()) parts_.engine.unsupported("the module " + specifier);
  return exports_of(link->module);
}

Value Builtins::exports_of(std::size_t module) {
  if (!has_loaded(module)) {
    if (std::ranges::find(wanted_, Wanted{module}) == wanted_.end()) wanted_.emplace_back(module);
    try {
      while_loading([&] { load(module); });
    } catch (const ScriptThrew&) {
      realm_->modules[module] = nullptr;
      throw;
    }
  }
  return Value::share(parts_.context, object_at(realm_->modules[module])).get("exports");
}

void Builtins::load(std::size_t module) {
  JSContext* context = parts_.context;
  const std::string_view bytecode = module_at(module).bytecode;
  Value code = Value::adopt(context, JS_ReadObject(context, reinterpret_cast<const std::uint8_t*>(bytecode.data()),
                                                   bytecode.size(), JS_READ_OBJ_BYTECODE));
  const Value body = Value::adopt(context, JS_EvalFunction(context, code.release()));
  const Value exports = parts_.engine.object();
  Value record = parts_.engine.object();
  record.set("exports", exports);
  realm_->modules[module] = JS_VALUE_GET_PTR(Value{record}.release());
  const Value require = module < builtin_modules().size() ? function<&Builtins::require>("require", module) : Value{};
  const Value promise = originals().get("Promise");
  std::array scope{exports.raw(), require.raw(),       record.raw(), realm_->binding_function,
                   realm_->host,  realm_->unsupported, promise.raw()};
  body.apply(exports.raw(), scope);
}

void Builtins::while_loading(const std::function<void()>& action) {
  const Unmetered unmetered{parts_.context};
  const Nested nested{loading_};
  parts_.tracker.fill_in(action);
}

void Builtins::keep(const std::string& name, bool keeps) {
  const auto found = std::ranges::find(wanted_, Wanted{name});
  if (keeps && found == wanted_.end()) wanted_.emplace_back(name);
  if (!keeps && found != wanted_.end() && found >= wanted_.begin() + static_cast<std::ptrdiff_t>(preloaded_)) {
    wanted_.erase(found);
  }
}

void Builtins::preload() {
  for (preloaded_ = 0; preloaded_ < wanted_.size(); ++preloaded_) {
    const Wanted next = wanted_[preloaded_];
    if (const auto* module = std::get_if<std::size_t>(&next)) {
      (void)exports_of(*module);
    } else {
      while_loading([&] { parts_.embedder.preload(std::get<std::string>(next)); });
    }
  }
}

}  // namespace tickwise
