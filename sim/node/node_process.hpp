#pragma once

#include <optional>
#include <string_view>

#include "sim/core/fifo.hpp"
#include "sim/node/node_context.hpp"
#include "sim/node/rejections.hpp"

namespace tickwise {

class Immediates;

/// What happens between the loop's callbacks: ticks, microtasks, rejections, uncaught errors and the exit.
class NodeProcess {
 public:
  NodeProcess(const NodeContext& context, Immediates& immediates) : context_(context), immediates_(immediates) {}

  // For the program.

  void next_tick(Callback callback, std::string_view api = "process.nextTick") {
    ticks_.push(context_.run.enqueue(callback, Queue::tick, api));
  }

  /// Writes to standard output, or to standard error. The first write of all is slow.
  void print(std::string_view text);
  void print_error(std::string_view text);
  [[nodiscard]] bool has_written() const { return has_written_; }

  /// A promise was rejected with no handler. The loop releases `promise` once it has been handled.
  void promise_rejected(Callback promise) { rejections_.add(promise); }
  /// A promise that was passed to `promise_rejected` got its first handler. This is not a second hold on it.
  void promise_handled(Callback promise);

  /// Gives the last error thrown to the uncaughtException listeners, or ends the run if there are none.
  /// A program calls it only for a module that failed, from a microtask and with `from_promise`.
  void report_uncaught(bool from_promise = false);

  /// Whether the entry module is waiting at a top-level await, which makes a loop that runs dry exit with 13.
  void set_entry_waiting(bool waiting) { entry_waiting_ = waiting; }

  /// `process.exitCode`.
  [[nodiscard]] std::optional<int> exit_code() const { return exit_code_; }
  void set_exit_code(std::optional<int> code);
  /// `process.exit`.
  [[noreturn]] void exit(std::optional<int> code);

  // For the loop.

  void reset();
  void fingerprint(Fingerprint& print) const;
  [[nodiscard]] std::size_t ticks_waiting() const { return ticks_.size(); }

  /// Runs ticks and microtasks, and reports rejections. False if a handled throw cut it short.
  bool drain();
  void run_microtasks();
  /// Calls a job as Node's C++ does: a drain follows, unless the job threw. False if either did.
  bool call_and_drain(const Job& job, Queue queue, const Rule& rule);
  /// Reports a throw that makes Node skip a drain.
  void abandon_drain();
  /// Whether ticks or microtasks may be left over from a handled throw.
  [[nodiscard]] bool has_leftovers() const { return leftovers_; }

  void emit_before_exit();
  /// Ends a process whose loop has run dry.
  void finish();

 private:
  /// Nothing if the event has no listeners.
  std::optional<Completion> emit(const ProcessEvent& event);
  enum class Report : std::uint8_t { nothing, emitted, threw };
  Report report_rejections();
  Completion report_unhandled(Callback promise);
  void emit_exit(int code);
  void charge_write();
  void record_exit_code();
  [[noreturn]] void end(End how);

  NodeContext context_;
  Immediates& immediates_;
  Fifo<Job> ticks_;
  NodeRejections rejections_;
  std::optional<int> exit_code_;
  bool exiting_ = false;
  bool entry_waiting_ = false;
  bool leftovers_ = false;
  bool has_written_ = false;
  bool first_write_unfinished_ = false;
};

}  // namespace tickwise
