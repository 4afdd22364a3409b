#include "sim/script/node/timeouts.hpp"

#include <new>

#include "sim/script/node/callback_argument.hpp"

namespace tickwise {

/// The private data of a Timeout.
struct TimeoutData {
  JSValue callback = JS_NULL;  ///< Null once the timer has been cleared.
  JSValue values = JS_UNDEFINED;
  double delay = 1;
  bool is_approximate = false;  ///< The delay is only the least whole one that it may be.
  bool repeats = false;
  bool referenced = true;
  TimerId id;  ///< It depends on the path that a search took. An active timer's hold shows which it is.
};

namespace {

constexpr TwRecordLayout timeout_layout{2, offsetof(TimeoutData, referenced) + 1, sizeof(TimeoutData)};

}  // namespace

TimeoutData* Timeouts::timeout_of(JSValue value) const {
  return static_cast<TimeoutData*>(JS_GetOpaque(value, class_));
}

Timeouts::Timeouts(Engine& engine, NodeTimers& timers, AsyncTracking& tracking)
    : engine_(engine), timers_(timers), tracking_(tracking) {
  engine.on_reset(*this, [this] {
    spare_ = JS_UNDEFINED;
    newest_.reset();
  });
}

void Timeouts::attach() {
  const Value prototype = engine_.originals().get("timeoutPrototype");
  if (!prototype.is_object()) return;
  JSContext* context = prototype.context();
  class_ = tw_new_record_class(context, "Timeout", &timeout_layout, shared(prototype.raw()));
  spare_ = JS_UNDEFINED;
  sample_ = blank_object(context).release();
}

Value Timeouts::blank_object(JSContext* context) {
  if (JS_IsObject(spare_) != 0) return Value::adopt(context, std::exchange(spare_, JS_UNDEFINED));
  Value timeout = Value::adopt(context, tw_new_record(context, class_));
  new (timeout_of(timeout.raw())) TimeoutData;
  return timeout;
}

void Timeouts::reclaim_object(Callback callback) {
  Holds::Held& held = engine_.parts_of(callback);
  // Which objects are reused depends on the order of the timers, which would keep the paths of a search apart.
  if (JS_IsObject(spare_) != 0 || engine_.run().timeline().symbolic()) return;
  TimeoutData* data = timeout_of(held.self());
  if (data == nullptr || data->repeats || !data->referenced) return;
  if (!tw_is_as_good_as(held.self(), sample_)) return;
  JSContext* context = engine_.context();
  spare_ = held.exchange_self({{.float64 = data->delay}, JS_TAG_FLOAT64});
  JS_FreeValue(context, std::exchange(data->callback, JS_NULL));
  JS_FreeValue(context, std::exchange(data->values, JS_UNDEFINED));
}

void Timeouts::restore_object(Callback callback) {
  JSContext* context = engine_.context();
  Value timeout = blank_object(context);
  TimeoutData& data = *timeout_of(timeout.raw());
  Holds::Held& held = engine_.parts_of(callback);
  data.callback = JS_DupValue(context, held.value());
  data.values = JS_DupValue(context, held.arguments());
  data.id = timers_.running();
  data.delay = Value::adopt(context, held.exchange_self(timeout.release())).as<double>();
}

Value Timeouts::set(const Arguments& call, bool repeats) {
  Value callback = callback_argument(call);
  const Value given = call[1];
  const TwDelay open = tw_approximate_delay(call.context, given.raw(), !repeats && timers_.takes_ranges());
  const bool is_approximate =
      open.least >= 0 && open.most < INT32_MAX;  // Any other may get a warning, with its digits.
  const double delay = is_approximate ? open.least : given.is_undefined() ? 1 : given.as<double>();
  if (coerce_delay(delay) != delay && !(delay >= 0 && delay < 1)) {
    engine_.builtin("node/process/warnings").get("warnOfDelay")(delay);
  }
  if (newest_) reclaim_object(*newest_);
  Value timeout = blank_object(call.context);
  TimeoutData& data = *timeout_of(timeout.raw());
  data.callback = callback.release();
  data.values = call.array_from(2).release();
  data.delay = coerce_delay(delay);
  data.is_approximate = is_approximate;
  data.repeats = repeats;
  data.id = {};
  start(timeout, data, is_approximate ? open.most : 0);
  return timeout;
}

void Timeouts::start(const Value& timeout, TimeoutData& data, double most_delay) {
  JSContext* context = timeout.context();
  Value callback = Value::share(context, data.callback);
  tracking_.track("Timeout", callback, timeout);
  const Callback held = engine_.hold(callback, timeout, Value::share(context, data.values));
  data.id = most_delay > data.delay ? timers_.set_timeout_within(held, data.delay, most_delay)
            : data.repeats          ? timers_.set_interval(held, data.delay)
                                    : timers_.set_timeout(held, data.delay);
  if (!data.referenced) timers_.set_ref(data.id, false);
  newest_ = held;
  tracking_.tell("scheduled", timeout);
}

void Timeouts::clear(const Value& timer) {
  TimeoutData* data = timeout_of(timer.raw());
  if (data != nullptr) {
    timers_.clear(data->id);
    tracking_.tell("cleared", timer);
    JS_FreeValue(timer.context(), std::exchange(data->callback, JS_NULL));
  } else if (timer.is_number() || timer.is_string()) {
    clear(engine_.builtin("node/timers/numbers").get("timerNumbered")(timer));
  }
}

void Timeouts::refresh(const Value& timeout) {
  TimeoutData& data = checked(timeout);
  if (JS_IsNull(data.callback) != 0) return;
  timers_.refresh(data.id) ? tracking_.tell("refreshed", timeout) : start(timeout, data);
}

void Timeouts::set_ref(const Value& timeout, bool ref) {
  TimeoutData* data = timeout_of(timeout.raw());
  if (data == nullptr) return;
  data->referenced = ref;
  timers_.set_ref(data->id, ref);
}

bool Timeouts::repeat(const Value& timeout, double period) {
  TimeoutData& data = checked(timeout);
  tracking_.untracked("setting a timer's _repeat");
  if (!timers_.is_running(data.id)) return !timers_.active(data.id);
  timers_.clear(data.id);
  data.repeats = true;
  data.delay = coerce_delay(period);
  start(timeout, data);
  return true;
}

Value Timeouts::describe(const Value& timeout) const {
  const TimeoutData& data = checked(timeout);
  Value fields = engine_.object();
  fields.set("callback", Value::share(timeout.context(), data.callback));
  fields.set("delay", data.delay);
  fields.set("repeats", data.repeats);
  fields.set("referenced", data.referenced);
  fields.set("active", timers_.active(data.id));
  return fields;
}

TimeoutData& Timeouts::checked(const Value& timeout) const {
  TimeoutData* data = timeout_of(timeout.raw());
  if (data == nullptr) engine_.throw_error("TypeError", "Illegal invocation");
  if (data->is_approximate) engine_.run().timeline().need(Detail::values);
  return *data;
}

}  // namespace tickwise
