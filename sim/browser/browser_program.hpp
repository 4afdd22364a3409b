#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "sim/core/program.hpp"

namespace tickwise {

/// How the loop enters a callback.
enum class Entry : std::uint8_t {
  user,   ///< It is the user's code, so the JavaScript stack is not empty while it runs.
  steps,  ///< It is the browser's own steps, so a microtask checkpoint follows each listener that it calls.
};

/// Where a script's text or a response's body comes from.
enum class Origin : std::uint8_t { at_hand, data_url, network };

/// A script element that the parser has reached.
struct PageScript {
  enum class Timing : std::uint8_t {
    blocking,
    deferred,
    async,
    in_order,  ///< A script has inserted it with `async` off, so it waits for those inserted before it.
    resource,  ///< It is no script: `run` is the browser's own steps.
  };

  Callback run;
  Timing timing = Timing::blocking;
  Origin origin = Origin::at_hand;
  std::optional<Callback> loaded;  ///< Steps that follow the script and its microtasks: the element's load event.
};

/// An event that the loop has the program fire at the window or the document.
struct PageEvent {
  enum class Kind : std::uint8_t {
    error,                ///< For the last error thrown.
    unhandled_rejection,  ///< For `promise`.
    rejection_handled,    ///< For `promise`.
    interactive,          ///< readystatechange.
    content_loaded,       ///< DOMContentLoaded.
    complete,             ///< readystatechange, load and pageshow.
  };

  Kind kind = Kind::error;
  Callback promise;
};

/// The steps of a frame that need a document, and so belong to the program.
enum class RenderStep : std::uint8_t {
  events,  ///< Before the frame callbacks: resize and scroll events.
  layout,  ///< After them: resize and intersection observers.
};

/// Programs number their event targets and event types as they please, from 0 and without large gaps.
using TargetId = std::uint32_t;
using EventType = std::uint32_t;

/// The values of `Event.eventPhase`.
enum class EventPhase : std::uint8_t { none, capturing, at_target, bubbling };

/// An event in dispatch. The program sets the two flags from its listeners.
struct Event {
  EventType type = 0;
  bool bubbles = false;
  bool at_node = true;                         ///< Its target is a node, and not the window, a port or the like.
  std::string_view name = "addEventListener";  ///< What traces call its listeners.
  Callback object;                             ///< Whatever the program needs to find its own event again.

  bool stopped = false;
  bool stopped_immediately = false;

  TargetId current_target = 0;
  EventPhase phase = EventPhase::none;
};

/// What a browser's loop needs of a program, beyond what every loop does.
class BrowserProgram : public Program {
 public:
  /// Parses up to the next script element, or to the end of the page, and runs no user code. The first call of a run
  /// is the place for `BrowserLoop::add_input`. A scenario or a plain script is a page with one script.
  [[nodiscard]] virtual std::optional<PageScript> parse() = 0;

  /// False if the page has one script, which cannot tell how far the page has loaded. That spares a search some work.
  [[nodiscard]] virtual bool watches_loading() = 0;

  /// False if it drops the id of every timer, and clears none. That too spares a search some work.
  [[nodiscard]] virtual bool may_see_timer_ids() const = 0;

  /// Fires the event through `BrowserLoop::dispatch`. Returns false if a listener cancelled it.
  virtual bool fire(const PageEvent& event) = 0;

  /// Makes a rejected promise's reason the last error thrown.
  virtual void raise(Callback promise) = 0;

  /// Keeps the last error thrown, until `restore_error` makes it the last one again.
  [[nodiscard]] virtual Callback keep_error() = 0;
  virtual void restore_error(Callback error) = 0;

  /// Runs a listener, but not the microtasks that it queues.
  virtual Completion call_listener(Callback listener, Event& event) = 0;

  /// Queues a microtask that calls `BrowserLoop::notify_observers`.
  virtual void queue_observer_microtask() = 0;

  /// Called in a frame that follows `BrowserLoop::request_rendering`.
  virtual void render(RenderStep /*step*/) {}
};

}  // namespace tickwise
