#include "sim/browser/script_stack.hpp"

#include "sim/browser/page.hpp"

namespace tickwise::browser {
namespace {

/// A page goes on after an error, so an interval can throw without end.
constexpr std::size_t most_errors_kept = 1000;

}  // namespace

void ScriptStack::call(const Job& job, Queue queue, const Rule& rule) {
  ++depth_;
  leave(page_.run.call(job, queue, rule), queue == Queue::script || page_.profile.error_before_microtasks);
}

void ScriptStack::call_listener(const Job& job, Event& event) {
  ++depth_;
  page_.run.begin(job, Queue::listener, browser_rule::dispatch_order);
  const Completion completion = page_.program.call_listener(job.callback, event);
  page_.run.finish(job);
  leave(completion, page_.profile.error_before_microtasks);
}

void ScriptStack::leave(Completion completion, bool error_first) {
  const bool threw = completion == Completion::threw;
  if (threw && error_first) report_error();
  --depth_;
  if (!threw || error_first) return checkpoint();

  const Callback error = page_.program.keep_error();
  checkpoint();
  page_.program.restore_error(error);
  report_error();
}

void ScriptStack::run_task(const Task& task, const Rule& rule) {
  if (task.entry == Entry::user) {
    call(task.job, task.queue, rule);
  } else if (page_.run.call(task.job, task.queue, rule) == Completion::threw) {
    report_error();
  }
  page_.program.release(task.job.callback);
}

void ScriptStack::checkpoint() {
  if (depth_ != 0 || in_checkpoint_) return;
  in_checkpoint_ = true;
  while (page_.program.run_microtasks() == Completion::threw) report_error();
  in_checkpoint_ = false;
  page_.rejections.after_checkpoint();
}

[[gnu::noinline]] void ScriptStack::report_error() {
  Thrown thrown = page_.program.thrown();
  // An error in an error listener goes straight to the console.
  if (!reporting_) {
    reporting_ = true;
    const bool unhandled = page_.program.fire({.kind = PageEvent::Kind::error});
    reporting_ = false;
    if (!unhandled) return;
  }
  log_error(std::move(thrown), browser_rule::error_report);
}

void ScriptStack::log_error(Thrown thrown, const Rule& rule) {
  if (page_.run.traced()) {
    page_.run.trace({.kind = TraceEvent::Kind::threw, .rule = &rule, .text = thrown.text, .site = thrown.site});
  }
  std::vector<Thrown>& errors = page_.run.outcome().errors;
  if (errors.size() < most_errors_kept) errors.push_back(std::move(thrown));
}

}  // namespace tickwise::browser
