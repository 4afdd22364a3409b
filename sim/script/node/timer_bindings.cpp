#include "sim/script/node/timer_bindings.hpp"

#include "sim/node/immediates.hpp"
#include "sim/script/engine/engine.hpp"
#include "sim/script/node/async_tracking.hpp"
#include "sim/script/node/callback_argument.hpp"
#include "sim/script/node/timeouts.hpp"

namespace tickwise {
namespace {

void define_timeouts(Binding& binding, Timeouts& timeouts) {
  binding.function("register", [&](const Value& prototype) {
    Engine::of(prototype.context()).originals().set("timeoutPrototype", prototype);
    timeouts.attach();
  });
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

/// An id depends on the path that a search took, so it is hidden. The hold of a waiting immediate shows which it is.
ImmediateId immediate_id(const Value& immediate) { return tw_hidden_number(immediate.raw()); }

void define_immediates(Binding& binding, Engine& engine, Immediates& immediates, AsyncTracking& tracking) {
  binding.function("setImmediate", [&](const Arguments& call) {
    const Value self = call[1];
    Value callback = callback_argument(call);
    tracking.track("Immediate", callback, self);
    tw_set_hidden_number(self.raw(), immediates.set(engine.hold(callback, self, call[2])));
    tracking.tell("scheduled", self);
  });
  binding.function("setUntrackedImmediate",
                   [&](Callback callback) { immediates.set_ref(immediates.set(callback), false); });
  binding.function("clearImmediate", [&](const Value& self) {
    if (immediates.is_waiting(immediate_id(self))) tracking.tell("cleared", self);
    immediates.clear(immediate_id(self));
  });
  binding.function("setImmediateRef",
                   [&](const Value& self, bool ref) { immediates.set_ref(immediate_id(self), ref); });
  binding.function("isImmediateWaiting", [&](const Value& self) { return immediates.is_waiting(immediate_id(self)); });
}

}  // namespace

void define_timer_bindings(Engine& engine, Timeouts& timeouts, Immediates& immediates, AsyncTracking& tracking) {
  engine.define_binding("timers", [&](Binding& binding) {
    binding.rest_reach(Reach::heap);
    define_timeouts(binding, timeouts);
    define_immediates(binding, engine, immediates, tracking);
  });
}

}  // namespace tickwise
