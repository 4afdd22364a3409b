#include "sim/script/engine/own_properties.hpp"

namespace tickwise {

OwnProperty own_property(const Value& object, const char* name) {
  if (!object.is_object()) return {};
  JSContext* context = object.context();
  JSPropertyDescriptor property{};
  const JSAtom atom = JS_NewAtom(context, name);
  const bool found = JS_GetOwnProperty(context, &property, object.raw(), atom) > 0;
  JS_FreeAtom(context, atom);
  if (!found) return {};
  return {Value::adopt(context, property.value), Value::adopt(context, property.getter),
          Value::adopt(context, property.setter)};
}

std::string own_text(const Value& object, const char* name) {
  const Value value = own_property(object, name).value;
  return value.is_string() ? value.as<std::string>() : std::string{};
}

std::string name_of(const Value& function) {
  const std::string name = JS_IsProxy(function.raw()) ? "" : own_text(function, "name");
  return name.starts_with('<') ? "" : name;  // The engine's name for a script.
}

}  // namespace tickwise
