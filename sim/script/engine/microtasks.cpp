#include "sim/script/engine/microtasks.hpp"

#include <array>

#include "sim/script/engine/parts.hpp"

namespace tickwise {

void Microtasks::reset() {
  jobs_.clear();
  await_being_queued_ = nullptr;
}

void Microtasks::queue(const Value& function, std::string_view api) {
  queued_by_ = api;
  tw_queue_call(parts_.context, function.raw());
}

// A job's Callback says where in the arena it lies.
void Microtasks::note_queued(const TwJob* job) {
  const TwJobKind kind = tw_job_kind(job);
  const std::array<std::string_view, 4> apis{"then", "await", "resolve with a thenable", queued_by_};
  const std::ptrdiff_t word = reinterpret_cast<const std::uint64_t*>(job) - parts_.arena.words().data();
  await_being_queued_ = kind == TW_JOB_AWAIT ? job : nullptr;
  jobs_.push(parts_.engine.run().enqueue({no_slot, static_cast<std::uint32_t>(word)}, Queue::microtask, apis[kind]));
  await_being_queued_ = nullptr;
}

CodeRef Microtasks::describe(Callback callback) const {
  const auto* job = reinterpret_cast<const TwJob*>(&parts_.arena.words()[callback.data]);
  const CodeRef code = parts_.sites.describe(tw_job_frame(parts_.context, job));
  return tw_job_kind(job) == TW_JOB_AWAIT && !code.site.known() ? CodeRef{} : code;
}

Completion Microtasks::run() {
  if (jobs_.empty()) return Completion::returned;
  Run& run = parts_.engine.run();
  JSContext* context = parts_.context;
  Value outer_context = parts_.engine.async_context();
  parts_.states.note(no_slot);
  const Rule& rule = parts_.embedder.microtask_rule();
  bool returned = true;
  while (returned && !jobs_.empty()) {
    const Job job = jobs_.pop();
    run.begin(job, Queue::microtask, rule);
    parts_.meter.note_callback();
    returned = JS_ExecutePendingJob(JS_GetRuntime(context), &context) >= 0;
    if (!returned) parts_.engine.set_error(Value::adopt(context, JS_GetException(context)));
    parts_.settle_readings();
    parts_.rejections.report();
    run.finish(job);
  }
  tw_set_async_context(context, outer_context.release());
  return returned ? Completion::returned : Completion::threw;
}

}  // namespace tickwise
