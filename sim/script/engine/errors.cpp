#include "sim/script/engine/errors.hpp"

#include <fmt/core.h>

#include "sim/script/engine/own_properties.hpp"
#include "sim/script/engine/parts.hpp"

namespace tickwise {
namespace {

constexpr int unlisted = JS_PROP_CONFIGURABLE | JS_PROP_WRITABLE;
constexpr int usual_frame_limit = 10;

/// QuickJS throws an InternalError where V8 throws a RangeError.
void disguise_internal_errors(const Value& global) {
  JSContext* context = global.context();
  const Value range_error = global.get("RangeError");
  const Value prototype = global.get("InternalError").get("prototype");
  JS_SetPrototype(context, prototype.raw(), range_error.get("prototype").raw());
  prototype.set("name", "RangeError", unlisted);
  prototype.set("constructor", range_error, unlisted);
}

std::string heading_of(const Value& error) {
  const Value name = error.get("name");
  const Value message = error.get("message");
  const std::string left = name.is_string() ? name.as<std::string>() : "Error";
  const std::string right = message.is_string() ? message.as<std::string>() : "";
  return left.empty() || right.empty() ? left + right : left + ": " + right;
}

/// Makes the stack a plain property, unless the object is frozen.
void settle_stack(JSContext* context, JSValue object, JSValue stack) {
  JS_DefinePropertyValueStr(context, object, "stack", JS_DupValue(context, stack), unlisted);
}

/// The getter of a stack that has not been read. It keeps the frames, and gives only those if it has no `this`.
JSValue read_stack(JSContext* context, JSValue self, int /*count*/, JSValue* /*arguments*/, int /*magic*/,
                   JSValue* kept) {
  try {
    const Value error = Value::share(context, self);
    const std::string heading = error.is_object() ? heading_of(error) : "";
    Value stack = Value::from(context, heading + Value::share(context, kept[0]).as<std::string>());
    if (error.is_object()) settle_stack(context, self, stack.raw());
    return stack.release();
  } catch (const ScriptThrew&) {
    return JS_EXCEPTION;
  }
}

JSValue write_stack(JSContext* context, JSValue self, int /*count*/, JSValue* arguments) {
  if (JS_IsObject(self) != 0) settle_stack(context, self, arguments[0]);
  return JS_UNDEFINED;
}

}  // namespace

void Errors::attach() {
  static constexpr JSClassExoticMethods methods{.define_own_property = define_property};
  JSContext* context = parts_.context;
  const std::string_view host = parts_.host.name;
  if (host == "firefox") wording_ = Wording::spider_monkey;
  if (host == "node@10") wording_ = Wording::v8_of_node_10;
  stack_ = JS_NewAtom(context, "stack");
  errors_ = JS_NewAtom(context, "errors");
  write_stack_ = JS_NewCFunction(context, write_stack, "", 1);
  if (wording_ != Wording::spider_monkey) disguise_internal_errors(parts_.engine.global());
  parts_.sites.error_class().set("stackTraceLimit", usual_frame_limit);
  parts_.internals.give_methods(Value::adopt(context, JS_NewError(context)).raw(), methods);
}

// The engine gives no notice of a new error, but it defines the stack last, as a property that the error lacks.
int Errors::define_property(JSContext* context, JSValue object, JSAtom name, JSValue value, JSValue getter,
                            JSValue setter, int flags) {
  EngineParts& parts = EngineParts::of(context);
  const Errors& self = parts.errors;
  const auto define = [&](JSValue defined) {
    return JS_DefineProperty(context, object, name, defined, getter, setter, flags | JS_PROP_NO_EXOTIC);
  };
  if ((name != self.stack_ && name != self.errors_) || parts.sites.is_probing()) return define(value);
  parts.meter.stop_if_overdue();
  try {
    const Value error = Value::share(context, object);
    const std::string native = self.running_native();
    const bool by_engine = !native.ends_with("Error");
    if (name == self.errors_) {
      // `Promise.any` makes its error with neither a message nor a stack.
      if (by_engine && self.stack_of(error).empty() && own_text(error, "message").empty()) {
        error.set("stack", "", unlisted);
      }
      return define(value);
    }
    if (JS_IsString(value) == 0) return define(value);
    const auto frames = Value::share(context, value).as<std::string>();
    if (!frames.empty() && !frames.starts_with("    at ")) return define(value);
    // The error may be on its way out already, and what follows may throw and catch others.
    Value in_flight = JS_HasException(context) != 0 ? Value::adopt(context, JS_GetException(context)) : Value{};
    if (by_engine) self.reword(error, frames, native);
    self.give_stack(error, frames);
    if (!in_flight.is_undefined()) JS_Throw(context, in_flight.release());
    return 1;
  } catch (const ScriptThrew&) {
    return -1;
  }
}

std::string Errors::running_native() const {
  const Value function = Value::share(parts_.context, parts_.internals.running_function());
  const bool is_native = JS_GetClassID(function.raw()) == JS_GetClassID(parts_.sites.error_class().raw());
  return is_native ? own_text(function, "name") : std::string{};
}

void Errors::reword(const Value& error, std::string_view frames, std::string_view native) const {
  if (native == "parse" && wording_ != Wording::spider_monkey && error.get("name").as<std::string>() == "SyntaxError") {
    const Value text = Value::share(parts_.context, parts_.internals.first_argument());
    const Value message_for = parts_.engine.builtin("shared/json_errors").get("messageFor");
    return error.set("message", message_for(text.as<std::string>()), unlisted);
  }
  const std::string message = own_text(error, "message");
  const auto [before, after] = parts_.sites.code_around(frames);
  error.set("message", reworded({message, before, after, native}, wording_), unlisted);
}

std::string Errors::frames_as_shown(std::string_view frames) const {
  const Value limit = parts_.sites.error_class().get("stackTraceLimit");
  const auto most = limit.is_number() ? std::max(limit.as<double>(), 0.0) : 0.0;
  const std::vector<CodeRef> shown = parts_.sites.parse_frames(frames, static_cast<std::size_t>(std::min(most, 1e6)));
  std::string text;
  for (const CodeRef& frame : shown) {
    const std::string place = to_string(frame.site);
    text += frame.name.empty() ? "\n    at " + place : fmt::format("\n    at {} ({})", frame.name, place);
  }
  // The hosts always have a frame of their own to show, and print an error that has none in brackets.
  return shown.empty() && most >= 1 ? text + "\n    at <anonymous>" : text;
}

// V8 writes the heading when the stack is first read, so it has the name that a subclass sets after `super()`.
void Errors::give_stack(const Value& target, std::string_view frames) const {
  JSContext* context = parts_.context;
  const Value shown = parts_.engine.value(frames_as_shown(frames));
  JSValue kept = shown.raw();
  Value::check(JS_DefinePropertyGetSet(context, target.raw(), stack_,
                                       JS_NewCFunctionData(context, read_stack, 0, 0, 1, &kept),
                                       JS_DupValue(context, write_stack_), JS_PROP_CONFIGURABLE | JS_PROP_NO_EXOTIC));
}

std::string Errors::stack_of(const Value& error) const {
  const OwnProperty stack = own_property(error, "stack");
  const bool is_unread =
      stack.setter.is_object() && JS_VALUE_GET_PTR(stack.setter.raw()) == JS_VALUE_GET_PTR(write_stack_);
  if (!is_unread) return stack.value.is_string() ? stack.value.as<std::string>() : "";
  const Unmetered unmetered{parts_.internals};
  return stack.getter().as<std::string>();
}

void Errors::capture_stack(const Value& target, const Value& below) {
  const std::string all = parts_.sites.frames_text();
  std::string_view frames = all;
  if (const std::string name = own_text(below, "name"); !name.empty()) {
    const std::string frame = "    at " + name;
    const std::size_t at = std::min(frames.find(frame + " ("), frames.find(frame + "\n"));
    if (at != std::string_view::npos) frames.remove_prefix(frames.find('\n', at) + 1);
  }
  give_stack(target, frames);
}

}  // namespace tickwise
