#pragma once

#include <string>
#include <string_view>

#include "sim/script/engine/engine.hpp"

namespace tickwise {

/// Tells js/node/async/ids.js what the bindings do, once a program has asked for async hooks or ids.
class AsyncTracking {
 public:
  /// Defines the binding "tracking" of js/node/bindings.d.ts.
  explicit AsyncTracking(Engine& engine);

  /// Something happens that takes async ids in Node, and none here. `what` is as in "console output".
  void untracked(std::string_view what);

  /// Makes `callback` the function to hold for a new resource, in place since moving a new Value stalls the processor.
  /// `type` is Node's name for the resource.
  void track(std::string_view type, Value& callback, const Value& resource = {}) {
    if (started_) return wrap(type, callback, resource);
    if (missed_.empty()) untracked("scheduling a callback");
  }

  /// Calls one of the tracker's functions, if it has started.
  void tell(const char* event, const Value& resource = {}) {
    if (started_) notify(event, resource);
  }

  /// The main script has returned.
  void end_script() { started_ ? tell("endScript") : untracked("the end of the main script"); }

  [[nodiscard]] bool started() const { return started_; }

 private:
  [[nodiscard]] Value tracker(const char* name);
  void wrap(std::string_view type, Value& callback, const Value& resource);
  void notify(const char* event, const Value& resource);

  Engine& engine_;
  bool started_ = false;
  std::string missed_;  ///< The first thing that took an id before the start.
};

}  // namespace tickwise
