#include "sim/script/node/timer_bindings.hpp"

#include <new>

#include "sim/node/node_loop.hpp"
#include "sim/script/engine/engine.hpp"
#include "sim/script/node/async_tracking.hpp"

namespace tickwise {
namespace {

/// The private data of a Timeout. It is native because programs make them by the million.
struct TimeoutData {
  JSValue callback;  ///< Null once the timer has been cleared.
  JSValue values;
  double delay = 1;
  TimerId id;
  bool repeats = false;
  bool referenced = true;
};

JSClassID timeout_class() {
  static const JSClassID id = [] {
    JSClassID fresh = 0;
    return JS_NewClassID(&fresh);
  }();
  return id;
}

/// Null for any other value.
TimeoutData* timeout_of(JSValue value) { return static_cast<TimeoutData*>(JS_GetOpaque(value, timeout_class())); }

void register_timeouts(const Value& prototype) {
  static constexpr JSClassDef definition{.class_name = "Timeout",
                                         .finalizer =
                                             [](JSRuntime* runtime, JSValue timeout) {
                                               TimeoutData* data = timeout_of(timeout);
                                               JS_FreeValueRT(runtime, data->callback);
                                               JS_FreeValueRT(runtime, data->values);
                                               js_free_rt(runtime, data);
                                             },
                                         .gc_mark =
                                             [](JSRuntime* runtime, JSValue timeout, JS_MarkFunc* mark) {
                                               JS_MarkValue(runtime, timeout_of(timeout)->callback, mark);
                                               JS_MarkValue(runtime, timeout_of(timeout)->values, mark);
                                             }};
  JS_NewClass(JS_GetRuntime(prototype.context()), timeout_class(), &definition);
  JS_SetClassProto(prototype.context(), timeout_class(), Value{prototype}.release());
}

class Timeouts {
 public:
  Timeouts(Engine& engine, NodeTimers& timers, AsyncTracking& tracking)
      : engine_(engine), timers_(timers), tracking_(tracking) {}

  [[nodiscard]] Value set(const Arguments& call, bool repeats) const {
    Value callback = callback_argument(call);
    const Value given = call[1];
    const double delay = given.is_undefined() ? 1 : given.as<double>();
    if (coerce_delay(delay) != delay && !(delay >= 0 && delay < 1)) {
      engine_.builtin("node/internal/warnings").get("warnOfDelay")(delay);
    }
    Value values = call.array_from(2);
    Value timeout = Value::adopt(call.context, JS_NewObjectClass(call.context, static_cast<int>(timeout_class())));
    auto* data = new (js_malloc(call.context, sizeof(TimeoutData)))
        TimeoutData{callback.release(), values.release(), coerce_delay(delay), {}, repeats};
    JS_SetOpaque(timeout.raw(), data);
    start(timeout, *data);
    return timeout;
  }

  void clear(const Value& timeout) const {
    TimeoutData* data = timeout_of(timeout.raw());
    if (data == nullptr) return;
    timers_.clear(data->id);
    tracking_.tell("cleared", timeout);
    JS_FreeValue(timeout.context(), std::exchange(data->callback, JS_NULL));
  }

  void refresh(const Value& timeout) const {
    TimeoutData& data = checked(timeout);
    if (JS_IsNull(data.callback) != 0) return;
    timers_.refresh(data.id) ? tracking_.tell("refreshed", timeout) : start(timeout, data);
  }

  void set_ref(const Value& timeout, bool ref) const {
    if (TimeoutData* data = timeout_of(timeout.raw())) timers_.set_ref(data->id, data->referenced = ref);
  }

  [[nodiscard]] bool repeat(const Value& timeout, double period) const {
    TimeoutData& data = checked(timeout);
    tracking_.untracked("setting a timer's _repeat");
    if (!timers_.is_running(data.id)) return !timers_.active(data.id);
    timers_.clear(data.id);
    data.repeats = true;
    data.delay = coerce_delay(period);
    start(timeout, data);
    return true;
  }

  [[nodiscard]] Value describe(const Value& timeout) const {
    const TimeoutData& data = checked(timeout);
    Value fields = engine_.object();
    fields.set("callback", Value::share(timeout.context(), data.callback));
    fields.set("delay", data.delay);
    fields.set("repeats", data.repeats);
    fields.set("referenced", data.referenced);
    fields.set("active", timers_.active(data.id));
    return fields;
  }

 private:
  [[nodiscard]] TimeoutData& checked(const Value& timeout) const {
    TimeoutData* data = timeout_of(timeout.raw());
    if (data == nullptr) engine_.throw_error("TypeError", "Illegal invocation");
    return *data;
  }

  void start(const Value& timeout, TimeoutData& data) const {
    JSContext* context = timeout.context();
    Value callback = Value::share(context, data.callback);
    tracking_.track("Timeout", callback, timeout);
    const Callback held = engine_.hold(callback, timeout, Value::share(context, data.values));
    const bool has_fired = data.id.birth != 0;
    data.id = data.repeats ? timers_.set_interval(held, data.delay)
              : has_fired  ? timers_.revive(held, data.delay)
                           : timers_.set_timeout(held, data.delay);
    if (!data.referenced) timers_.set_ref(data.id, false);
    tracking_.tell("scheduled", timeout);
  }

  Engine& engine_;
  NodeTimers& timers_;
  AsyncTracking& tracking_;
};

void define_timeouts(Binding& binding, const Timeouts& timeouts) {
  binding.function("register", [](const Value& prototype) { register_timeouts(prototype); });
  binding.function("setTimeout", [=](const Arguments& call) { return timeouts.set(call, false); });
  binding.function("setInterval", [=](const Arguments& call) { return timeouts.set(call, true); });
  binding.function("clear", [=](const Value& timeout) { timeouts.clear(timeout); });
  binding.function("refresh", [=](const Value& timeout) { timeouts.refresh(timeout); });
  binding.function("setRef", [=](const Value& timeout, bool ref) { timeouts.set_ref(timeout, ref); });
  binding.function("repeat", [=](const Value& timeout, double period) { return timeouts.repeat(timeout, period); });
  binding.function("describe", [=](const Value& timeout) { return timeouts.describe(timeout); });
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

Value callback_argument(const Arguments& call) {
  Value callback = call[0];
  if (!callback.is_function())
    Engine::of(call.context).builtin("node/internal/callbacks").get("refuseCallback")(callback);
  return callback;
}

void define_timer_bindings(Engine& engine, NodeLoop& loop, AsyncTracking& tracking) {
  engine.define_binding("timers", [&](Binding& binding) {
    define_timeouts(binding, Timeouts{engine, loop.timers(), tracking});
    define_immediates(binding, engine, loop.immediates(), tracking);
  });
}

}  // namespace tickwise
