#include "sim/scenario/run/machine.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstdlib>

#include "sim/scenario/vocabulary.hpp"

namespace tickwise::scenario {
namespace {

constexpr Cost stretch_cost{Duration{2}, Duration{40}, Duration{400}};

/// About where V8 overflows its stack.
constexpr std::size_t max_blocks = 10'000;
constexpr std::size_t bytes_per_object = 64;

/// One round of a `repeat`, with those of the loops that are sure to run inside it.
double least_rounds(const Code& code, Index repeat) {
  double rounds = 1;
  for (Index index = code.steps[repeat].body; code.steps[index].verb != Verb::end_repeat; ++index) {
    const Step& step = code.steps[index];
    if (step.verb == Verb::repeat && step.number > 0) rounds += step.number * least_rounds(code, index);
  }
  return rounds;
}

}  // namespace

Machine::Machine(const Scenario& scenario, Run& run, Embedder& embedder, const Dialect& dialect)
    : scenario_(scenario),
      code_(scenario.code),
      run_(run),
      embedder_(embedder),
      dialect_(dialect),
      promises_(code_, run, embedder),
      counters_(code_.counters.size()),
      named_(code_.handles.size()),
      max_objects_(run.limits().max_heap_bytes / bytes_per_object) {}

void Machine::reset() {
  promises_.reset();
  std::fill(counters_.begin(), counters_.end(), 0);
  std::fill(named_.begin(), named_.end(), Named{});
  blocks_.clear();
  operands_.clear();
  current_ = error_ = resumed_ = none;
  lent_ = native_depth_ = 0;
  blocked_ms_ = 0;
  callbacks_ = 0;
}

[[gnu::flatten]] Completion Machine::call(Callback callback) {
  if (action_of(callback) == Action::body) {
    const Result result = run_body(step_of(callback));
    return result.threw() ? raise(result.value) : Completion::returned;
  }
  if (action_of(callback) == Action::host) return embedder_.call_host(callback);
  run_promise_job(callback, none);
  return Completion::returned;
}

Completion Machine::run_queued_microtasks() {
  Fifo<Microtask>& queue = promises_.microtasks();
  while (!queue.empty()) {
    const auto [job, argument] = queue.pop();
    const Action action = action_of(job.callback);
    Completion completion = Completion::returned;
    run_.begin(job, Queue::microtask, dialect_.microtask_rule);
    promises_.take_priority_of(job.callback);
    if (action <= Action::host) {
      completion = call(job.callback);
    } else if (action == Action::module_done) {
      completion = embedder_.finish_module(argument);
    } else {
      run_promise_job(job.callback, argument);
      promises_.release(job.callback.data);
    }
    promises_.set_priority(Priority::user_visible);
    run_.finish(job);
    if (completion == Completion::threw) return completion;
  }
  return Completion::returned;
}

Result Machine::invoke(Index owner, Index body, Index async_promise) {
  enter(owner);
  return leave(execute(body, async_promise));
}

Result Machine::run_body(Index step) {
  // A body that only calls a function needs no frame of its own, unless a trace shows the stack.
  const Index callee = run_.traced() ? none : code_.callees[step];
  enter(step);
  if (callee != none) count_work();
  const Result result = leave(execute(callee == none ? code_.steps[step].body : callee, none));
  if (callee == none || result.threw()) return result;
  promises_.release(result.value);
  return {};
}

void Machine::stop_at_deep_nesting() {
  stop_here(fmt::format("callbacks that run at once nest deeper than the limit of {}", max_nesting));
}

/// Runs from `next` until the function that `enter` began has returned, thrown or suspended.
Result Machine::execute(Index next, Index async_promise) {
  const Step* const steps = code_.steps.data();
  while (true) {
    const Index index = next++;
    const Step& step = steps[index];
    current_ = index;
    Result result;
    switch (step.verb) {
      case Verb::print: embedder_.print(code_.text_of(step)); continue;
      case Verb::add: add(step); continue;
      case Verb::set: counters_[step.name] = whole_amount(step); continue;
      case Verb::queue_microtask: promises_.enqueue(callback_of(Action::body, index)); continue;
      case Verb::branch:
        if (holds(step)) {
          next = step.body;
        } else if (step.other != none) {
          next = step.other;
        }
        continue;
      case Verb::end_repeat: next = end_round(step.operand); continue;
      case Verb::end_block:
        next = step.operand + 1;
        if (steps[next].verb != Verb::end_function) continue;
        [[fallthrough]];
      case Verb::end_function:
        if (blocks_.back().kind == Block::Kind::entry) return {};
        next = blocks_.back().step + 1;
        blocks_.pop_back();
        continue;
      case Verb::await: result = await(step, index, async_promise); break;
      default:
        if (belongs_to_host(step.verb)) {
          result = embedder_.perform(step, index);
          if (!result.threw()) continue;
        } else if (const Index after = advance(step, index); after != none) {
          next = after;
          continue;
        } else {
          result = act(step, index);
        }
    }
    if (result.kind == Result::Kind::suspended) return result;
    if (result.threw() || step.verb == Verb::return_value || step.verb == Verb::end_finally) {
      next = unwind(result);
      if (next == none) return result;
    } else {
      promises_.release(result.value);
    }
  }
}

/// Does a step that cannot throw or return, and gives the next one. Gives `none` for any other step.
[[gnu::noinline]] Index Machine::advance(const Step& step, Index index) {
  switch (step.verb) {
    case Verb::log: log(step); break;
    case Verb::busy: block_thread(amount(step)); break;
    case Verb::then:
      // Nothing can see either promise of a bare `then`, so they are not made.
      if (step.operand != none || step.name != none) return none;
      promises_.enqueue(callback_of(Action::react, index));
      break;
    case Verb::repeat:
      if (amount(step) <= 0) break;
      blocks_.push_back({Block::Kind::repeat, index, whole_amount(step)});
      return step.body;
    case Verb::call:
      if (step.name != none) return none;
      push_call(index);
      return code_.steps[step.operand].body;
    case Verb::try_block: blocks_.push_back({Block::Kind::trying, index}); return step.body;
    case Verb::end_try: return end_try(step.operand);
    case Verb::end_finally:
      if (blocks_.back().kind != Block::Kind::finally_normal) return none;
      blocks_.pop_back();
      return step.operand + 1;
    default: return none;
  }
  return index + 1;
}

[[gnu::noinline]] Result Machine::act(const Step& step, Index index) {
  switch (step.verb) {
    case Verb::throw_error: return Result::error(index);
    case Verb::return_value: return evaluate(step.operand);
    case Verb::resolve:
    case Verb::reject: return settle_deferred(step, index);
    case Verb::end_finally: {
      const Block block = blocks_.back();
      blocks_.pop_back();
      const auto value = static_cast<Index>(block.value);
      return block.kind == Block::Kind::finally_throw ? Result::error(value) : Result::of(value);
    }
    default: return evaluate(index);
  }
}

inline Index Machine::end_round(Index repeat) {
  count_work();
  if (--blocks_.back().value != 0) return code_.steps[repeat].body;
  blocks_.pop_back();
  return repeat + 1;
}

Index Machine::end_try(Index owner) {
  const Index finalizer = code_.steps[owner].operand;
  if (finalizer != none) {
    blocks_.back().kind = Block::Kind::finally_normal;
    return finalizer;
  }
  blocks_.pop_back();
  return owner + 1;
}

/// Leaves blocks for a throw or a return. Gives the step that takes over, or `none` if the function ends.
[[gnu::noinline]] Index Machine::unwind(Result result) {
  for (; blocks_.back().kind != Block::Kind::entry; blocks_.pop_back()) {
    Block& block = blocks_.back();
    const Step& step = code_.steps[block.step];
    if (block.kind == Block::Kind::call && !result.threw()) {
      const Index after = block.step + 1;
      blocks_.pop_back();
      promises_.release(result.value);
      return after;
    }
    if (block.kind == Block::Kind::trying && result.threw() && step.other != none) {
      block.kind = Block::Kind::catching;
      return step.other;
    }
    if ((block.kind == Block::Kind::trying || block.kind == Block::Kind::catching) && step.operand != none) {
      block = {result.threw() ? Block::Kind::finally_throw : Block::Kind::finally_return, block.step, result.value};
      return step.operand;
    }
    if (block.kind == Block::Kind::finally_return) promises_.release(static_cast<Index>(block.value));
  }
  return none;
}

void Machine::push_call(Index index) {
  if (blocks_.size() > max_blocks) stop_here(fmt::format("calls nest deeper than the limit of {}", max_blocks));
  count_work();
  blocks_.push_back({Block::Kind::call, index});
}

inline bool Machine::holds(const Step& condition) const {
  const auto is_one_of = [&](auto... comparisons) {
    return (((1U << static_cast<unsigned>(comparisons)) | ...) >> condition.choice & 1U) != 0;
  };
  const std::int64_t left = counters_[condition.name];
  const std::int64_t right = whole_amount(condition);
  using enum Comparison;
  if (left < right) return is_one_of(less, at_most, unequal);
  return left > right ? is_one_of(greater, at_least, unequal) : is_one_of(equal, at_most, at_least);
}

inline void Machine::add(const Step& step) {
  std::int64_t& counter = counters_[step.name];
  counter += whole_amount(step);
  if (std::abs(counter) > static_cast<std::int64_t>(max_counter)) stop_at_overflow();
  if (step.other != none) counter %= step.other;
}

void Machine::stop_at_overflow() {
  stop_here(
      fmt::format("a counter passed the limit of {}, beyond which JavaScript's numbers are inexact", max_counter));
}

void Machine::block_thread(double milliseconds) {
  blocked_ms_ += std::max(milliseconds, 0.0);
  if (blocked_ms_ > max_milliseconds)
    stop_here(fmt::format("\"busy\" steps passed the limit of {} ms in all", max_milliseconds));
  run_.timeline().spend(Cost::exactly(from_milliseconds(std::max(milliseconds, 0.0))));
}

void Machine::log(const Step& step) {
  line_.clear();
  for (Index index = step.operand;; ++index) {
    const Piece& piece = code_.pieces[index];
    line_ += code_.text_of(piece);
    if (piece.counter == none) break;
    std::array<char, std::numeric_limits<std::int64_t>::digits10 + 2> digits{};
    line_.append(digits.data(),
                 std::to_chars(digits.data(), digits.data() + digits.size(), counters_[piece.counter]).ptr);
  }
  line_ += '\n';
  embedder_.print(line_);
}

void Machine::check_work() {
  work_countdown_ = work_per_stretch;
  run_.timeline().spend(stretch_cost);
  run_.note_effort(stretch_cost.most);
  run_.note_long_work();
  const Limits& limits = run_.limits();
  check_heap();
  const auto now = std::chrono::steady_clock::now();
  if (stretches_ == 0) long_since_ = now;
  if (now - long_since_ > limits.max_real_time) stop_at_real_time("one callback passed");
  if (std::has_single_bit(++stretches_) && !code_.leaves_loops) check_repeats();
}

/// No machine does a round in less than a nanosecond, so some loops need not wait for the limit of real time.
void Machine::check_repeats() {
  for (const Block& block : blocks_) {
    if (block.kind != Block::Kind::repeat) continue;
    const double rounds = static_cast<double>(block.value - 1) * least_rounds(code_, block.step);
    if (std::chrono::duration<double, std::nano>{rounds} <= run_.limits().max_real_time) continue;
    current_ = block.step;
    stop_at_real_time("\"repeat\" cannot end within");
  }
}

void Machine::stop_at_real_time(std::string_view problem) {
  stop_here(fmt::format("{} the limit of {} ms of real time", problem, run_.limits().max_real_time.count()),
            "; raise --max-callback-time");
}

void Machine::check_heap(std::size_t others) {
  if (others + lent_ + promises_.size() <= max_objects_) return;
  stop_here(fmt::format("waiting callbacks and promises passed the limit of {}", max_objects_), "; raise --max-heap");
}

void Machine::stop_here(std::string_view problem, std::string_view advice) {
  const Site site = scenario_.site_of(current_ == none ? Code::main : current_);
  run_.stop_at_limit(fmt::format("{}, at {}{}", problem, to_string(site), advice));
}

void Machine::fingerprint(Fingerprint& print) const {
  for (const std::int64_t counter : counters_) print.add(counter);
  for (const Named& named : named_) print.add(Callback{named.promise, named.deferred});
  print.add(Callback{current_, static_cast<Index>(blocks_.size())});
  for (const Block& block : blocks_) add_block(print, block);
  print.add_all(operands_);
  promises_.fingerprint(print);
}

}  // namespace tickwise::scenario
