// The steps that make, settle and await promises, tick for tick as in ECMA-262 sections 27.2 and 27.7.

#include <utility>

#include "sim/scenario/run/machine.hpp"

namespace tickwise::scenario {

/// The promise that a step gives, which also goes to the name that its `as` gives.
Result Machine::evaluate(Index index) {
  if (index == none) return {};
  const Step& step = code_.steps[index];
  if (step.verb == Verb::named) return Result::of(promises_.retain(named_[step.name].promise));
  const Index outer = std::exchange(current_, index);
  ++native_depth_;
  const Result result = compute(step, index);
  --native_depth_;
  current_ = outer;
  if (step.name != none && !result.threw()) {
    promises_.release(std::exchange(named_[step.name].promise, promises_.retain(result.value)));
  }
  return result;
}

Result Machine::compute(const Step& step, Index index) {
  switch (step.verb) {
    case Verb::plain: return {};
    case Verb::call: return invoke(step.operand, code_.steps[step.operand].body);
    case Verb::async: return call_async(index);
    case Verb::promise: return construct(step, index);
    case Verb::chain: return follow_links(evaluate(step.operand), step.body);
    case Verb::resolved: {
      const Result value = evaluate(step.operand);
      return value.threw() ? value : Result::of(promises_.coerce(value.value, index));
    }
    case Verb::rejected: {
      const Index promise = promises_.make(index);
      promises_.settle(promise, index);
      return Result::of(promise);
    }
    case Verb::then:
    case Verb::catch_rejection:
    case Verb::finally:
      return attach(step.operand == none ? Result::of(promises_.coerce(none, index)) : evaluate(step.operand), index);
    case Verb::all:
    case Verb::all_settled:
    case Verb::race:
    case Verb::any: return combine(step, index);
    case Verb::fetch: {
      const Result response = embedder_.perform(step, index);
      return step.body == none ? response : attach(response, index);
    }
    default: return embedder_.perform(step, index);
  }
}

Result Machine::construct(const Step& step, Index index) {
  const Index promise = promises_.make(index);
  promises_.release(std::exchange(named_[step.other].deferred, promises_.retain(promise)));
  const Result result = invoke(index, step.body);
  if (result.threw() && !std::exchange(promises_[promise].locked, true)) promises_.settle(promise, result.value);
  return Result::of(promise);
}

Result Machine::settle_deferred(const Step& step, Index index) {
  // JavaScript looks up the function before it evaluates the argument, which may make a new promise of that name.
  const Index promise = promises_.retain(named_[step.name].deferred);
  Result result = step.verb == Verb::resolve ? evaluate(step.operand) : Result{};
  if (!result.threw()) {
    if (promise == none || std::exchange(promises_[promise].locked, true)) {
      promises_.release(result.value);
    } else {
      conclude(promise, step.verb == Verb::resolve ? result : Result::error(index), index);
    }
    result = promise == none ? Result::error(index | undefined_flag) : Result{};
  }
  promises_.release(promise);
  return result;
}

Result Machine::follow_links(Result head, Index first_link) {
  for (Index link = first_link; code_.steps[link].verb != Verb::end_function; ++link) {
    current_ = link;
    head = attach(head, link);
  }
  return head;
}

Result Machine::attach(Result source, Index link) {
  if (source.threw()) return source;
  if (source.value == none) return Result::error(link | undefined_flag);
  const Index derived = promises_.make(link);
  const Action action = code_.steps[link].verb == Verb::finally ? Action::finalize : Action::react;
  promises_.subscribe(source.value, callback_of(action, link, promises_.retain(derived)));
  promises_.release(source.value);
  return Result::of(derived);
}

Result Machine::combine(const Step& step, Index index) {
  const std::size_t base = operands_.size();
  Result result;
  for (Index item = step.body; code_.steps[item].verb != Verb::end_function && !result.threw(); ++item) {
    result = evaluate(item);
    if (!result.threw()) operands_.push_back(result.value);
  }
  if (!result.threw()) {
    result = Result::of(promises_.make(index));
    promises_[result.value].remaining = static_cast<std::uint32_t>(operands_.size() - base);
    for (std::size_t item = base; item < operands_.size(); ++item) {
      operands_[item] = promises_.coerce(operands_[item], index);
      promises_.subscribe(operands_[item], callback_of(Action::combine, index, promises_.retain(result.value)));
    }
    const bool empty = operands_.size() == base;
    if (empty && step.verb != Verb::race) promises_.settle(result.value, step.verb == Verb::any ? index : none);
  }
  for (; operands_.size() > base; operands_.pop_back()) promises_.release(operands_.back());
  return result;
}

void Machine::combine_one(Index index, Index target, Index reason) {
  const Verb verb = code_.steps[index].verb;
  Promise& combined = promises_[target];
  if (combined.settled) return;
  const bool decides = verb == Verb::race || verb == (reason == none ? Verb::any : Verb::all);
  if (decides) return promises_.settle(target, reason);
  if (--combined.remaining == 0) promises_.settle(target, verb == Verb::any ? index : none);
}

Result Machine::call_async(Index index) {
  const Index promise = promises_.make(index);
  conclude(promise, invoke(index, code_.steps[index].body, promise), index);
  return Result::of(promise);
}

void Machine::start_module() {
  const Index promise = promises_.make(Code::main);
  promises_.subscribe(promise, callback_of(Action::module_done, Code::main));
  conclude(promise, invoke(Code::main, code_.steps[Code::main].body, promise), Code::main);
  promises_.release(promise);
}

[[gnu::noinline]] Result Machine::await(const Step& step, Index index, Index async_promise) {
  const Result value = evaluate(step.operand);
  if (value.threw()) return value;
  Index awaited = value.value;
  // A continuation that would be the very next microtask begins here, without leaving its function.
  if (async_promise == resumed_ && promises_.microtasks().empty() && !run_.traced() &&
      (awaited == none ||
       (dialect_.await_takes_one_tick && promises_[awaited].settled && promises_[awaited].reason == none))) {
    promises_.release(awaited);
    run_.begin(run_.enqueue(callback_of(Action::resume, index), Queue::microtask, {}), Queue::microtask,
               dialect_.microtask_rule);
    begin_callback();
    return {};
  }
  if (awaited != none && !dialect_.await_takes_one_tick) {
    awaited = promises_.make(index);
    promises_.resolve(awaited, value.value, index);
  }
  const Callback continuation = callback_of(Action::resume, index, promises_.retain(async_promise));
  if (awaited == none) {
    promises_.enqueue(continuation);
  } else {
    promises_.subscribe(awaited, continuation);
  }
  std::size_t base = blocks_.size();
  while (blocks_[base - 1].kind != Block::Kind::entry) --base;
  promises_.save_blocks(async_promise, blocks_, base);
  promises_.release(awaited);
  return {Result::Kind::suspended};
}

void Machine::resume(Index index, Index promise, Index reason) {
  const Index owner = promises_[promise].origin;
  enter(owner);
  promises_.restore_blocks(promise, blocks_);
  const Result result = Result::error(reason);
  const Index next = reason == none ? index + 1 : unwind(result);
  resumed_ = promise;
  const Result ending = leave(next == none ? result : execute(next, promise));
  resumed_ = none;
  conclude(promise, ending, owner);
}

void Machine::conclude(Index promise, Result result, Index step) {
  if (result.threw()) promises_.settle(promise, result.value);
  if (result.kind == Result::Kind::returned) promises_.resolve(promise, result.value, step);
}

void Machine::run_promise_job(Callback callback, Index argument) {
  const Index index = step_of(callback);
  const Index target = callback.data;
  if (action_of(callback) == Action::react) return react(index, target, argument);
  if (action_of(callback) == Action::resume) return resume(index, target, argument);
  switch (action_of(callback)) {
    case Action::finalize: return finalize(index, target, argument);
    case Action::combine: return combine_one(index, target, argument);
    case Action::restore: return promises_.settle(target, argument != none ? argument : promises_[target].reason);
    case Action::adopt:
      promises_.subscribe(argument, callback_of(Action::forward, index, promises_.retain(target)));
      return promises_.release(argument);
    default: return promises_.settle(target, argument);
  }
}

void Machine::react(Index index, Index target, Index reason) {
  const Step& step = code_.steps[index];
  const bool body_fits = (step.verb == Verb::catch_rejection) == (reason != none);
  const Index handler = body_fits ? step.body : step.other;
  if (handler == none) return promises_.settle(target, reason);
  const Result result = body_fits ? run_body(index) : invoke(index, handler);
  if (target != none) return conclude(target, result, index);
  if (result.value == none) return;
  // The handler of a bare `then` has thrown or returned a promise, so its own promise is needed after all.
  const Index promise = promises_.make(index);
  conclude(promise, result, index);
  promises_.release(promise);
}

void Machine::finalize(Index index, Index target, Index reason) {
  const Result result = run_body(index);
  if (result.threw()) return promises_.settle(target, result.value);
  const Index finished = promises_.coerce(result.value, index);
  const Index restored = promises_.make(index);
  promises_[restored].reason = reason;
  promises_.subscribe(finished, callback_of(Action::restore, index, promises_.retain(restored)));
  promises_.release(finished);
  promises_.resolve(target, restored, index);
}

}  // namespace tickwise::scenario
