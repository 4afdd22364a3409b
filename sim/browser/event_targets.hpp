#pragma once

#include <map>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "sim/browser/browser_loop.hpp"

namespace tickwise::browser {

/// Listeners and their dispatch: DOM 2.7 and 2.9.
class EventTargets {
 public:
  explicit EventTargets(Page& page) : page_(page) {}

  WebId add(TargetId target, EventType type, Callback callback, ListenerOptions options);
  void remove(TargetId target, WebId id);
  void dispatch(Event& event, std::span<const TargetId> path);

  void fingerprint(Fingerprint& print) const;

 private:
  struct Listener {
    Callback callback;
    ListenerOptions options;
  };

  /// A target, a type and a listener's id.
  using Place = std::tuple<TargetId, EventType, WebId>;

  void capture_and_bubble(Event& event, std::span<const TargetId> path);
  /// Calls the listeners that capture or those that do not, or with no `capture` all of them.
  void visit(Event& event, TargetId target, EventPhase phase, std::optional<bool> capture);
  void release_retired();

  Page& page_;
  std::map<Place, Listener> listeners_;
  std::map<WebId, EventType> types_;  ///< Of each listener.
  std::vector<Callback> retired_;     ///< Removed during a dispatch, and so perhaps still running.
  WebId ids_ = 0;
  std::uint32_t dispatches_ = 0;
};

}  // namespace tickwise::browser
