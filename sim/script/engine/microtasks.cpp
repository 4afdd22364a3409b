#include "sim/script/engine/microtasks.hpp"

#include "sim/script/engine/parts.hpp"

namespace tickwise {
namespace {

JSValue call_queued_function(JSContext* context, int /*count*/, JSValue* arguments) {
  return JS_Call(context, arguments[0], JS_UNDEFINED, 0, nullptr);
}

std::string_view api_of(const JobEntry& entry, std::string_view queued_by) {
  if (entry.is_reaction()) return entry.is_await() ? "await" : "then";
  return entry.is_adoption() ? "resolve with a thenable" : queued_by;
}

}  // namespace

void Microtasks::reset() {
  newest_ = head_ = &parts_.internals.jobs();
  jobs_.clear();
  await_being_noted_ = nullptr;
  hurrying_ = false;
  hurried_ = nullptr;
  if (!parts_.engine.run().traced()) return;
  // A trace wants the stack at each `then`. The engine frees a record just after it queues a reaction, and is then
  // in a state to be asked.
  parts_.arena.after_free([this] {
    if (newest_->next != head_ && static_cast<JobEntry*>(head_->previous)->is_reaction()) note_jobs_after_newest();
  });
}

void Microtasks::queue(const Value& function, std::string_view api) {
  queued_by_ = api;
  JSValue argument = function.raw();
  Value::check(JS_EnqueueJob(parts_.context, call_queued_function, 1, &argument));
  note_new_jobs();
}

// The head is in the runtime, the arena's first block, so every entry lies above it.
Callback Microtasks::callback_of(const JobEntry& entry) const {
  const std::ptrdiff_t bytes = reinterpret_cast<const char*>(&entry) - reinterpret_cast<const char*>(head_);
  return {no_slot, static_cast<std::uint32_t>(bytes / alignof(JobEntry))};
}

void Microtasks::note_jobs_after_newest() {
  if (std::exchange(hurrying_, false)) {
    hurried_ = newest_->next;
    hurried_->unlink();
  }
  JobLink* link = newest_;
  newest_ = head_->previous;  // At once, since tracing a job frees blocks.
  while (link != newest_) {
    link = link->next;
    const auto& entry = *static_cast<JobEntry*>(link);
    await_being_noted_ = entry.is_await() ? &entry : nullptr;
    jobs_.push(parts_.engine.run().enqueue(callback_of(entry), Queue::microtask, api_of(entry, queued_by_)));
  }
  await_being_noted_ = nullptr;
}

CodeRef Microtasks::describe(Callback callback) {
  const char* address = reinterpret_cast<const char*>(head_) + std::size_t{callback.data} * alignof(JobEntry);
  const auto& entry = *reinterpret_cast<const JobEntry*>(address);
  if (!entry.is_await()) return parts_.sites.describe(Value::share(parts_.context, entry.callee()));
  const std::vector<CodeRef> frames = parts_.sites.stack_of_awaiter(entry);
  return frames.empty() ? CodeRef{} : frames.front();
}

bool Microtasks::run_front() {
  const auto& entry = *static_cast<JobEntry*>(head_->next);
  if (newest_ == &entry) newest_ = head_;
  parts_.arena.set_stamp(Arena::stamp_of(entry.origin()));
  const Value generator =
      Value::share(parts_.context, entry.is_await() ? Internals::generator_of(entry) : JS_UNDEFINED);
  const bool threw = JS_ExecutePendingJob(JS_GetRuntime(parts_.context), nullptr) < 0;
  if (threw) parts_.engine.set_error(Value::adopt(parts_.context, JS_GetException(parts_.context)));
  if (generator.is_object()) parts_.internals.answer_leftover_requests(generator);
  note_new_jobs();
  hurrying_ = false;
  return !threw;
}

Completion Microtasks::run() {
  note_new_jobs();
  if (jobs_.empty()) return Completion::returned;
  Run& run = parts_.engine.run();
  const std::uint32_t outer_context = parts_.arena.stamp();
  parts_.states.note(no_slot);
  const Rule& rule = parts_.embedder.microtask_rule();
  bool returned = true;
  while (returned && !jobs_.empty()) {
    const Job job = jobs_.pop();
    run.begin(job, Queue::microtask, rule);
    parts_.meter.note_callback();
    returned = run_front();
    while (hurried_ != nullptr) {
      if (newest_ == head_) newest_ = hurried_;
      std::exchange(hurried_, nullptr)->link_after(*head_);
      returned = run_front();
    }
    parts_.rejections.report();
    run.finish(job);
  }
  parts_.arena.set_stamp(outer_context);
  return returned ? Completion::returned : Completion::threw;
}

}  // namespace tickwise
