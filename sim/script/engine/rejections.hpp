#pragma once

#include <unordered_map>
#include <vector>

#include "sim/script/engine/value.hpp"

namespace tickwise {

struct EngineParts;

/// Passes the engine's news of unhandled rejections to the embedder, at the end of each callback and microtask.
class Rejections {
 public:
  explicit Rejections(EngineParts& parts) : parts_(parts) {}

  void attach(JSRuntime* runtime);
  void reset();

  void report() {
    if (!news_.empty()) report_news();
  }

  /// Whether the loop holds a promise that it was told is unhandled.
  [[nodiscard]] bool any_reported() const { return !reported_.empty(); }

  /// The loop has released a hold, perhaps of a rejected promise.
  void forget(Callback callback, JSValue value) {
    if (!reported_.empty()) forget_reported(callback, value);
  }

 private:
  struct News {
    JSValue promise;
    bool handled;
  };

  void report_news();
  void forget_reported(Callback callback, JSValue value);

  EngineParts& parts_;
  std::vector<News> news_;
  std::unordered_map<void*, Callback> reported_;
};

}  // namespace tickwise
