#include "sim/script/engine/value.hpp"

#include "sim/script/engine/engine.hpp"

namespace tickwise {
namespace {

/// QuickJS writes a lone surrogate as three bytes that start ED A0 to ED BF; the hosts write U+FFFD.
void replace_lone_surrogates(std::string& text) {
  for (std::size_t at = text.find('\xED'); at != std::string::npos; at = text.find('\xED', at + 1)) {
    if (static_cast<unsigned char>(text[at + 1]) >= 0xA0) text.replace(at, 3, "\xEF\xBF\xBD");
  }
}

}  // namespace

// A run may end by unwinding through the engine, which is then in no state to free anything.
void Value::free_last(JSContext* context, JSValue raw) {
  if (std::uncaught_exceptions() == 0) JS_FreeValue(context, raw);
}

void Value::remove(const char* name) const {
  const JSAtom atom = JS_NewAtom(context_, name);
  const int status = JS_DeleteProperty(context_, raw(), atom, 0);
  JS_FreeAtom(context_, atom);
  check(status);
}

double Value::to_double() const {
  double number = 0;
  check(JS_ToFloat64(context_, &number, raw()));
  return number;
}

std::int64_t Value::to_integer() const {
  if (JS_VALUE_GET_TAG(raw()) == JS_TAG_INT) return JS_VALUE_GET_INT(raw());
  std::int64_t number = 0;
  check(JS_ToInt64(context_, &number, raw()));
  return number;
}

std::string Value::to_text() const {
  if (is_undefined()) return "undefined";
  std::size_t size = 0;
  const char* chars = JS_ToCStringLen(context_, &size, raw());
  if (chars == nullptr) throw ScriptThrew{};
  std::string text{chars, size};
  JS_FreeCString(context_, chars);
  replace_lone_surrogates(text);
  return text;
}

std::span<char> Value::memory() const {
  std::size_t size = 0;
  auto* start = reinterpret_cast<char*>(tw_bytes_of(raw(), &size));
  return {start, size};
}

Callback Value::to_callback() const { return Engine::of(context_).hold(*this); }

}  // namespace tickwise
