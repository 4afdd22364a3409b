#include "sim/script/node/async_tracking.hpp"

namespace tickwise {

AsyncTracking::AsyncTracking(Engine& engine) : engine_(engine) {
  engine.on_reset(*this, [this] {
    started_ = false;
    missed_.clear();
  });
  engine.define_binding("tracking", [this](Binding& binding) {
    binding.function("start", [this] {
      started_ = true;
      return missed_;
    });
    binding.rest_reach(Reach::heap);
    binding.function("isOn", [this] { return started_; });
    binding.function("untracked", [this](const std::string& what) { untracked(what); });
    binding.function("queueMicrotask", [this](Value callback) {
      track("Microtask", callback);
      engine_.queue_microtask(callback);
    });
  });
}

void AsyncTracking::untracked(std::string_view what) {
  if (started_) {
    tracker("lose")(what);
  } else if (missed_.empty()) {
    missed_ = what;
  }
}

Value AsyncTracking::tracker(const char* name) { return engine_.builtin("node/async/ids").get(name); }

void AsyncTracking::wrap(std::string_view type, Value& callback, const Value& resource) {
  callback = tracker("track")(type, callback, resource);
}

void AsyncTracking::notify(const char* event, const Value& resource) { tracker(event)(resource); }

}  // namespace tickwise
