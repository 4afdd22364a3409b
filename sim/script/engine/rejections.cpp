#include "sim/script/engine/rejections.hpp"

#include <algorithm>

#include "sim/script/engine/parts.hpp"

namespace tickwise {

void Rejections::attach(JSRuntime* runtime) {
  const auto track = [](JSContext* context, JSValue promise, JSValue /*reason*/, int handled, void* self) {
    Rejections& rejections = *static_cast<Rejections*>(self);
    rejections.news_.push_back({JS_DupValue(context, promise), handled != 0});
    if (handled == 0 && rejections.parts_.embedder.rejection_sets_async_context()) {
      rejections.parts_.arena.stamp_anew(JS_VALUE_GET_PTR(promise));
    }
  };
  JS_SetHostPromiseRejectionTracker(runtime, track, this);
}

void Rejections::reset() {
  news_.clear();
  reported_.clear();
  evaluations_.clear();
}

// The module keeps its promise for the rest of the run, so the address stays its own.
void Rejections::ignore(const Value& evaluation) {
  if (!is_evaluation(evaluation.raw())) evaluations_.push_back(JS_VALUE_GET_PTR(evaluation.raw()));
}

bool Rejections::is_evaluation(JSValue promise) const {
  return std::ranges::find(evaluations_, JS_VALUE_GET_PTR(promise)) != evaluations_.end();
}

// QuickJS runs a module's body as an async function, and never handles the promise of one that throws at once. The
// promise of the evaluation is the next to be rejected.
bool Rejections::is_module_body(std::size_t index) const {
  if (index + 1 == news_.size() || news_[index + 1].handled || !is_evaluation(news_[index + 1].promise)) return false;
  const auto reason = [&](std::size_t at) {
    return Value::adopt(parts_.context, JS_PromiseResult(parts_.context, news_[at].promise));
  };
  return JS_SameValue(parts_.context, reason(index).raw(), reason(index + 1).raw()) != 0;
}

void Rejections::report_news() {
  for (std::size_t index = 0; index < news_.size(); ++index) {
    const Value promise = Value::adopt(parts_.context, news_[index].promise);
    void* const address = JS_VALUE_GET_PTR(promise.raw());
    if (news_[index].handled) {
      if (const auto entry = reported_.extract(address)) parts_.embedder.handled(entry.mapped());
    } else if (!is_evaluation(promise.raw()) && !is_module_body(index)) {
      parts_.states.pin();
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
