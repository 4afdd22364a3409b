#include "sim/script/engine/rejections.hpp"

#include <algorithm>

#include "sim/script/engine/parts.hpp"

namespace tickwise {

void Rejections::attach(JSRuntime* runtime) {
  const auto track = [](JSContext* context, JSValue promise, JSValue /*reason*/, bool handled, void* self) {
    Rejections& rejections = *static_cast<Rejections*>(self);
    rejections.news_.push_back({JS_DupValue(context, promise), handled});
    if (!handled && rejections.parts_.embedder.rejection_sets_async_context()) {
      tw_move_promise_here(context, promise);
    }
  };
  JS_SetHostPromiseRejectionTracker(runtime, track, this);
}

void Rejections::reset() {
  news_.clear();
  reported_.clear();
}

void Rejections::report_news() {
  // NOLINTNEXTLINE(modernize-loop-convert): a report can add news.
  for (std::size_t index = 0; index < news_.size(); ++index) {
    const Value promise = Value::adopt(parts_.context, news_[index].promise);
    void* const address = JS_VALUE_GET_PTR(promise.raw());
    if (news_[index].handled) {
      if (const auto entry = reported_.extract(address)) parts_.embedder.handled(entry.mapped());
    } else {
      parts_.states.note_rejection();
      parts_.embedder.rejected(reported_[address] = parts_.engine.hold(promise));
    }
  }
  news_.clear();
}

void Rejections::forget_reported(Callback callback, JSValue value) {
  const auto entry = reported_.find(JS_VALUE_GET_PTR(value));
  if (entry != reported_.end() && entry->second == callback) reported_.erase(entry);
}

}  // namespace tickwise
