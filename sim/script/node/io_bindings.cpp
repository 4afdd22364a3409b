#include "sim/script/node/io_bindings.hpp"

#include <algorithm>

#include "sim/node/node_loop.hpp"
#include "sim/node/rules.hpp"
#include "sim/script/engine/engine.hpp"
#include "sim/script/node/async_tracking.hpp"

namespace tickwise {
namespace {

/// The count comes from the program's arguments, so it may be NaN or huge.
Duration bounded_span(double milliseconds) {
  return from_milliseconds(milliseconds > 0 ? std::min(milliseconds, 1e9) : 0);
}

/// `work` is as in js/node/system/races.js.
void trace_accesses(Engine& engine, const Value& work, JobId job) {
  using enum FileAccess::Use;
  FileAccess access{.job = job};
  if (job == 0) {
    access.api =
        work.get("api").as<std::optional<std::string>>().value_or("fs." + work.get("syscall").as<std::string>());
    access.stack = engine.stack();
  }
  for (const auto& [use, field] : {std::pair{sees, "sees"}, {lists, "lists"}, {changes, "changes"}}) {
    if (work.get(field).is_undefined()) continue;
    access.use = use;
    for (const std::string& path : work.get(field).as<std::vector<std::string>>()) {
      access.path = path;
      engine.run().trace_access(access);
    }
  }
}

void define_pool(Binding& binding, Engine& engine, NodeLoop& loop, AsyncTracking& tracking) {
  binding.rest_reach(Reach::heap);
  binding.function("setThreads", [&](std::size_t count) { loop.pool().set_threads(count); });
  binding.function(
      "submit", [&](const std::string& api, Callback done, int trips, double work_ms, bool slow, const Value& owner) {
        tracking.untracked(api);
        const JobId job =
            loop.pool().submit(done, {.api = api, .trips = trips, .extra = bounded_span(work_ms), .slow = slow});
        if (JS_IsObject(owner.raw())) tw_set_hidden_number(owner.raw(), static_cast<std::uint32_t>(job));
      });
  binding.function("traceStep", [&](const Value& work, const Value& owner) {
    if (engine.run().traced()) trace_accesses(engine, work, owner.is_object() ? tw_hidden_number(owner.raw()) : 0);
  });
  binding.rest_reach(Reach::loop);
  binding.function("dueIn",
                   [&](const Value& owner) { return engine.shown(loop.pool().due_in(tw_hidden_number(owner.raw()))); });
  binding.function("reschedule", [&](const Value& owner, int due_in, int fewer_trips) {
    loop.pool().reschedule(tw_hidden_number(owner.raw()), due_in, fewer_trips);
  });
}

void define_handles(Binding& binding, NodeLoop& loop) {
  HandleQueues& handles = loop.handles();
  binding.rest_reach(Reach::heap);
  binding.function("hold", [&](bool holds) { holds ? handles.hold() : handles.let_go(); });
  binding.function("defer", [&](const std::string& api, Callback callback) { handles.defer(callback, api); });
  binding.function("close", [&](const std::string& api, Callback callback) { handles.close(callback, api); });
  binding.function("closeSilently", [&] { handles.close_silently(); });
  binding.function("defersShutdown", [&] { return loop.profile().pending_runs_after_poll; });
}

void define_sockets(Binding& binding, Engine& engine, Sockets& sockets) {
  binding.rest_reach(Reach::heap);
  binding.function("expect", [&](SocketId socket, const std::string& api, Callback callback, bool accept) {
    sockets.expect(socket, callback, {api, accept});
  });
  binding.function("follow", [&](const std::string& api, Callback callback) { sockets.follow(callback, api); });
  binding.function("watch", [&](SocketId socket) { sockets.watch(socket); });
  binding.function("drop", [&](SocketId socket) { sockets.drop(socket); });
  binding.function("setReferenced",
                   [&](SocketId socket, bool is_referenced) { sockets.set_referenced(socket, is_referenced); });
  binding.function("raiseFlag", [&](SocketId socket, int flag) { sockets.raise_flag(socket, flag); });
  binding.function("isRaised",
                   [&](SocketId socket, int flag) { return engine.shown(sockets.is_raised(socket, flag)); });
}

void define_system(Binding& binding, Engine& engine, NodeLoop& loop) {
  binding.rest_reach(Reach::heap);
  binding.function("hasPrinted", [&] { return loop.process().has_written(); });  // Only the time of work depends on it.
  binding.function("choose", [&](std::size_t count) {
    return engine.shown(engine.run().timeline().choose(count, node_rule::io_timing));
  });
}

void define_ports(Binding& binding, MessagePorts& ports, AsyncTracking& tracking) {
  binding.rest_reach(Reach::loop);
  binding.function("open", [&] {
    tracking.untracked("MessageChannel");
    return ports.open();
  });
  binding.function("post",
                   [&](PortId port, const std::string& api, Callback deliver) { ports.post(port, deliver, api); });
  binding.function("postClose", [&](PortId port, Callback close) { ports.post_close(port, close); });
  binding.function("setReceiving", [&](PortId port, bool receiving) { ports.set_receiving(port, receiving); });
  binding.function("close", [&](PortId port) { ports.close(port); });
}

}  // namespace

void define_io_bindings(Engine& engine, NodeLoop& loop, AsyncTracking& tracking) {
  engine.define_binding("pool", [&](Binding& binding) { define_pool(binding, engine, loop, tracking); });
  engine.define_binding("handles", [&](Binding& binding) { define_handles(binding, loop); });
  engine.define_binding("sockets", [&](Binding& binding) { define_sockets(binding, engine, loop.sockets()); });
  engine.define_binding("system", [&](Binding& binding) { define_system(binding, engine, loop); });
  engine.define_binding("ports", [&](Binding& binding) { define_ports(binding, loop.ports(), tracking); });
}

}  // namespace tickwise
