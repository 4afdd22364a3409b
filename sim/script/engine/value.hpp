#pragma once

#include <quickjs.h>

#include <array>
#include <concepts>
#include <cstdint>
#include <exception>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "sim/core/job.hpp"

namespace tickwise {

/// Carries a JavaScript exception through C++, up to the native function's caller or to `Engine::attempt`.
/// The thrown value waits in the context.
struct ScriptThrew {};

/// Binary data: an ArrayBuffer on its way into JavaScript, and an ArrayBuffer or a typed array on its way out.
struct Bytes {
  std::string data;
};

/// An owned JavaScript value. It must not outlive the run; to keep one between calls, use `Engine::hold`.
///
/// These convert both ways: Value, bool, numbers, enums, std::string, Bytes, and std::optional and std::vector of them.
/// Any operation throws ScriptThrew if JavaScript throws.
class Value {
 public:
  /// `undefined`.
  Value() = default;
  Value(const Value& other) : context_(other.context_), raw_(JS_DupValue(other.context_, other.raw_)) {}
  Value(Value&& other) noexcept : context_(other.context_), raw_(other.release()) {}
  Value& operator=(Value other) noexcept {
    std::swap(context_, other.context_);
    std::swap(raw_, other.raw_);
    return *this;
  }
  ~Value() {
    if (!JS_VALUE_HAS_REF_COUNT(raw_)) return;
    // A run may end by unwinding through the engine, which is then in no state to free anything.
    const bool is_last = static_cast<JSRefCountHeader*>(JS_VALUE_GET_PTR(raw_))->ref_count == 1;
    if (!is_last || std::uncaught_exceptions() == 0) JS_FreeValue(context_, raw_);
  }

  /// Takes over the result of a QuickJS call.
  static Value adopt(JSContext* context, JSValue raw) {
    if (JS_IsException(raw) != 0) throw ScriptThrew{};
    return {context, raw};
  }
  static Value share(JSContext* context, JSValue raw) { return {context, JS_DupValue(context, raw)}; }

  template <typename T>
  static Value from(JSContext* context, const T& source);

  /// Converts as JavaScript does. A Callback is a new hold on the value, for a loop to release.
  template <typename T>
  [[nodiscard]] T as() const;

  [[nodiscard]] JSContext* context() const { return context_; }
  [[nodiscard]] JSValue raw() const { return raw_; }
  [[nodiscard]] JSValue release() { return std::exchange(raw_, JS_UNDEFINED); }

  [[nodiscard]] bool is_undefined() const { return JS_IsUndefined(raw_) != 0; }
  [[nodiscard]] bool is_nullish() const { return is_undefined() || JS_IsNull(raw_) != 0; }
  [[nodiscard]] bool is_number() const { return JS_IsNumber(raw_) != 0; }
  [[nodiscard]] bool is_string() const { return JS_IsString(raw_) != 0; }
  [[nodiscard]] bool is_object() const { return JS_IsObject(raw_) != 0; }
  [[nodiscard]] bool is_function() const { return JS_IsFunction(context_, raw_) != 0; }
  [[nodiscard]] bool is_error() const { return JS_IsError(context_, raw_) != 0; }

  [[nodiscard]] Value get(const char* name) const { return adopt(context_, JS_GetPropertyStr(context_, raw_, name)); }
  [[nodiscard]] Value at(std::uint32_t index) const {
    return adopt(context_, JS_GetPropertyUint32(context_, raw_, index));
  }

  /// Defines an own property, by default as an assignment would.
  template <typename T>
  void set(const char* name, const T& value, int flags = JS_PROP_C_W_E) const {
    check(JS_DefinePropertyValueStr(context_, raw_, name, from(context_, value).release(), flags));
  }

  /// Calls this function with no `this`.
  template <typename... Ts>
  Value operator()(const Ts&... arguments) const {
    const std::array<Value, sizeof...(Ts)> owned{from(context_, arguments)...};
    std::array<JSValue, sizeof...(Ts)> raws{};
    for (std::size_t index = 0; const Value& argument : owned) raws[index++] = argument.raw();
    return apply(JS_UNDEFINED, raws);
  }

  Value apply(JSValue self, std::span<JSValue> arguments) const {
    return adopt(context_, JS_Call(context_, raw_, self, static_cast<int>(arguments.size()), arguments.data()));
  }

  /// Throws ScriptThrew for the status by which a QuickJS call says that it threw.
  static void check(int status) {
    if (status < 0) throw ScriptThrew{};
  }

 private:
  Value(JSContext* context, JSValue raw) : context_(context), raw_(raw) {}

  [[nodiscard]] double to_double() const;
  [[nodiscard]] std::int64_t to_integer() const;
  [[nodiscard]] std::string to_text() const;
  [[nodiscard]] Bytes to_bytes() const;
  [[nodiscard]] Callback to_callback() const;

  JSContext* context_ = nullptr;
  JSValue raw_ = JS_UNDEFINED;
};

template <typename T, template <typename...> typename Template>
inline constexpr bool is_instance_of = false;
template <template <typename...> typename Template, typename... Ts>
inline constexpr bool is_instance_of<Template<Ts...>, Template> = true;

template <typename T>
Value Value::from(JSContext* context, const T& source) {
  if constexpr (std::same_as<T, Value>) {
    return share(context, source.raw_);
  } else if constexpr (std::same_as<T, std::nullptr_t>) {
    return {context, JS_NULL};
  } else if constexpr (std::same_as<T, bool>) {
    return {context, JS_NewBool(context, source ? 1 : 0)};
  } else if constexpr (std::integral<T> || std::is_enum_v<T>) {
    return {context, JS_NewInt64(context, static_cast<std::int64_t>(source))};
  } else if constexpr (std::floating_point<T>) {
    return {context, JS_NewFloat64(context, source)};
  } else if constexpr (std::same_as<T, Bytes>) {
    const auto* data = reinterpret_cast<const std::uint8_t*>(source.data.data());
    return adopt(context, JS_NewArrayBufferCopy(context, data, source.data.size()));
  } else if constexpr (is_instance_of<T, std::optional>) {
    return source ? from(context, *source) : Value{context, JS_UNDEFINED};
  } else if constexpr (is_instance_of<T, std::vector>) {
    Value array = adopt(context, JS_NewArray(context));
    for (std::uint32_t index = 0; const auto& element : source) {
      check(
          JS_DefinePropertyValueUint32(context, array.raw_, index++, from(context, element).release(), JS_PROP_C_W_E));
    }
    return array;
  } else {
    const std::string_view text{source};
    return adopt(context, JS_NewStringLen(context, text.data(), text.size()));
  }
}

template <typename T>
T Value::as() const {
  if constexpr (std::same_as<T, Value>) {
    return *this;
  } else if constexpr (std::same_as<T, bool>) {
    return JS_ToBool(context_, raw_) > 0;
  } else if constexpr (std::integral<T> || std::is_enum_v<T>) {
    return static_cast<T>(to_integer());
  } else if constexpr (std::floating_point<T>) {
    return to_double();
  } else if constexpr (std::same_as<T, Bytes>) {
    return to_bytes();
  } else if constexpr (std::same_as<T, Callback>) {
    return to_callback();
  } else if constexpr (is_instance_of<T, std::optional>) {
    return is_nullish() ? T{} : T{as<typename T::value_type>()};
  } else if constexpr (is_instance_of<T, std::vector>) {
    T elements;
    const auto length = get("length").template as<std::uint32_t>();
    for (std::uint32_t index = 0; index < length; ++index) {
      elements.push_back(at(index).template as<typename T::value_type>());
    }
    return elements;
  } else {
    static_assert(std::same_as<T, std::string>);
    return to_text();
  }
}

}  // namespace tickwise
