#pragma once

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
#include "sim/script/quickjs/api.h"

namespace tickwise {

/// Carries a JavaScript exception through C++, up to the native function's caller or to `Engine::attempt`.
/// The thrown value waits in the context.
struct ScriptThrew {};

/// Binary data: an ArrayBuffer on its way into JavaScript, and an ArrayBuffer or a typed array on its way out.
struct Bytes {
  std::string data;
};

/// Another reference to a value.
[[nodiscard]] inline JSValue shared(JSValue value) {
  if (JS_VALUE_HAS_REF_COUNT(value)) ++*tw_reference_count(JS_VALUE_GET_PTR(value));
  return value;
}

/// An owned JavaScript value. It must not outlive the run; to keep one between calls, use `Engine::hold`.
///
/// These convert both ways: Value, bool, numbers, enums, std::string, Bytes, and std::optional and std::vector of them.
/// To convert a lazy value forces it.
/// Any operation throws ScriptThrew if JavaScript throws.
class Value {
 public:
  /// `undefined`.
  Value() = default;
  Value(const Value& other) : Value(other.context_, shared(other.raw())) {}
  Value(Value&& other) noexcept : Value(other.context_, other.release()) {}
  Value& operator=(Value other) noexcept {
    std::swap(context_, other.context_);
    std::swap(payload_, other.payload_);
    std::swap(tag_, other.tag_);
    return *this;
  }
  [[gnu::always_inline]] ~Value() {
    if (!JS_VALUE_HAS_REF_COUNT(raw())) return;
    int& references = *tw_reference_count(JS_VALUE_GET_PTR(raw()));
    if (references == 1) {
      free_last(context_, raw());
    } else {
      --references;
    }
  }

  /// Takes over the result of a QuickJS call.
  static Value adopt(JSContext* context, JSValue raw) {
    if (JS_IsException(raw) != 0) throw ScriptThrew{};
    return {context, raw};
  }
  static Value share(JSContext* context, JSValue raw) { return {context, shared(raw)}; }

  /// Gives up a reference.
  static void drop(JSContext* context, JSValue raw) { const Value dropped{context, raw}; }

  template <typename T>
  static Value from(JSContext* context, const T& source);

  /// Converts as JavaScript does. A Callback is a new hold on the value, for a loop to release.
  template <typename T>
  [[nodiscard]] T as() const;

  [[nodiscard]] JSContext* context() const { return context_; }
  [[nodiscard]] JSValue raw() const { return {{.uint64 = payload_}, tag_}; }
  [[nodiscard]] JSValue release() { return {{.uint64 = payload_}, std::exchange(tag_, JS_TAG_UNDEFINED)}; }

  [[nodiscard]] bool is_undefined() const { return JS_IsUndefined(raw()) != 0; }
  [[nodiscard]] bool is_nullish() const { return is_undefined() || JS_IsNull(raw()) != 0; }
  [[nodiscard]] bool is_number() const { return JS_IsNumber(sample()); }
  [[nodiscard]] bool is_string() const { return JS_IsString(sample()); }
  [[nodiscard]] bool is_object() const { return JS_IsObject(raw()) != 0; }
  [[nodiscard]] bool is_function() const { return JS_IsFunction(context_, raw()) != 0; }

  [[nodiscard]] Value get(const char* name) const { return adopt(context_, JS_GetPropertyStr(context_, raw(), name)); }
  [[nodiscard]] Value at(std::uint32_t index) const {
    return adopt(context_, JS_GetPropertyUint32(context_, raw(), index));
  }

  /// Defines an own property, by default as an assignment would.
  template <typename T>
  void set(const char* name, const T& value, int flags = JS_PROP_C_W_E) const {
    check(JS_DefinePropertyValueStr(context_, raw(), name, from(context_, value).release(), flags));
  }

  void remove(const char* name) const;

  /// The bytes of a buffer or a view, until JavaScript next runs. Any other value has none.
  [[nodiscard]] std::span<char> memory() const;

  /// Calls this function with no `this`.
  template <typename... Ts>
  Value operator()(const Ts&... arguments) const {
    const std::array<Value, sizeof...(Ts)> owned{from(context_, arguments)...};
    std::array<JSValue, sizeof...(Ts)> raws{};
    for (std::size_t index = 0; const Value& argument : owned) raws[index++] = argument.raw();
    return apply(JS_UNDEFINED, raws);
  }

  Value apply(JSValue self, std::span<JSValue> arguments) const {
    return adopt(context_, JS_Call(context_, raw(), self, static_cast<int>(arguments.size()), arguments.data()));
  }

  /// Throws ScriptThrew for the status by which a QuickJS call says that it threw.
  static void check(int status) {
    if (status < 0) throw ScriptThrew{};
  }

 private:
  Value(JSContext* context, JSValue raw) : context_(context), payload_(raw.u.uint64), tag_(raw.tag) {}

  /// A plain value of the same type.
  [[nodiscard]] JSValue sample() const { return tw_is_lazy(raw()) ? tw_sample(raw()) : raw(); }

  static void free_last(JSContext* context, JSValue raw);
  [[nodiscard]] double to_double() const;
  [[nodiscard]] std::int64_t to_integer() const;
  [[nodiscard]] std::string to_text() const;
  [[nodiscard]] Callback to_callback() const;

  JSContext* context_ = nullptr;
  // A JSValue in halves. GCC copies a whole one with one wide load, which stalls just after the halves were stored.
  std::uint64_t payload_ = 0;
  std::int64_t tag_ = JS_TAG_UNDEFINED;
};

template <typename T, template <typename...> typename Template>
inline constexpr bool is_instance_of = false;
template <template <typename...> typename Template, typename... Ts>
inline constexpr bool is_instance_of<Template<Ts...>, Template> = true;

template <typename T>
Value Value::from(JSContext* context, const T& source) {
  if constexpr (std::same_as<T, Value>) {
    return share(context, source.raw());
  } else if constexpr (std::same_as<T, std::nullptr_t>) {
    return {context, JS_NULL};
  } else if constexpr (std::same_as<T, bool>) {
    return {context, JS_NewBool(context, source)};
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
          JS_DefinePropertyValueUint32(context, array.raw(), index++, from(context, element).release(), JS_PROP_C_W_E));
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
    return JS_ToBool(context_, raw()) > 0;
  } else if constexpr (std::integral<T> || std::is_enum_v<T>) {
    return static_cast<T>(to_integer());
  } else if constexpr (std::floating_point<T>) {
    return tag_ == JS_TAG_INT ? JS_VALUE_GET_INT(raw()) : to_double();
  } else if constexpr (std::same_as<T, Bytes>) {
    return {std::string(memory().data(), memory().size())};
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
