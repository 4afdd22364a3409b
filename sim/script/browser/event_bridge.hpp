#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "sim/browser/browser_loop.hpp"
#include "sim/script/browser/load_watch.hpp"
#include "sim/script/engine/engine.hpp"

namespace tickwise {

/// Joins JavaScript's events to the loop's dispatch. It defines the binding "events" of js/browser/bindings.d.ts.
class EventBridge {
 public:
  EventBridge(Engine& engine, BrowserLoop& loop, LoadWatch& load_watch);

  /// Whether this run has added a listener for the type, on any target.
  [[nodiscard]] bool is_listened_for(std::string_view type) const { return types_.contains(type); }

  Completion call_listener(Callback listener, Event& event);
  /// Tells the loop of each event in dispatch that JavaScript has stopped. A microtask can do that too.
  void note_stops();

 private:
  void define(Binding& binding);
  void dispatch(const Value& object, const Value& state, const std::vector<TargetId>& path, bool at_node);

  struct Dispatch {
    Event* event;
    const Value* state;
  };

  Engine& engine_;
  BrowserLoop& loop_;
  LoadWatch& load_watch_;
  std::map<std::string, EventType, std::less<>> types_;
  std::vector<Dispatch> dispatches_;  ///< Each points into a call of `dispatch` that has not returned.
};

}  // namespace tickwise
