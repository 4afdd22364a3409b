#pragma once

#include <optional>

#include "sim/node/node_timers.hpp"
#include "sim/script/engine/engine.hpp"
#include "sim/script/node/async_tracking.hpp"

namespace tickwise {

struct TimeoutData;

/// The objects that `setTimeout` and `setInterval` give. js/node/timers.js has their methods.
///
/// Programs set timers by the million and keep few of these objects. So one that the program has dropped untouched
/// serves the next timer, and its own timer's hold keeps the delay in its place, until that fires and needs a `this`.
class Timeouts {
 public:
  Timeouts(Engine& engine, NodeTimers& timers, AsyncTracking& tracking);

  // For js/node/bindings.d.ts.

  /// Makes the class of timers, once the realm has `timeoutPrototype` among its originals.
  void attach();
  [[nodiscard]] Value set(const Arguments& call, bool repeats);
  void clear(const Value& timer);
  void refresh(const Value& timeout);
  void set_ref(const Value& timeout, bool ref);
  [[nodiscard]] bool repeat(const Value& timeout, double period);
  [[nodiscard]] Value describe(const Value& timeout) const;

  // For every hold that the loop calls or releases.

  void before_call(Callback callback) {
    if (JS_IsNumber(engine_.parts_of(callback).self()) != 0) restore_object(callback);
  }

  void before_release(Callback callback) {
    if (newest_ == callback) newest_.reset();
    if (JS_IsObject(engine_.parts_of(callback).self()) != 0) reclaim_object(callback);
  }

 private:
  /// Null for any other value.
  [[nodiscard]] TimeoutData* timeout_of(JSValue value) const;

  /// A Timeout that has no callback and no values.
  [[nodiscard]] Value blank_object(JSContext* context);
  void reclaim_object(Callback callback);
  void restore_object(Callback callback);
  /// For whatever uses its delay again.
  [[nodiscard]] TimeoutData& checked(const Value& timeout) const;
  void start(const Value& timeout, TimeoutData& data, double most_delay = 0);

  Engine& engine_;
  NodeTimers& timers_;
  AsyncTracking& tracking_;
  JSClassID class_ = JS_INVALID_CLASS_ID;
  JSValue sample_ = JS_UNDEFINED;   ///< A Timeout that no program sees. It is made again with each realm.
  JSValue spare_ = JS_UNDEFINED;    ///< A blank object, if there is one.
  std::optional<Callback> newest_;  ///< The hold of the timer that was set last.
};

}  // namespace tickwise
