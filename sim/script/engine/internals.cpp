#include "sim/script/engine/internals.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>
#include <utility>
#include <vector>

#include "sim/script/engine/value.hpp"

namespace tickwise {

struct Internals::Frame {
  Frame* caller;
  JSValue function;
};

namespace {

void expect_layout(bool holds) {
  if (!holds) throw std::runtime_error("this QuickJS is not one that Tickwise knows; build with conda-forge's");
}

template <typename Word>
std::span<Word> words_of(void* block) {
  return {static_cast<Word*>(block), Arena::size_of(block) / sizeof(Word)};  // NOLINT(bugprone-sizeof-expression)
}

JSValue empty_job(JSContext* /*context*/, int /*count*/, JSValue* /*arguments*/) { return JS_UNDEFINED; }

JSValue empty_function(JSContext* /*context*/, JSValue /*self*/, int /*count*/, JSValue* /*arguments*/) {
  return JS_UNDEFINED;
}

/// Gives the index of the runtime's word that points into the machine stack at the frame of this call.
JSValue index_of_own_frame(JSContext* context, JSValue self, int /*count*/, JSValue* /*arguments*/) {
  constexpr std::uintptr_t near_bytes = 16384;
  const auto here = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  const std::span<void*> words = words_of<void*>(JS_GetRuntime(context));
  const auto found = std::ranges::find_if(words, [&](void* word) {
    const bool near = reinterpret_cast<std::uintptr_t>(word) - here < near_bytes;
    return near && static_cast<void**>(word)[1] == JS_VALUE_GET_PTR(self);
  });
  expect_layout(found != words.end());
  return JS_NewInt64(context, found - words.begin());
}

}  // namespace

void Internals::locate(JSContext* context, const Arena& arena) {
  context_ = context;
  locate_countdown();
  locate_jobs(arena);
}

void Internals::locate_countdown() {
  const Value function = Value::adopt(context_, JS_NewCFunction(context_, empty_function, "", 0));
  const std::span<int> words = words_of<int>(context_);
  function();  // The first poll starts the count.
  const std::vector<int> before(words.begin(), words.end());
  function();
  const auto [changed, was] = std::ranges::mismatch(words, before);
  expect_layout(changed != words.end() && *changed == *was - 1 && *was <= polls_per_interrupt);
  countdown_ = &*changed;
}

void Internals::locate_jobs(const Arena& arena) {
  JSValue mark = JS_NewInt32(context_, polls_per_interrupt);
  JS_EnqueueJob(context_, empty_job, 1, &mark);
  const auto& entry = *static_cast<JobEntry*>(arena.newest());
  expect_layout(entry.function == empty_job && entry.argument_count == 1 && entry.next == entry.previous &&
                JS_VALUE_GET_INT(entry.callee()) == polls_per_interrupt);
  jobs_ = entry.next;
  JS_ExecutePendingJob(JS_GetRuntime(context_), nullptr);
}

Internals::Frame** Internals::locate_current_frame() const {
  const Value probe = Value::adopt(context_, JS_NewCFunction(context_, index_of_own_frame, "", 0));
  return &words_of<Frame*>(JS_GetRuntime(context_))[probe.apply(probe.raw(), {}).as<std::size_t>()];
}

void Internals::inside_awaiter(const JobEntry& job, const std::function<void()>& action) const {
  struct Suspended {
    std::array<void*, 3> collector_header;
    JSValue self;
    int argument_count;
    int throws;
    int completed;
    std::array<JSValue, 2> settlers;
    Frame frame;
  };
  JSClassID ignored = 0;
  auto* suspended = static_cast<Suspended*>(JS_GetAnyOpaque(job.callee(), &ignored));
  if (Arena::size_of(suspended) < sizeof(Suspended) || JS_IsObject(suspended->frame.function) == 0) return;

  Frame*& current = *locate_current_frame();
  Frame* const outer = std::exchange(current, &suspended->frame);
  Frame* const caller = std::exchange(suspended->frame.caller, nullptr);
  action();
  suspended->frame.caller = caller;
  current = outer;
}

}  // namespace tickwise
