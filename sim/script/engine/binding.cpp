#include "sim/script/engine/binding.hpp"

namespace tickwise {

Value Arguments::array_of(std::span<JSValue> elements) const {
  std::vector<Value> shared;
  shared.reserve(elements.size());
  for (const JSValue element : elements) shared.push_back(Value::share(context, element));
  return Value::from(context, shared);
}

}  // namespace tickwise
