#include "sim/script/node/process_bindings.hpp"

#include <fmt/core.h>

#include <iterator>

#include "sim/core/input_error.hpp"
#include "sim/node/node_loop.hpp"
#include "sim/script/engine/engine.hpp"
#include "sim/script/engine/root.hpp"
#include "sim/script/engine/tracker.hpp"
#include "sim/script/node/async_tracking.hpp"
#include "sim/script/node/callback_argument.hpp"

namespace tickwise {
namespace {

void define_process(Binding& binding, Engine& engine, NodeProcess& process, AsyncTracking& tracking) {
  binding.rest_reach(Reach::heap);
  binding.function("nextTick", [&](const Arguments& call) {
    const Value values = call.array_from(1);
    Value callback = callback_argument(call);
    tracking.track("TickObject", callback, values);
    process.next_tick(engine.hold(callback, {}, values));
  });
  binding.function("write", [&](const std::string& text, bool diagnostic) {
    if (!diagnostic) engine.tracker().note_write_of_process();
    diagnostic ? engine.run().write_diagnostic(text) : engine.run().write(text);
  });
  binding.rest_reach(Reach::process);
  binding.function("exit", [&] { process.exit(std::nullopt); });
  binding.function("exitCode", [&] { return process.exit_code(); });
  binding.function("setExitCode", [&](std::optional<int> code) { process.set_exit_code(code); });
  binding.function("setEntryWaiting", [&](bool waiting) { process.set_entry_waiting(waiting); });
  binding.function("noteFailedTest", [&] { engine.run().outcome().pending_exit_code = 1; });
  binding.function("reportTest", [&](const std::string& name, TestOutcome::Status status, const std::string& error,
                                     const std::string& file, std::uint32_t line, std::uint32_t column) {
    engine.run().report_test({name, {engine.root().name_of(file), line, column}, status, error});
  });
  binding.function("noteSkippedTest", [&] { ++engine.run().outcome().omissions.skipped_tests; });
  binding.function("raise", [&](const Value& error, bool from_promise) {
    engine.set_error(error);
    process.report_uncaught(from_promise);
  });
}

void define_resources(Binding& binding, NodeLoop& loop) {
  binding.rest_reach(Reach::loop);
  binding.function("referencedTimers", [&] { return loop.timers().referenced(); });
  binding.function("referencedImmediates", [&] { return loop.immediates().referenced(); });
  binding.function("hasHandlesOrRequests",
                   [&] { return !loop.pool().empty() || loop.handles().held() != 0 || loop.handles().busy(); });
}

void note_unset(Engine& engine, const std::string& name) {
  constexpr std::size_t most_names = 1000;
  std::set<std::string>& unset = engine.run().outcome().omissions.unset_variables;
  if (unset.size() == most_names || unset.contains(name)) return;
  const std::vector<CodeRef> stack = engine.stack();
  if (!stack.empty() && package_of(stack.front().site.file).empty()) unset.insert(name);
}

bool is_utc(const std::string& zone) { return zone == "UTC" || zone == "Etc/UTC"; }

void define_environment(Binding& binding, Engine& engine, const Environment& environment) {
  binding.rest_reach(Reach::heap);
  binding.function("given", [&] {
    std::string text;
    for (const auto& [name, value] : environment.variables)
      fmt::format_to(std::back_inserter(text), "{}={}{}", name, value, '\0');
    return text;
  });
  binding.function("arguments", [&] { return environment.arguments; });
  binding.function("isUtc", [](const std::string& zone) { return is_utc(zone); });
  binding.function("noteUnset", [&](const std::string& name) { note_unset(engine, name); });
}

void refuse_unmodelled(const std::string& name, const std::string& value) {
  const bool changes_node = name == "TZ"            ? !is_utc(value)
                            : name == "FORCE_COLOR" ? value != "0"
                                                    : (name == "NODE_OPTIONS" || name == "NODE_PATH") && !value.empty();
  if (changes_node)
    throw Unsupported(fmt::format("what {}={} does to Node is not modelled; leave it out", name, value));
}

}  // namespace

void define_process_bindings(Engine& engine, NodeLoop& loop, AsyncTracking& tracking, const Environment& environment) {
  for (const auto& [name, value] : environment.variables) refuse_unmodelled(name, value);
  engine.define_binding("environment", [&](Binding& binding) { define_environment(binding, engine, environment); });
  engine.define_binding("process", [&](Binding& binding) {
    define_process(binding, engine, loop.process(), tracking);
    define_resources(binding, loop);
  });
}

}  // namespace tickwise
