#include "sim/script/node/timer_bindings.hpp"

#include "sim/node/immediates.hpp"
#include "sim/script/engine/engine.hpp"
#include "sim/script/node/async_tracking.hpp"
#include "sim/script/node/callback_argument.hpp"
#include "sim/script/node/timeouts.hpp"

namespace tickwise {
namespace {

void define_timeouts(Binding& binding, Timeouts& timeouts) {
  binding.function("register", [&](const Value& prototype) { timeouts.register_class(prototype); });
  binding.function("setTimeout", [&](const Arguments& call) { return timeouts.set(call, false); });
  binding.function("setInterval", [&](const Arguments& call) { return timeouts.set(call, true); });
  for (const char* name : {"clearTimeout", "clearInterval"}) {
    binding.function(name, [&](const Value& timer) { timeouts.clear(timer); });
  }
  binding.function("refresh", [&](const Value& timeout) { timeouts.refresh(timeout); });
  binding.function("setRef", [&](const Value& timeout, bool ref) { timeouts.set_ref(timeout, ref); });
  binding.function("repeat", [&](const Value& timeout, double period) { return timeouts.repeat(timeout, period); });
  binding.function("describe", [&](const Value& timeout) { return timeouts.describe(timeout); });
}

void define_immediates(Binding& binding, Engine& engine, Immediates& immediates, AsyncTracking& tracking) {
  binding.function("setImmediate", [&](const Arguments& call) {
    const Value self = call[1];
    Value callback = callback_argument(call);
    tracking.track("Immediate", callback, self);
    const ImmediateId id = immediates.set(engine.hold(callback, self, call[2]));
    tracking.tell("scheduled", self);
    return id;
  });
  binding.function("setUntrackedImmediate",
                   [&](Callback callback) { immediates.set_ref(immediates.set(callback), false); });
  binding.function("clearImmediate", [&](ImmediateId id, const Value& self) {
    if (immediates.is_waiting(id)) tracking.tell("cleared", self);
    immediates.clear(id);
  });
  binding.function("setImmediateRef", [&](ImmediateId id, bool ref) { immediates.set_ref(id, ref); });
  binding.function("isImmediateWaiting", [&](ImmediateId id) { return immediates.is_waiting(id); });
}

}  // namespace

void define_timer_bindings(Engine& engine, Timeouts& timeouts, Immediates& immediates, AsyncTracking& tracking) {
  engine.define_binding("timers", [&](Binding& binding) {
    define_timeouts(binding, timeouts);
    define_immediates(binding, engine, immediates, tracking);
  });
}

}  // namespace tickwise
