#pragma once

#include <cstdint>
#include <vector>

#include "sim/core/slots.hpp"
#include "sim/script/engine/arena.hpp"
#include "sim/script/engine/value.hpp"

namespace tickwise {

/// The values that a loop holds as Callbacks, and the async contexts that they run in.
/// A Callback's `code` is its slot, and its `data` counts the holds of the run, so that no two are equal.
class Holds {
 public:
  struct Held {
    JSValue value;
    JSValue self;
    JSValue arguments;
    std::uint32_t async_context;
  };

  explicit Holds(Arena& arena) : arena_(arena) {}

  void reset() {
    slots_.clear();
    async_contexts_.assign(1, JS_UNDEFINED);
    count_ = 0;
  }

  [[nodiscard]] Callback add(Value value, Value self, Value arguments, std::uint32_t context) {
    return {slots_.add({value.release(), self.release(), arguments.release(), context}), ++count_};
  }

  void release(JSContext* context, Callback callback) {
    const Held held = slots_[callback.code];
    slots_.free(callback.code);
    for (const JSValue value : {held.value, held.self, held.arguments}) JS_FreeValue(context, value);
  }

  [[nodiscard]] const Held& operator[](Callback callback) const { return slots_[callback.code]; }

  [[nodiscard]] JSValue async_context(std::uint32_t stamp) const { return async_contexts_[stamp]; }

  void set_async_context(Value value) {
    if (value.is_undefined()) return arena_.set_stamp(0);
    arena_.set_stamp(static_cast<std::uint32_t>(async_contexts_.size()));
    async_contexts_.push_back(value.release());
  }

 private:
  Arena& arena_;
  Slots<Held> slots_;
  std::vector<JSValue> async_contexts_;  ///< By the arena's stamp.
  std::uint32_t count_ = 0;
};

}  // namespace tickwise
