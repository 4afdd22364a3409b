#include "sim/script/node/loop_bindings.hpp"

#include <bit>

#include "sim/node/node_loop.hpp"
#include "sim/script/engine/engine.hpp"

namespace tickwise {
namespace {

// JavaScript has a timer's id as a BigInt.

Value value_of_timer(const Engine& engine, TimerId id) {
  return Value::adopt(engine.context(), JS_NewBigInt64(engine.context(), std::bit_cast<std::int64_t>(id)));
}

TimerId timer_of(const Value& value) {
  std::int64_t bits = 0;
  Value::check(JS_ToBigInt64(value.context(), &bits, value.raw()));
  return std::bit_cast<TimerId>(bits);
}

void define_timers(Binding& binding, Engine& engine, NodeLoop& loop) {
  NodeTimers& timers = loop.timers();
  binding.function("start", [&](const Arguments& call) {
    const Callback callback = engine.hold(call[0], call[1], call[2]);
    const auto delay = call[3].as<double>();
    return value_of_timer(
        engine, call[4].as<bool>() ? timers.set_interval(callback, delay) : timers.set_timeout(callback, delay));
  });
  binding.function("clear", [&](const Value& id) { timers.clear(timer_of(id)); });
  binding.function("setRef", [&](const Value& id, bool ref) { timers.set_ref(timer_of(id), ref); });
  binding.function("refresh", [&](const Value& id) { return timers.refresh(timer_of(id)); });
  binding.function("isActive", [&](const Value& id) { return timers.active(timer_of(id)); });

  Immediates& immediates = loop.immediates();
  binding.function("setImmediate",
                   [&](const Arguments& call) { return immediates.set(engine.hold(call[0], call[1], call[2])); });
  binding.function("clearImmediate", [&](ImmediateId id) { immediates.clear(id); });
  binding.function("setImmediateRef", [&](ImmediateId id, bool ref) { immediates.set_ref(id, ref); });
  binding.function("isImmediateWaiting", [&](ImmediateId id) { return immediates.is_waiting(id); });
}

void define_process(Binding& binding, Engine& engine, NodeProcess& process) {
  binding.function("nextTick", [&](const Arguments& call) {
    const Value callback = call[0];
    if (!callback.is_function()) engine.builtin("node/internal/callbacks").get("refuseCallback")(callback);
    std::vector<Value> rest;
    for (const JSValue argument : call.rest(1)) rest.push_back(Value::share(call.context, argument));
    process.next_tick(engine.hold(callback, {}, rest.empty() ? Value{} : engine.value(rest)));
  });
  binding.function("exit", [&] { process.exit(std::nullopt); });
  binding.function("exitCode", [&] { return process.exit_code(); });
  binding.function("setExitCode", [&](std::optional<int> code) { process.set_exit_code(code); });
  binding.function("setEntryWaiting", [&](bool waiting) { process.set_entry_waiting(waiting); });
  binding.function("failEntry", [&](const Value& error) {
    engine.set_error(error);
    process.report_uncaught(true);
  });
}

}  // namespace

void define_loop_bindings(Engine& engine, NodeLoop& loop) {
  engine.define_binding("timers", [&](Binding& binding) { define_timers(binding, engine, loop); });
  engine.define_binding("process", [&](Binding& binding) { define_process(binding, engine, loop.process()); });
}

}  // namespace tickwise
