#include "sim/script/engine/binding.hpp"

namespace tickwise {

Value Arguments::array_from(std::size_t first) const {
  if (first >= values.size()) return {};
  for (const JSValue value : values.subspan(first)) (void)shared(value);
  return Value::adopt(context, JS_NewArrayFrom(context, static_cast<int>(values.size() - first), &values[first]));
}

}  // namespace tickwise
