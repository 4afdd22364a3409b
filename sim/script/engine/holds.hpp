#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "sim/core/slots.hpp"
#include "sim/script/engine/value.hpp"

namespace tickwise {

/// The values that a loop holds as Callbacks, and the async contexts that they run in.
/// A Callback's `code` is its slot, and its `data` counts the holds of the run, so that no two are equal.
class Holds {
 public:
  /// Four values with their tags apart, which saves a third of the room.
  class Held {
   public:
    static constexpr std::size_t part_count = 4;

    [[nodiscard]] JSValue part(std::size_t index) const { return {payloads_[index], tags_[index]}; }
    [[nodiscard]] JSValue value() const { return part(0); }
    [[nodiscard]] JSValue self() const { return part(1); }
    [[nodiscard]] JSValue arguments() const { return part(2); }
    [[nodiscard]] JSValue async_context() const { return part(3); }

    // These take over the reference to the new value, and give up that to the old one.
    [[nodiscard]] JSValue exchange_self(JSValue self) { return exchange(1, self); }
    [[nodiscard]] JSValue exchange_async_context(JSValue context) { return exchange(3, context); }

   private:
    friend Holds;

    void put(std::size_t index, JSValue raw) {
      payloads_[index] = raw.u;
      tags_[index] = static_cast<std::int8_t>(raw.tag);
    }

    JSValue exchange(std::size_t index, JSValue raw) {
      const JSValue old = part(index);
      put(index, raw);
      return old;
    }

    std::array<JSValueUnion, part_count> payloads_;
    std::array<std::int8_t, part_count> tags_;
    std::uint32_t next_free_;
  };

  void reset() {
    pages_.clear();
    extent_ = 0;
    free_ = no_slot;
    count_ = 0;
  }

  [[nodiscard]] Callback add(JSContext* context, JSValue value, JSValue self, JSValue arguments,
                             JSValue async_context) {
    const std::uint32_t slot = free_ == no_slot ? extend(context) : std::exchange(free_, at(free_).next_free_);
    Held& held = at(slot);
    held.put(0, shared(value));
    held.put(1, shared(self));
    held.put(2, shared(arguments));
    held.put(3, shared(async_context));
    return {slot, ++count_};
  }

  void release(JSContext* context, Callback callback) {
    Held& held = at(callback.code);
    for (std::size_t index = 0; index < Held::part_count; ++index) Value::drop(context, held.part(index));
    held.next_free_ = std::exchange(free_, callback.code);
  }

  [[nodiscard]] Held& operator[](Callback callback) { return at(callback.code); }

  [[nodiscard]] std::vector<bool> slots_in_use() const {
    std::vector<bool> in_use(extent_, true);
    for (std::uint32_t slot = free_; slot != no_slot; slot = at(slot).next_free_) in_use[slot] = false;
    return in_use;
  }

 private:
  static constexpr std::uint32_t slots_per_page = 256;

  [[nodiscard]] Held& at(std::uint32_t slot) const { return pages_[slot / slots_per_page][slot % slots_per_page]; }

  std::uint32_t extend(JSContext* context) {
    if (extent_ % slots_per_page == 0) {
      pages_.push_back(static_cast<Held*>(js_malloc(context, slots_per_page * sizeof(Held))));
    }
    return extent_++;
  }

  std::vector<Held*> pages_;  ///< They are in the arena, which has huge pages and never copies them to grow.
  std::uint32_t extent_ = 0;
  std::uint32_t free_ = no_slot;
  std::uint32_t count_ = 0;
};

}  // namespace tickwise
