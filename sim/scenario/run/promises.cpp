#include "sim/scenario/run/promises.hpp"

#include <utility>

#include "sim/scenario/vocabulary.hpp"

namespace tickwise::scenario {

void Promises::reset() {
  promises_.clear();
  reactions_.clear();
  blocks_.clear();
  microtasks_.clear();
  priority_ = Priority::user_visible;
}

Index Promises::coerce(Index value, Index origin) {
  return value != none ? value : promises_.add({.settled = true, .origin = origin});
}

void Promises::settle(Index promise, Index reason) {
  Promise& state = promises_[promise];
  state.settled = true;
  state.reason = reason;
  if (reason != none && !state.handled) return tracker_.rejected_without_handler(promise);
  for (Index link = std::exchange(state.first_reaction, none); link != none; link = reactions_[link].next) {
    push(reactions_[link].item, reason);
    reactions_.free(link);
  }
}

void Promises::resolve(Index promise, Index value, Index step) {
  if (value == none) return settle(promise, none);
  if (value != promise) return enqueue(callback_of(Action::adopt, step, retain(promise)), value);
  settle(promise, step | cycle_flag);
  release(value);
}

void Promises::subscribe(Index promise, Callback reaction) {
  Promise& state = promises_[promise];
  const bool was_handled = std::exchange(state.handled, true);
  if (state.settled) {
    const Index reason = state.reason;
    if (reason != none && !was_handled) tracker_.handled_after_rejection(promise);
    return enqueue(reaction, reason);
  }
  const Index link = reactions_.add({with_priority(reaction)});
  (state.first_reaction == none ? state.first_reaction : reactions_[state.last_reaction].next) = link;
  state.last_reaction = link;
}

/// A promise that can never settle takes a whole chain with it, so this works from a list and does not recurse.
void Promises::destroy(Index promise) {
  const auto let_go = [&](Index held) {
    if (held != none && --promises_[held].references == 0) dying_.push_back(held);
  };
  while (true) {
    for (Index link = promises_[promise].first_reaction; link != none; link = reactions_[link].next) {
      let_go(reactions_[link].item.data);
      reactions_.free(link);
    }
    for (Index link = promises_[promise].blocks; link != none; link = blocks_[link].next) {
      const Block block = blocks_[link].block();
      if (block.kind == Block::Kind::finally_return) let_go(static_cast<Index>(block.value));
      blocks_.free(link);
    }
    promises_.free(promise);
    if (dying_.empty()) return;
    promise = dying_.back();
    dying_.pop_back();
  }
}

std::string_view Promises::api_of(Callback callback) const {
  const Action action = action_of(callback);
  if (action == Action::adopt) return "resolve with a thenable";
  if (action == Action::forward) return "resolve";
  if (action == Action::host)
    return code_.steps[step_of(callback)].verb == Verb::mutate ? "notify observers" : "module";
  if (action == Action::module_done) return "module";
  const VerbEntry* entry = find_verb(code_.steps[step_of(callback)].verb);
  return entry == nullptr || entry->verb == Verb::fetch ? "then" : entry->key.name;
}

void add_block(Fingerprint& print, const Block& block) {
  print.add(block.kind);
  print.add(block.step);
  print.add(block.value);
}

void Promises::fingerprint(Fingerprint& print) const {
  print.add(priority_);
  print.add(microtasks_.size());
  for (const Microtask& microtask : microtasks_) {
    print.add(microtask.job);
    print.add(microtask.argument);
  }
  for (Index slot = 0; slot < promises_.extent(); ++slot) {
    const Promise& promise = promises_[slot];
    if (promise.references == 0) continue;
    print.add(Callback{slot, promise.reason});
    print.add(Callback{promise.remaining,
                       (promise.settled ? 1U : 0U) | (promise.handled ? 2U : 0U) | (promise.locked ? 4U : 0U)});
    for (Index link = promise.first_reaction; link != none; link = reactions_[link].next)
      print.add(reactions_[link].item);
    print.add(none);
    for (Index link = promise.blocks; link != none; link = blocks_[link].next) add_block(print, blocks_[link].block());
    print.add(none);
  }
}

}  // namespace tickwise::scenario
