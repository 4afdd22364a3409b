#include "sim/script/engine/promise_trace.hpp"

#include <utility>

#include "sim/script/engine/parts.hpp"

namespace tickwise {

void PromiseTrace::reset() {
  tw_follow_promises(parts_.context, parts_.engine.run().traces_details());
  if (count_ == 0) return;
  ids_.clear();
  count_ = 0;
  left_ = {};
}

PromiseId PromiseTrace::id_of(const void* promise) const {
  const auto known = ids_.find(promise);
  return known == ids_.end() ? 0 : known->second;
}

std::string PromiseTrace::api_called() const {
  std::optional<TwFrame> called;
  bool by_program = false;
  parts_.sites.visit_frames([&](const TwFrame& frame) {
    by_program = parts_.sites.describe(frame).site.known();
    if (!by_program) called = frame;
    return !by_program;
  });
  return called && by_program ? parts_.sites.describe(*called).name : "";
}

void PromiseTrace::note(const TwPromiseNews& news) {
  using enum TraceEvent::Kind;
  TraceEvent event{.code = parts_.sites.describe(news.code)};
  const CodeRef left = std::exchange(left_, {});
  switch (news.change) {
    case TW_ASYNC_LEFT: left_ = std::move(event.code); return;
    case TW_PROMISE_MADE: ids_[news.promise] = ++count_; [[fallthrough]];
    case TW_PROMISE_OF_CALL: event.kind = promised; break;
    case TW_PROMISE_THEN:
    case TW_PROMISE_AWAITED: event.kind = awaited; break;
    case TW_PROMISE_ADOPTED: event.kind = adopted; break;
    case TW_PROMISE_FULFILLED:
    case TW_PROMISE_REJECTED: event.kind = settled; break;
  }
  if (event.kind == settled) {
    event.text = news.change == TW_PROMISE_FULFILLED ? "fulfilled" : "rejected";
  } else {
    event.text = news.change == TW_PROMISE_AWAITED ? "await" : api_called();
  }
  event.promise = id_of(news.promise);
  event.result = id_of(news.result);
  event.stack = parts_.sites.stack();
  const CodeRef& paused = news.change == TW_PROMISE_AWAITED ? event.code : left;
  if (paused.site.known()) event.stack.insert(event.stack.begin(), paused);
  if (!event.stack.empty()) event.site = event.stack.front().site;
  // An `await` of what is no promise makes one, and then resolves it.
  if (news.change == TW_PROMISE_MADE) left_ = left;
  parts_.engine.run().trace(std::move(event));
}

}  // namespace tickwise
