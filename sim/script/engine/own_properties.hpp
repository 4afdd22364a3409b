#pragma once

// An object's own properties, read without running its getters.

#include <cstdint>
#include <span>
#include <string>

#include "sim/script/engine/value.hpp"

namespace tickwise {

struct OwnProperty {
  Value value;
  Value getter;
  Value setter;
};

/// All undefined if there is none, or if `object` is a primitive.
[[nodiscard]] OwnProperty own_property(const Value& object, const char* name);

/// Empty unless it is a string.
[[nodiscard]] std::string own_text(const Value& object, const char* name);

/// A function's name, unless only running code could tell it.
[[nodiscard]] std::string name_of(const Value& function);

/// The keys of an object's own properties, in the language's order. `kinds` is made of the JS_GPN flags.
class OwnKeys {
 public:
  OwnKeys(const Value& object, int kinds) : context_(object.context()) {
    Value::check(JS_GetOwnPropertyNames(context_, &keys_, &count_, object.raw(), kinds));
  }
  ~OwnKeys() {
    if (std::uncaught_exceptions() == 0) JS_FreePropertyEnum(context_, keys_, count_);  // As for a Value.
  }
  OwnKeys(const OwnKeys&) = delete;
  OwnKeys& operator=(const OwnKeys&) = delete;

  [[nodiscard]] std::span<const JSPropertyEnum> all() const { return {keys_, count_}; }

 private:
  JSContext* context_;
  JSPropertyEnum* keys_ = nullptr;
  std::uint32_t count_ = 0;
};

}  // namespace tickwise
