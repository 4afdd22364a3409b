#include "sim/script/engine/errors.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "sim/script/engine/own_properties.hpp"
#include "sim/script/engine/parts.hpp"

namespace tickwise {
namespace {

constexpr int unlisted = JS_PROP_CONFIGURABLE | JS_PROP_WRITABLE;

/// An error's frames are one array, with these for each in turn. js/shared/call_sites.js reads it too.
enum FrameField : std::uint8_t { its_function, its_self, its_file, its_line, its_column, it_constructs, field_count };

std::string heading_of(const Value& error) {
  const Value name = error.get("name");
  const Value message = error.get("message");
  const std::string left = name.is_string() ? name.as<std::string>() : "Error";
  const std::string right = message.is_string() ? message.as<std::string>() : "";
  return left.empty() || right.empty() ? left + right : left + ": " + right;
}

/// Makes the stack a plain property, unless the object is frozen.
void settle_stack(JSContext* context, JSValue object, JSValue stack) {
  if (JS_IsObject(object)) JS_DefinePropertyValueStr(context, object, "stack", shared(stack), unlisted);
}

/// Those of an error's frames that are in the program's files.
std::vector<CodeRef> own_frames(const Value& frames) {
  std::vector<CodeRef> own;
  const auto count = frames.is_object() ? frames.get("length").as<std::uint32_t>() : 0;
  for (std::uint32_t at = 0; at < count; at += field_count) {
    if (!frames.at(at + its_file).is_string()) continue;
    own.push_back({name_of(frames.at(at + its_function)),
                   {frames.at(at + its_file).as<std::string>(), frames.at(at + its_line).as<std::uint32_t>(),
                    frames.at(at + its_column).as<std::uint32_t>()}});
  }
  return own;
}

}  // namespace

void Errors::attach() {
  const auto read = [](JSContext* context, JSValue self, int /*count*/, JSValue* /*arguments*/) {
    try {
      Value stack = EngineParts::of(context).errors.format_stack(Value::share(context, self));
      settle_stack(context, self, stack.raw());
      return stack.release();
    } catch (const ScriptThrew&) {
      return JS_EXCEPTION;
    }
  };
  const auto write = [](JSContext* context, JSValue self, int /*count*/, JSValue* arguments) {
    settle_stack(context, self, arguments[0]);
    return JS_UNDEFINED;
  };
  JSContext* context = parts_.context;
  if (parts_.host.name == "firefox") wording_ = Wording::spider_monkey;
  if (parts_.host.name == "node@10") wording_ = Wording::v8_of_node_10;
  stack_ = JS_NewAtom(context, "stack");
  frames_ = JS_ValueToAtom(context, JS_NewPrivateSymbol(context, "frames"));
  error_class_ = parts_.engine.global().get("Error").release();
  read_stack_ = JS_NewCFunction(context, read, "", 0);
  write_stack_ = JS_NewCFunction(context, write, "", 1);
}

Value Errors::setting(const char* name) const {
  return own_property(Value::share(parts_.context, error_class_), name).value;
}

std::size_t Errors::frame_limit() const {
  constexpr double most = 1e6;
  const Value limit = setting("stackTraceLimit");
  return limit.is_number() && limit.as<double>() > 0 ? static_cast<std::size_t>(std::min(limit.as<double>(), most)) : 0;
}

// It keeps frames until it has as many of the program's as a stack shows, and one in any case, for `site_of`.
void Errors::capture_stack(const TwCapture& capture) {
  JSContext* context = parts_.context;
  const Engine& engine = parts_.engine;
  const std::size_t limit = frame_limit();
  std::vector<Value> fields;
  std::size_t own = 0;
  Site first;  // Where the program's own code failed, if it did.
  bool is_in_builtins = false;
  const auto keep = [&](const TwFrame& frame, const Site& site) {
    fields.insert(fields.end(), {Value::share(context, frame.function), Value::share(context, frame.self),
                                 site.known() ? engine.value(site.file) : Value{}, engine.value(site.line),
                                 engine.value(site.column), engine.value(frame.constructs)});
    is_in_builtins |= own == 0 && !site.known() && tw_function_kind(frame.function) != TW_NATIVE_FUNCTION;
    if (site.known() && own++ == 0 && !is_in_builtins) first = site;
  };
  if (capture.file != nullptr) {
    const Site site = parts_.sites.site_of(
        Site{capture.file, static_cast<std::uint32_t>(capture.line), static_cast<std::uint32_t>(capture.column)});
    if (site.known()) keep(tw_function_frame(JS_UNDEFINED), site);
  }
  int depth = 0;
  std::string native;
  parts_.sites.visit_frames([&](const TwFrame& frame) {
    const Value function = Value::share(context, frame.function);
    if (depth == 0 && JS_GetClassID(frame.function) == JS_GetClassID(error_class_)) native = name_of(function);
    if (depth++ >= capture.skipped) keep(frame, parts_.sites.site_of(frame));
    return own == 0 || own < limit;
  });

  const Value frames = engine.value(fields);
  frames.set("limit", limit);
  tw_set_private(context, capture.target, frames_, shared(frames.raw()));
  JS_DefineProperty(
      context, capture.target, stack_, JS_UNDEFINED, read_stack_, write_stack_,
      JS_PROP_HAS_GET | JS_PROP_HAS_SET | JS_PROP_HAS_ENUMERABLE | JS_PROP_HAS_CONFIGURABLE | JS_PROP_CONFIGURABLE);
  try {
    if (capture.by_engine) reword(Value::share(context, capture.target), first, native);
  } catch (const ScriptThrew&) {
    JS_FreeValue(context, JS_GetException(context));  // The stack is full, so the engine's words must do.
  }
}

void Errors::reword(const Value& error, const Site& site, std::string_view native) const {
  const Value text = Value::share(parts_.context, tw_first_argument(parts_.context));
  if (native == "parse" && wording_ != Wording::spider_monkey && error.get("name").as<std::string>() == "SyntaxError") {
    const Value message_for = parts_.engine.builtin("shared/json_errors").get("messageFor");
    return error.set("message", message_for(text.as<std::string>()), unlisted);
  }
  const std::string message = own_text(error, "message");
  constexpr double most_that_hosts_allocate = 0x1p33;
  if (message == "invalid array buffer length" && JS_IsNumber(text.raw()) &&
      text.as<double>() <= most_that_hosts_allocate && text.as<double>() > 0) {
    parts_.engine.unsupported("a buffer of 2 GiB or more", "use a smaller one");
  }
  const auto [before, after] = parts_.sites.code_around(site);
  error.set("message", reworded({message, before, after, native}, wording_), unlisted);
}

Value Errors::frames_of(const Value& error) const {
  return Value::share(parts_.context, tw_get_private(error.raw(), frames_));
}

Value Errors::format_stack(const Value& error) {
  const Value frames = frames_of(error);
  if (!frames.is_object()) return {};
  const Value by_library = parts_.embedder.stack_of(error, frames);
  if (by_library.is_object()) return by_library.get("stack");
  const Value prepare = setting("prepareStackTrace");
  if (prepare.is_function() && wording_ != Wording::spider_monkey && !preparing_) {
    const Value sites = parts_.engine.builtin("shared/call_sites").get("callSitesOf")(frames);
    std::array arguments{error.raw(), sites.raw()};
    preparing_ = true;
    const JSValue stack = JS_Call(parts_.context, prepare.raw(), error_class_, arguments.size(), arguments.data());
    preparing_ = false;
    return Value::adopt(parts_.context, stack);
  }
  std::string text = by_library.is_string() ? by_library.as<std::string>() : heading_of(error);
  if (frames.get("limit").as<std::size_t>() == 0) return parts_.engine.value(text);
  const std::vector<CodeRef> shown = own_frames(frames);
  for (const CodeRef& frame : shown) {
    const std::string place = to_string(parts_.sites.in_stack(frame.site));
    text += frame.name.empty() ? "\n    at " + place : fmt::format("\n    at {} ({})", frame.name, place);
  }
  // The hosts always have a frame of their own to show, and print an error that has none in brackets.
  return parts_.engine.value(shown.empty() ? text + "\n    at <anonymous>" : text);
}

Value Errors::origin_of(const Value& error) const {
  const std::vector<CodeRef> frames = own_frames(frames_of(error));
  if (frames.empty()) return {};
  Value origin = parts_.engine.object();
  origin.set("file", frames.front().site.file);
  origin.set("line", frames.front().site.line);
  origin.set("column", parts_.sites.in_stack(frames.front().site).column);
  return origin;
}

Site Errors::site_of(const Value& error) const {
  const std::vector<CodeRef> frames = own_frames(frames_of(error));
  if (frames.empty()) return {};
  const Site& site = frames.front().site;
  return {parts_.root.name_of(site.file), site.line, site.column};
}

}  // namespace tickwise
