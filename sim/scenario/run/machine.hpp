#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "sim/scenario/compiled.hpp"
#include "sim/scenario/run/promises.hpp"

namespace tickwise::scenario {

/// How a step or a function ended.
struct Result {
  /// As wide as `value`, so that the two travel in one register with no padding to put together.
  enum class Kind : std::uint32_t { returned, threw, suspended };

  Kind kind = Kind::returned;
  Index value = none;  ///< The error, or a promise that the receiver now owns. `none` is any plain value.

  [[nodiscard]] static Result error(Index error) { return {Kind::threw, error}; }
  [[nodiscard]] static Result of(Index promise) { return {Kind::returned, promise}; }
  [[nodiscard]] bool threw() const { return kind == Kind::threw; }
};

/// The steps whose meaning depends on the host.
class Embedder : public RejectionTracker {
 public:
  /// `text` ends with a line end.
  virtual void print(std::string_view text) = 0;
  virtual Result perform(const Step& step, Index index) = 0;
  /// Runs a callback with `Action::host`.
  virtual Completion call_host(Callback callback) = 0;
  /// The body of a module has ended, with that error or `none`.
  virtual Completion finish_module(Index error) = 0;
};

/// What sets the engines of hosts apart.
struct Dialect {
  const Rule& microtask_rule;
  bool await_takes_one_tick = true;
};

/// Runs compiled steps as a JavaScript engine would run their export: control flow, counters and promises.
class Machine {
 public:
  Machine(const Scenario& scenario, Run& run, Embedder& embedder, const Dialect& dialect);

  /// Forgets the last run, but keeps its storage.
  void reset();

  // What a Program needs.
  Completion call(Callback callback);
  void release(Callback callback) {
    --lent_;
    if (action_of(callback) > Action::host) promises_.release(callback.data);
  }
  Completion run_microtasks() {
    return promises_.microtasks().empty() ? Completion::returned : run_queued_microtasks();
  }
  [[nodiscard]] Thrown thrown() const;
  [[nodiscard]] CodeRef describe(Callback callback) const;
  [[nodiscard]] std::vector<CodeRef> stack() const;
  void fingerprint(Fingerprint& print) const;

  /// A callback for the loop to hold until it releases it. It consumes a promise in `data`.
  [[nodiscard]] Callback lend(Action action, Index step, Index data = none) {
    ++lent_;
    return callback_of(action, step, data);
  }

  /// Calls the function that is the step's body.
  [[nodiscard]] Result run_body(Index step);
  /// Settles a promise by how the step's function ended.
  void conclude(Index promise, Result result, Index step);

  /// Runs `main` as a module, and later tells the embedder how it ended.
  void start_module();

  /// Makes `error` the last one thrown.
  Completion raise(Index error) {
    error_ = error;
    return Completion::threw;
  }
  [[nodiscard]] Index last_error() const { return error_; }

  /// The step's number, or the value of the counter that stands in for it.
  [[nodiscard]] double amount(const Step& step) const {
    return step.operand == none ? step.number : static_cast<double>(counters_[step.operand]);
  }

  /// Ends the run if its callbacks and promises, and `others` that the embedder holds, pass the limit.
  [[gnu::noinline]] void check_heap(std::size_t others = 0);

  [[nodiscard]] Promises& promises() { return promises_; }

 private:
  /// What a name given by `as` holds.
  struct Named {
    Index promise = none;
    Index deferred = none;  ///< What `resolve` and `reject` settle.
  };

  /// Rounds of a loop, or calls, that are charged and checked together.
  static constexpr std::uint32_t work_per_stretch = 8192;
  static constexpr std::uint32_t callbacks_per_heap_check = 16;
  /// A level of nesting counts twice: as a step that gives a promise, and as a function.
  static constexpr std::size_t max_native_depth = 2 * max_nesting + 1;

  void begin_callback() {
    work_countdown_ = work_per_stretch;
    stretches_ = 0;
    if (++callbacks_ % callbacks_per_heap_check == 0) check_heap();
  }

  void enter(Index owner) {
    if (native_depth_ == 0) {
      begin_callback();
    } else {
      if (native_depth_ >= max_native_depth) stop_at_deep_nesting();
      count_work();
    }
    ++native_depth_;
    blocks_.push_back({Block::Kind::entry, owner, current_});
  }

  Result leave(Result result) {
    current_ = static_cast<Index>(blocks_.back().value);
    blocks_.pop_back();
    --native_depth_;
    return result;
  }

  [[nodiscard]] std::int64_t whole_amount(const Step& step) const {
    return step.operand == none ? static_cast<std::int64_t>(step.number) : counters_[step.operand];
  }

  // machine.cpp
  Completion run_queued_microtasks();
  Result invoke(Index owner, Index body, Index async_promise = none);
  Result execute(Index next, Index async_promise);
  Index advance(const Step& step, Index index);
  Index end_try(Index owner);
  Index unwind(Result result);
  Result act(const Step& step, Index index);
  Index end_round(Index repeat);
  void push_call(Index index);
  [[nodiscard]] bool holds(const Step& condition) const;
  void add(const Step& step);
  void block_thread(double milliseconds);
  void log(const Step& step);
  void count_work() {
    if (--work_countdown_ == 0) check_work();
  }
  [[gnu::noinline]] void check_work();
  void check_repeats();
  [[noreturn, gnu::noinline]] void stop_at_deep_nesting();
  [[noreturn, gnu::noinline]] void stop_at_overflow();
  [[noreturn]] void stop_at_real_time(std::string_view problem);
  [[noreturn]] void stop_here(std::string_view problem, std::string_view advice = {});

  // machine_promises.cpp
  Result evaluate(Index index);
  Result compute(const Step& step, Index index);
  Result construct(const Step& step, Index index);
  Result settle_deferred(const Step& step, Index index);
  Result follow_links(Result head, Index first_link);
  Result attach(Result source, Index link);
  Result combine(const Step& step, Index index);
  Result call_async(Index index);
  Result await(const Step& step, Index index, Index async_promise);
  [[gnu::noinline]] void run_promise_job(Callback callback, Index argument);
  void react(Index index, Index target, Index reason);
  void finalize(Index index, Index target, Index reason);
  void resume(Index index, Index promise, Index reason);
  void combine_one(Index index, Index target, Index reason);

  const Scenario& scenario_;
  const Code& code_;
  Run& run_;
  Embedder& embedder_;
  Dialect dialect_;
  Promises promises_;
  std::vector<std::int64_t> counters_;
  std::vector<Named> named_;
  std::size_t max_objects_;
  std::vector<Block> blocks_;
  std::vector<Index> operands_;  ///< Promises that a combinator has evaluated so far.
  std::string line_;
  Index current_ = none;
  Index error_ = none;
  std::size_t lent_ = 0;
  std::size_t native_depth_ = 0;
  double blocked_ms_ = 0;
  std::uint32_t work_countdown_ = 0;
  std::uint32_t stretches_ = 0;  ///< How often the countdown has run out in this callback.
  std::uint32_t callbacks_ = 0;
  Index resumed_ = none;  ///< The promise of the async function that the running microtask has resumed.
  std::chrono::steady_clock::time_point long_since_;  ///< When this callback ended its first stretch.
};

}  // namespace tickwise::scenario
