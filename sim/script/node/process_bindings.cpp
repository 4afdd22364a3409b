#include "sim/script/node/process_bindings.hpp"

#include "sim/node/node_loop.hpp"
#include "sim/script/engine/engine.hpp"
#include "sim/script/node/async_tracking.hpp"
#include "sim/script/node/callback_argument.hpp"

namespace tickwise {
namespace {

void define_process(Binding& binding, Engine& engine, NodeProcess& process, AsyncTracking& tracking) {
  binding.rest_are_fingerprinted();
  binding.function("nextTick", [&](const Arguments& call) {
    const Value values = call.array_from(1);
    Value callback = callback_argument(call);
    tracking.track("TickObject", callback, values);
    process.next_tick(engine.hold(callback, {}, values));
  });
  binding.function("write", [&](const std::string& text, bool diagnostic) {
    diagnostic ? process.print_error(text) : process.print(text);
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

void define_process_bindings(Engine& engine, NodeLoop& loop, AsyncTracking& tracking) {
  engine.define_binding("process",
                        [&](Binding& binding) { define_process(binding, engine, loop.process(), tracking); });
}

}  // namespace tickwise
