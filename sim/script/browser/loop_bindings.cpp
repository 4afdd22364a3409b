#include "sim/script/browser/loop_bindings.hpp"

#include <cmath>
#include <memory>
#include <unordered_map>

#include "sim/core/text_hash.hpp"
#include "sim/script/browser/lazy_numbers.hpp"

namespace tickwise {
namespace {

Duration span_of(double milliseconds) {
  constexpr double longest = 1e12;
  return milliseconds > 0 ? Duration{std::llround(std::min(milliseconds, longest) * 1000)} : Duration{};
}

/// Takes a callback that is about to be queued. `rejectionhandled` is queued by the call that handles a promise, so
/// the loop must have heard of any such call first.
Callback queued(Engine& engine, const Value& function, const Value& self = {}, const Value& arguments = {}) {
  engine.report_rejections();
  return engine.hold(function, self, arguments);
}

/// A method of the window may be called on that or on nothing.
void require_window(Engine& engine, const Arguments& call) {
  const bool is_window =
      JS_IsObject(call.self) && JS_VALUE_GET_PTR(call.self) == JS_VALUE_GET_PTR(engine.global().raw());
  if (!is_window && !JS_IsUndefined(call.self) && !JS_IsNull(call.self)) {
    engine.throw_error("TypeError", "Illegal invocation");
  }
}

WebId set_timer(Engine& engine, BrowserLoop& loop, const Arguments& call, bool repeats) {
  require_window(engine, call);
  Value handler = call[0];
  if (!handler.is_function()) handler = engine.builtin("browser/timers").get("callbackOfText")(handler);
  const TwDelay open = tw_approximate_delay(call.context, call[1].raw(), false);
  // A delay that wraps around shows how it was rounded.
  const double delay = open.least >= INT32_MIN ? open.least : call[1].as<double>();
  const Callback callback = queued(engine, handler, engine.global(), call.array_from(2));
  return repeats ? loop.set_interval(callback, delay) : loop.set_timeout(callback, delay);
}

struct LoopNumbers {
  LoopNumbers(Engine& engine, BrowserLoop& loop) : ids(engine), idle_time(engine, loop) {}

  RequestIds ids;
  IdleTime idle_time;
  std::optional<std::uint64_t> stamped_frame;  ///< The last that has been given a time.
};

void define_timing(Binding& binding, Engine& engine, BrowserLoop& loop, LoopNumbers& numbers) {
  binding.function("setTimeout",
                   [&](const Arguments& call) { return numbers.ids.value_for(set_timer(engine, loop, call, false)); });
  binding.function("setInterval",
                   [&](const Arguments& call) { return numbers.ids.value_for(set_timer(engine, loop, call, true)); });
  for (const char* name : {"clearTimeout", "clearInterval"}) {
    binding.function(name, [&](const Arguments& call) {
      require_window(engine, call);
      loop.clear_timer(static_cast<WebId>(call[0].as<std::int32_t>()));
    });
  }
  binding.function("runAfter", [&](const Value& steps, double delay) {
    if (delay <= -1 || !std::isfinite(delay)) engine.throw_error("TypeError", "The delay is outside its range.");
    loop.run_after(queued(engine, steps), span_of(std::trunc(delay)), "AbortSignal.timeout");
  });

  binding.function("requestFrame", [&](Callback callback) { return loop.request_frame(callback); });
  binding.function("isNewFrame",
                   [&] { return std::exchange(numbers.stamped_frame, loop.frame_count()) != loop.frame_count(); });
  binding.function("cancelFrame", [&](WebId request) { loop.cancel_frame(request); });
  binding.function("requestRendering", [&] { loop.request_rendering(); });
  binding.function("invalidate", [&] { loop.invalidate(); });
  binding.function("isPainted", [&] { return engine.shown(loop.is_painted()); });
  binding.function("startAnimations", [&](WebId clock) { loop.start_animations(clock); });
  binding.function("animationsReached", [&](WebId clock, double time) {
    return engine.shown(loop.animations_reached(clock, span_of(time)));
  });
  binding.function("endAnimations", [&](WebId clock) { loop.end_animations(clock); });

  binding.function("requestIdle", [&](Callback callback, double timeout) {
    return numbers.ids.value_for(loop.request_idle(callback, span_of(timeout)));
  });
  binding.function("cancelIdle", [&](WebId request) { loop.cancel_idle(request); });
  binding.function("idleTimedOut", [&] {
    numbers.idle_time.start_callback();
    return engine.shown(loop.idle_timed_out());
  });
  binding.constant("idleTimeRemaining", [&] { return engine.reader_of(numbers.idle_time); });
}

void define_tasks(Binding& binding, Engine& engine, BrowserLoop& loop) {
  binding.function("postMessage", [&](const Value& steps) { loop.post_message(queued(engine, steps), Entry::steps); });
  binding.function("broadcast", [&](const Value& steps) { loop.broadcast(queued(engine, steps)); });
  binding.function("openPort", [&] { return loop.open_port(); });
  binding.function("startPort", [&](WebId port) { loop.start_port(port); });
  binding.function("closePort", [&](WebId port) { loop.close_port(port); });
  binding.function("postToPort", [&](WebId port, const Value& steps) {
    loop.post_to_port(port, queued(engine, steps), Entry::steps);
  });

  binding.function("postTask", [&](const Value& steps, TaskPriority priority, bool continuation, double delay) {
    return loop.post_task(queued(engine, steps), {priority, continuation, span_of(delay), Entry::steps});
  });
  binding.function("setTaskPriority", [&](WebId task, TaskPriority to) { loop.set_task_priority(task, to); });
  binding.function("cancelTask", [&](WebId task) { loop.cancel_task(task); });

  binding.function("continueInput", [&](const Value& steps, const std::string& api, bool waits) {
    loop.continue_input(queued(engine, steps), api, waits);
  });
  binding.function("queueTask", [&](TaskSource source, const Value& steps, const std::string& api) {
    loop.queue_task(source, queued(engine, steps), api);
  });
}

/// A request goes by its steps and not by its job, whose number is in no fingerprint and differs from path to path.
void define_network(Binding& binding, Engine& engine, BrowserLoop& loop) {
  // Steps that can be named are alive, so their entry is not that of an earlier function at their address.
  const auto jobs = std::make_shared<std::unordered_map<const void*, JobId>>();
  engine.on_reset(*jobs, [jobs] { jobs->clear(); });
  const auto job_of = [jobs](const Value& steps) -> JobId& { return (*jobs)[JS_VALUE_GET_PTR(steps.raw())]; };
  binding.function("fetch", [&, job_of](const Value& steps, Origin origin) {
    job_of(steps) = loop.fetch(queued(engine, steps), origin, std::nullopt, Entry::steps);
  });
  binding.function("readBody", [&, job_of](const Value& steps, Origin origin) {
    job_of(steps) = loop.read_body(queued(engine, steps), origin, Entry::steps);
  });
  binding.function("cancelFetch", [&, job_of](const Value& steps) { loop.cancel_fetch(job_of(steps)); });
}

void define_page_steps(Binding& binding, Engine& engine, BrowserLoop& loop) {
  binding.function("browser", [&] {
    engine.saw(hash_of_text(loop.browser()));
    return loop.browser();
  });
  binding.function("isRunningScript", [&] { return engine.shown(loop.is_running_script()); });
  binding.function("addObserver", [&](Callback callback) { return loop.add_observer(callback); });
  binding.function("recordMutation", [&](WebId observer) { loop.record_mutation(observer); });
  binding.function("dropRecords", [&](WebId observer) { loop.drop_records(observer); });
  binding.function("notifyObservers", [&] { loop.notify_observers(); });
  binding.function("nextIntersectionObserver",
                   [&](std::size_t count) { return engine.shown(loop.next_intersection_observer(count)); });
  binding.function("invoke", [&](Callback callback, const std::string& api) {
    const Queue queue = api == "script" ? Queue::script : api.ends_with("Observer") ? Queue::observer : Queue::listener;
    loop.invoke(callback, queue, api);
  });
  binding.function("checkpoint", [&] { loop.checkpoint(); });
  binding.function("reportError", [&](const Value& error) {
    engine.set_error(error);
    loop.report_error();
  });
}

/// The loop's fingerprint does not have what each script is.
void define_unfingerprinted(Binding& binding, BrowserLoop& loop) {
  binding.function("loadScript", [&](const Value& script) { loop.load_script(page_script_of(script)); });
  binding.function("loadResource", [&](Callback steps, Origin origin) { loop.load_resource(steps, origin); });
}

}  // namespace

PageScript page_script_of(const Value& script) {
  return {script.get("run").as<Callback>(), script.get("timing").as<PageScript::Timing>(),
          script.get("origin").as<Origin>(), script.get("loaded").as<std::optional<Callback>>()};
}

void define_browser_loop_bindings(Engine& engine, BrowserLoop& loop) {
  const auto numbers = std::make_shared<LoopNumbers>(engine, loop);
  engine.on_reset(*numbers, [numbers] { numbers->stamped_frame.reset(); });
  engine.define_binding("loop", [&, numbers](Binding& binding) {
    define_unfingerprinted(binding, loop);
    binding.rest_reach(Reach::loop);
    define_timing(binding, engine, loop, *numbers);
    define_network(binding, engine, loop);
    define_tasks(binding, engine, loop);
    define_page_steps(binding, engine, loop);
  });
}

}  // namespace tickwise
