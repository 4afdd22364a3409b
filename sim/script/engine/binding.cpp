#include "sim/script/engine/binding.hpp"

#include "sim/script/engine/internals.hpp"

namespace tickwise {

Value Arguments::array_from(std::size_t first) const {
  return first < values.size() ? array_of(context, values.subspan(first)) : Value{};
}

}  // namespace tickwise
