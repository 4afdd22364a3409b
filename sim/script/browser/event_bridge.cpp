#include "sim/script/browser/event_bridge.hpp"

namespace tickwise {

EventBridge::EventBridge(Engine& engine, BrowserLoop& loop, LoadWatch& load_watch)
    : engine_(engine), loop_(loop), load_watch_(load_watch) {
  engine.define_binding("events", [this](Binding& binding) { define(binding); });
  engine.on_reset(*this, [this] {
    types_.clear();
    dispatches_.clear();
  });
}

void EventBridge::define(Binding& binding) {
  // The types that have had a listener are in the heap too, in the order of their numbers.
  binding.rest_reach(Reach::loop);
  binding.function("add", [this](TargetId target, const std::string& name, Callback call, bool capture, bool once) {
    load_watch_.note_listener(name);
    const EventType type = types_.try_emplace(name, static_cast<EventType>(types_.size())).first->second;
    return loop_.add_listener(target, type, call, {capture, once});
  });
  binding.function("remove", [this](TargetId target, WebId listener) { loop_.remove_listener(target, listener); });
  binding.function("dispatch", [this](const Value& object, const Value& state, const std::vector<TargetId>& path,
                                      bool at_node) { dispatch(object, state, path, at_node); });
}

void EventBridge::dispatch(const Value& object, const Value& state, const std::vector<TargetId>& path, bool at_node) {
  const auto type = types_.find(state.get("type").as<std::string>());
  if (type == types_.end()) return;
  Event event{.type = type->second,
              .bubbles = state.get("bubbles").as<bool>(),
              .at_node = at_node,
              .name = type->first,
              .object = engine_.hold(object)};
  dispatches_.push_back({&event, &state});
  note_stops();
  loop_.dispatch(event, path);
  dispatches_.pop_back();
  engine_.release(event.object);
}

Completion EventBridge::call_listener(Callback listener, Event& event) {
  // A listener runs in the async context of whoever dispatches, which is what `scheduler.yield()` inherits.
  engine_.saw(listener.data);
  const Completion completion =
      engine_.attempt([&] { engine_.held(listener)(engine_.held(event.object), event.phase); });
  note_stops();
  return completion;
}

void EventBridge::note_stops() {
  for (const auto& [event, state] : dispatches_) {
    event->stopped = state->get("stopsPropagation").as<bool>();
    event->stopped_immediately = state->get("stopsImmediatePropagation").as<bool>();
  }
}

}  // namespace tickwise
