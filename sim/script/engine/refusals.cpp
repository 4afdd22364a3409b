#include "sim/script/engine/refusals.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "sim/core/input_error.hpp"
#include "sim/script/engine/parts.hpp"

namespace tickwise {

Refusals::Refusals(EngineParts& parts)
    : LazySource({.least = INT32_MIN, .most = INT32_MAX, .is_whole = true}), parts_(parts) {}

void Refusals::refuse(std::string_view api, std::string_view advice) {
  const std::string message =
      fmt::format("{} is not modelled on {}, and a guess could give a wrong order; {}", api, parts_.host.name,
                  advice.empty() ? "replace it with a stand-in of your own" : advice);
  if (!is_tentative_) end_run(message);
  refused_ = std::ranges::find(messages_, message) - messages_.begin();
  if (refused_ == messages_.size()) messages_.push_back(message);
  parts_.engine.throw_error("Error", api);
}

void Refusals::end_run(const std::string& message) {
  const Site site = first_site(parts_.engine.stack());
  throw Unsupported(site.known() ? site : Site{parts_.input.name}, message);
}

Value Refusals::call_tentatively(const Value& function) {
  const Unmetered unmetered{parts_.context};
  const bool was_tentative = std::exchange(is_tentative_, true);
  const JSValue result = JS_Call(parts_.context, function.raw(), JS_UNDEFINED, 0, nullptr);
  is_tentative_ = was_tentative;
  const std::optional<std::uint32_t> refused = std::exchange(refused_, std::nullopt);
  if (!refused) return Value::adopt(parts_.context, result);
  JS_FreeValue(parts_.context, JS_IsException(result) != 0 ? JS_GetException(parts_.context) : result);
  return Value::adopt(parts_.context, tw_new_leaf(parts_.context, this, *refused));
}

double Refusals::value_of(std::uint32_t id, TwLook look) {
  if (look == TW_ESTIMATE) return 0;
  is_tentative_ = false;
  end_run(messages_.at(id));
}

}  // namespace tickwise
