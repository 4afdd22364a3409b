// What built-in JavaScript needs to hand out lazy numbers, and to keep them lazy.

#include "sim/script/engine/engine_bindings.hpp"
#include "sim/script/engine/parts.hpp"

namespace tickwise {

void define_lazy_functions(Binding& binding, EngineParts& parts) {
  binding.constant("now", [&] { return parts.engine.reader_of(parts.clock); });
  binding.function("stamp", [&](const std::string& api) { return parts.clock.stamp(api); });
  binding.function("block", [&](std::int64_t microseconds) { parts.clock.pass(Duration{microseconds}); });
  binding.function("isLazy", [](const Value& value) { return tw_is_open(value.raw()); });
  binding.function("lazily", [&](const Value& function, const Value& value) {
    return Value::adopt(parts.context, tw_call_lazily(parts.context, function.raw(), value.raw()));
  });
  binding.function("mayInclude", [&](const Value& text, const std::string& character) {
    return tw_may_include(parts.context, text.raw(), character.front());
  });
  binding.function("showNumber", [&](const Value& number) {
    return Value::adopt(parts.context, tw_show_number(parts.context, number.raw()));
  });
  binding.function("mostLength", [&](const Value& text) { return tw_most_length(parts.context, text.raw()); });
  binding.function("tentatively", [&](const Value& function) { return parts.refusals.call_tentatively(function); });
  binding.function("mayReadArgument",
                   [](const Value& function, int index) { return tw_may_read_argument(function.raw(), index); });
  binding.function("onEstimates", [&](const Value& function) {
    return Value::adopt(parts.context, tw_call_on_estimates(parts.context, function.raw()));
  });
}

}  // namespace tickwise
