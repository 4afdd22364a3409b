#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "sim/core/slots.hpp"
#include "sim/script/engine/arena.hpp"
#include "sim/script/engine/value.hpp"

namespace tickwise {

/// The values that a loop holds as Callbacks, and the async contexts that they run in.
/// A Callback's `code` is its slot, and its `data` counts the holds of the run, so that no two are equal.
class Holds {
 public:
  /// Three values with their tags apart, so that it takes half a cache line.
  class Held {
   public:
    [[nodiscard]] JSValue value() const { return part(0); }
    [[nodiscard]] JSValue self() const { return part(1); }
    [[nodiscard]] JSValue arguments() const { return part(2); }
    [[nodiscard]] std::uint32_t async_context() const { return link_; }

    /// It takes over the reference to `self`, and gives up that to the old one.
    [[nodiscard]] JSValue exchange_self(JSValue self) {
      const JSValue old = part(1);
      put(1, self);
      return old;
    }

   private:
    friend Holds;

    [[nodiscard]] JSValue part(std::size_t index) const { return {payloads_[index], tags_[index]}; }
    void put(std::size_t index, JSValue raw) {
      payloads_[index] = raw.u;
      tags_[index] = static_cast<std::int8_t>(raw.tag);
    }

    std::array<JSValueUnion, 3> payloads_;
    std::array<std::int8_t, 3> tags_;
    std::uint32_t link_;  ///< The async context, or in a free slot the next free one.
  };

  explicit Holds(Arena& arena) : arena_(arena) {}

  void reset() {
    pages_.clear();
    extent_ = 0;
    free_ = no_slot;
    async_contexts_.assign(1, JS_UNDEFINED);
    count_ = 0;
  }

  [[nodiscard]] Callback add(JSContext* context, JSValue value, JSValue self, JSValue arguments,
                             std::uint32_t async_context) {
    const std::uint32_t slot = free_ == no_slot ? extend(context) : std::exchange(free_, at(free_).link_);
    Held& held = at(slot);
    held.put(0, JS_DupValue(context, value));
    held.put(1, JS_DupValue(context, self));
    held.put(2, JS_DupValue(context, arguments));
    held.link_ = async_context;
    return {slot, ++count_};
  }

  void release(JSContext* context, Callback callback) {
    Held& held = at(callback.code);
    JS_FreeValue(context, held.value());
    JS_FreeValue(context, held.self());
    JS_FreeValue(context, held.arguments());
    held.link_ = std::exchange(free_, callback.code);
  }

  /// Gives a hold the present async context.
  void keep_async_context(Callback callback) { at(callback.code).link_ = arena_.stamp(); }

  [[nodiscard]] Held& operator[](Callback callback) { return at(callback.code); }

  [[nodiscard]] JSValue async_context(std::uint32_t stamp) const { return async_contexts_[stamp]; }

  [[nodiscard]] const std::vector<JSValue>& async_contexts() const { return async_contexts_; }

  [[nodiscard]] std::vector<bool> slots_in_use() const {
    std::vector<bool> in_use(extent_, true);
    for (std::uint32_t slot = free_; slot != no_slot; slot = at(slot).link_) in_use[slot] = false;
    return in_use;
  }

  void set_async_context(Value value) {
    if (value.is_undefined()) return arena_.set_stamp(0);
    arena_.set_stamp(static_cast<std::uint32_t>(async_contexts_.size()));
    async_contexts_.push_back(value.release());
  }

 private:
  static constexpr std::uint32_t slots_per_page = 128;

  [[nodiscard]] Held& at(std::uint32_t slot) const { return pages_[slot / slots_per_page][slot % slots_per_page]; }

  std::uint32_t extend(JSContext* context) {
    if (extent_ % slots_per_page == 0) {
      pages_.push_back(static_cast<Held*>(js_malloc(context, slots_per_page * sizeof(Held))));
    }
    return extent_++;
  }

  Arena& arena_;
  std::vector<Held*> pages_;  ///< They are in the arena, which has huge pages and never copies them to grow.
  std::uint32_t extent_ = 0;
  std::uint32_t free_ = no_slot;
  std::vector<JSValue> async_contexts_;  ///< By the arena's stamp.
  std::uint32_t count_ = 0;
};

}  // namespace tickwise
