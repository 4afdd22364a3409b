// How built-in JavaScript tells the tracker what it cannot see for itself.

#include "sim/core/untimed.hpp"
#include "sim/script/engine/engine_bindings.hpp"
#include "sim/script/engine/parts.hpp"

namespace tickwise {
namespace {

/// Numbers that depend on the order of steps which otherwise commute.
class Tokens final : public LazySource {
 public:
  Tokens() : LazySource({.least = 3, .most = 1 << 20, .is_whole = true}) {}

 private:
  [[nodiscard]] double value_of(std::uint32_t /*id*/, TwLook look) override {
    if (look != TW_ESTIMATE) throw NeedsTime{};
    return least;
  }
};

}  // namespace

void define_tracker_functions(Binding& binding, EngineParts& parts) {
  Tracker& tracker = parts.tracker;
  binding.rest_reach(Reach::heap);
  binding.constant("isOn", [&] { return parts.engine.value(tracker.is_on()); });
  binding.function("fillIn", [&](const Value& action) {
    Value result;
    tracker.fill_in([&] { result = action(); });
    return result;
  });
  binding.function("noteListing", [&](const Value& owner, bool adds) {
    tracker.note({tw_node_of(owner.raw()), Use::listing, adds ? Access::add : Access::read});
  });
  binding.function("noteWrite", [&](const Value& object) {
    tracker.note({tw_node_of(object.raw()), Use::whole, Access::write});
  });
  binding.function("noteEffect", [&] {
    if (tracker.is_in_step()) throw NeedsTime{};
  });
  binding.function("noteLazyLoad", [&] { tracker.note_lazy_load(); });
  binding.function("zeroForBuiltins",
                   [&](std::uint32_t value) { return tw_is_called_by_builtin(parts.context) ? 0 : value; });
  binding.function("needTime", [] { throw NeedsTime{}; });
  binding.function("tokenFor", [&parts](const Value& object) {
    static Tokens tokens;
    return Value::adopt(parts.context, tw_new_token(parts.context, &tokens, object.raw()));
  });
  binding.function("objectOf",
                   [&](const Value& token) { return Value::share(parts.context, tw_object_of_token(token.raw())); });
}

}  // namespace tickwise
