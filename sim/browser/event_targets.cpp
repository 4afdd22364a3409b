#include "sim/browser/event_targets.hpp"

#include "sim/browser/page.hpp"

namespace tickwise::browser {

WebId EventTargets::add(TargetId target, EventType type, Callback callback, ListenerOptions options) {
  listeners_.emplace(Place{target, type, ++ids_}, Listener{callback, options});
  types_.emplace(ids_, type);
  return ids_;
}

void EventTargets::remove(TargetId target, WebId id) {
  const auto type = types_.extract(id);
  if (type.empty()) return;
  retired_.push_back(listeners_.extract({target, type.mapped(), id}).mapped().callback);
  release_retired();
}

void EventTargets::release_retired() {
  if (dispatches_ != 0) return;
  for (const Callback callback : retired_) page_.program.release(callback);
  retired_.clear();
}

void EventTargets::dispatch(Event& event, std::span<const TargetId> path) {
  ++dispatches_;
  if (!event.at_node && page_.profile.captures_only_at_nodes) {
    visit(event, path.front(), EventPhase::at_target, std::nullopt);
  } else {
    capture_and_bubble(event, path);
  }
  event.phase = EventPhase::none;
  --dispatches_;
  release_retired();
}

void EventTargets::capture_and_bubble(Event& event, std::span<const TargetId> path) {
  for (std::size_t index = path.size(); !event.stopped && index-- > 0;) {
    visit(event, path[index], index == 0 ? EventPhase::at_target : EventPhase::capturing, true);
  }
  const std::size_t reach = event.bubbles ? path.size() : 1;
  for (std::size_t index = 0; index < reach && !event.stopped; ++index) {
    visit(event, path[index], index == 0 ? EventPhase::at_target : EventPhase::bubbling, false);
  }
}

void EventTargets::visit(Event& event, TargetId target, EventPhase phase, std::optional<bool> capture) {
  event.current_target = target;
  event.phase = phase;

  // Listeners that are added from here on wait for a later pass. One that is removed is not found.
  const Place last{target, event.type, ids_};
  Place place{target, event.type, 0};
  while (!event.stopped_immediately) {
    const auto next = listeners_.upper_bound(place);
    if (next == listeners_.end() || next->first > last) return;
    place = next->first;
    const Listener listener = next->second;
    if (capture && listener.options.capture != *capture) continue;
    if (listener.options.once) remove(target, std::get<2>(place));
    page_.stack.call_listener(page_.run.enqueue(listener.callback, Queue::listener, event.name), event);
  }
}

void EventTargets::fingerprint(Fingerprint& print) const {
  print.add(ids_);
  print.add(listeners_.size());
  for (const auto& [place, listener] : listeners_) {
    const auto& [target, type, id] = place;
    print.add(target);
    print.add(type);
    print.add(id);
    print.add(listener.callback);
    print.add(listener.options.capture);
    print.add(listener.options.once);
  }
}

}  // namespace tickwise::browser
