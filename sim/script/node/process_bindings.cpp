#include "sim/script/node/process_bindings.hpp"

#include "sim/node/node_loop.hpp"
#include "sim/script/engine/engine.hpp"
#include "sim/script/node/timer_bindings.hpp"

namespace tickwise {
namespace {

void define_process(Binding& binding, Engine& engine, NodeProcess& process) {
  binding.function("nextTick", [&](const Arguments& call) {
    process.next_tick(engine.hold(callback_argument(call), {}, call.array_from(1)));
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

void define_process_bindings(Engine& engine, NodeLoop& loop) {
  engine.define_binding("process", [&](Binding& binding) { define_process(binding, engine, loop.process()); });
}

}  // namespace tickwise
