#include "sim/node/node_process.hpp"

#include <utility>

#include "sim/node/immediates.hpp"
#include "sim/node/rules.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

// The first write builds the stream: 0 to 30 ms in all. Its last part runs in a tick, and so after the script's timers
// were set, which is why a zero timeout usually beats an immediate once anything has been printed.
constexpr Cost first_write{0ms, 9ms, 29ms};
constexpr Cost first_write_tick{0ms, 1ms, 1ms};
constexpr Cost later_write{0us, 5us, 100us};

constexpr int uncaught_error_code = 1;
constexpr int listener_failed_code = 7;
constexpr int unsettled_await_code = 13;

struct EventInfo {
  std::string_view api;
  const Rule& rule;
};

EventInfo info_of(ProcessEvent::Kind kind) {
  switch (kind) {
    case ProcessEvent::Kind::uncaught_exception: return {"uncaughtException", node_rule::uncaught};
    case ProcessEvent::Kind::unhandled_rejection: return {"unhandledRejection", node_rule::rejection};
    case ProcessEvent::Kind::rejection_handled: return {"rejectionHandled", node_rule::rejection};
    case ProcessEvent::Kind::before_exit: return {"beforeExit", node_rule::before_exit};
    case ProcessEvent::Kind::exit: break;
  }
  return {"exit", node_rule::exit};
}

}  // namespace

void NodeProcess::reset() {
  ticks_.clear();
  rejections_.clear();
  exit_code_.reset();
  exiting_ = entry_waiting_ = leftovers_ = has_written_ = first_write_unfinished_ = false;
}

void NodeProcess::fingerprint(Fingerprint& print) const {
  print.add_all(ticks_);
  rejections_.fingerprint(print);
  print.add(exit_code_);
  print.add_flags({entry_waiting_, leftovers_, has_written_, first_write_unfinished_});
}

void NodeProcess::charge_write() {
  const bool first = !std::exchange(has_written_, true);
  first_write_unfinished_ |= first;
  context_.timeline().spend(first ? first_write : later_write);
}

void NodeProcess::print(std::string_view text) {
  charge_write();
  context_.run.write(text);
}

void NodeProcess::print_error(std::string_view text) {
  charge_write();
  context_.run.write_diagnostic(text);
}

// Mirrors processTicksAndRejections in lib/internal/process/task_queues.js.
bool NodeProcess::drain() {
  leftovers_ = false;
  Report report = Report::nothing;
  do {
    while (!ticks_.empty()) {
      if (context_.call_once(ticks_.pop(), Queue::tick, node_rule::tick) == Completion::threw) {
        abandon_drain();
        return false;
      }
    }
    run_microtasks();
    report = ticks_.empty() && !rejections_.empty() ? report_rejections() : Report::nothing;
    if (report == Report::threw) {
      abandon_drain();
      return false;
    }
  } while (!ticks_.empty() || report == Report::emitted);
  if (std::exchange(first_write_unfinished_, false)) context_.timeline().spend(first_write_tick);
  return true;
}

void NodeProcess::run_microtasks() {
  while (context_.program.run_microtasks() == Completion::threw) report_uncaught();
}

bool NodeProcess::call_and_drain(const Job& job, Queue queue, const Rule& rule) {
  if (context_.call_once(job, queue, rule) == Completion::returned) return drain();
  abandon_drain();
  return false;
}

void NodeProcess::abandon_drain() {
  report_uncaught();
  leftovers_ = true;
}

std::optional<Completion> NodeProcess::emit(const ProcessEvent& event) {
  const std::optional<Callback> listeners = context_.program.listeners(event);
  if (!listeners) return std::nullopt;
  const EventInfo info = info_of(event.kind);
  return context_.call_once(context_.run.enqueue(*listeners, Queue::listener, info.api), Queue::listener, info.rule);
}

void NodeProcess::promise_handled(Callback promise) {
  if (rejections_.handle(promise)) context_.program.release(promise);
}

[[gnu::noinline]] NodeProcess::Report NodeProcess::report_rejections() {
  while (const std::optional<Callback> promise = rejections_.take_handled_late()) {
    const std::optional<Completion> completion =
        emit({.kind = ProcessEvent::Kind::rejection_handled, .promise = *promise});
    context_.program.release(*promise);
    if (completion == Completion::threw) return Report::threw;
  }
  rejections_.start_batch();
  while (const std::optional<NodeRejections::Unhandled> next = rejections_.take_from_batch()) {
    const bool reported = !next->handled_in_batch || context_.profile.reports_handled_sibling;
    const Completion completion = reported ? report_unhandled(next->promise) : Completion::returned;
    if (next->handled_in_batch) context_.program.release(next->promise);
    if (completion == Completion::returned) continue;
    // A version that takes a batch off the books as a whole loses the rest of it to a throw.
    while (context_.profile.reports_handled_sibling && rejections_.take_from_batch()) {
    }
    return Report::threw;
  }
  return Report::emitted;
}

Completion NodeProcess::report_unhandled(Callback promise) {
  if (const auto completion = emit({.kind = ProcessEvent::Kind::unhandled_rejection, .promise = promise}))
    return *completion;
  context_.program.raise(promise, context_.profile.rejection_is_fatal);
  if (context_.profile.rejection_is_fatal) {
    report_uncaught(true);
  } else {
    print_error("UnhandledPromiseRejectionWarning: " + context_.program.thrown().text + "\n");
  }
  return Completion::returned;
}

// Mirrors createOnGlobalUncaughtException in lib/internal/process/execution.js.
[[gnu::noinline]] void NodeProcess::report_uncaught(bool from_promise) {
  Run& run = context_.run;
  if (run.traced()) {
    const Thrown error = context_.program.thrown();
    const Rule& rule = from_promise ? node_rule::rejection : node_rule::uncaught;
    run.trace({.kind = TraceEvent::Kind::threw, .rule = &rule, .text = error.text, .site = error.site});
  }
  const std::optional<Completion> completion =
      emit({.kind = ProcessEvent::Kind::uncaught_exception, .from_promise = from_promise});
  if (completion == Completion::returned) return immediates_.add_turn();

  run.outcome().errors.push_back(context_.program.thrown());
  if (completion == Completion::threw) {
    exit_code_ = listener_failed_code;
  } else if (exiting_) {
    exit_code_ = exit_code_.value_or(uncaught_error_code);
  } else {
    exit_code_ = uncaught_error_code;
    exiting_ = true;
    emit({.kind = ProcessEvent::Kind::exit, .exit_code = uncaught_error_code});  // Node ignores a throw from this one.
  }
  end(End::error);
}

void NodeProcess::emit_before_exit() {
  if (emit({.kind = ProcessEvent::Kind::before_exit, .exit_code = exit_code_.value_or(0)}) == Completion::threw) {
    abandon_drain();
  } else {
    drain();
  }
}

void NodeProcess::emit_exit(int code) {
  if (std::exchange(exiting_, true)) return;
  if (emit({.kind = ProcessEvent::Kind::exit, .exit_code = code}) == Completion::threw) report_uncaught();
}

void NodeProcess::exit(std::optional<int> code) {
  if (code) exit_code_ = code;
  emit_exit(exit_code_.value_or(0));
  end(End::exit);
}

void NodeProcess::finish() {
  const int code = exit_code_.value_or(0);
  if (entry_waiting_ && !exit_code_) exit_code_ = unsettled_await_code;
  emit_exit(context_.profile.exit_event_sees_code_13 ? exit_code_.value_or(0) : code);
  // The last drain has no ticks, since Node ignores those queued once it is exiting.
  run_microtasks();
  while (!rejections_.empty()) {
    if (report_rejections() == Report::threw) report_uncaught();
    run_microtasks();
  }
  record_exit_code();
}

void NodeProcess::set_exit_code(std::optional<int> code) {
  exit_code_ = code;
  context_.run.outcome().pending_exit_code = static_cast<std::uint8_t>(code.value_or(0));
}

void NodeProcess::record_exit_code() {
  context_.run.outcome().exit_code = static_cast<std::uint8_t>(exit_code_.value_or(0));  // As the system keeps it.
}

void NodeProcess::end(End how) {
  record_exit_code();
  context_.run.stop(how);
}

}  // namespace tickwise
