#include "sim/script/node/untimed_loop.hpp"

#include <algorithm>
#include <numeric>

#include "sim/core/text_hash.hpp"
#include "sim/core/untimed.hpp"
#include "sim/node/rules.hpp"
#include "sim/script/engine/state_names.hpp"
#include "sim/script/engine/tracker.hpp"

namespace tickwise {
namespace {

/// More rivals than this have thousands of states.
constexpr std::size_t widest_choice = 10;
/// Time rules out most orders of timers and immediates, so the search with time is the quicker one for those.
constexpr std::uint64_t most_choices_of_timers = 200;
/// A longer chain may be polling for what a contended step will do.
constexpr int longest_free_poll = 200;

bool is_timed(Queue queue) { return queue == Queue::timer || queue == Queue::immediate; }

}  // namespace

UntimedLoop::UntimedLoop(NodeLoop& node, Engine& engine) : node_(node), engine_(engine) {
  engine.on_reset(state_, [this] { state_ = {}; });
  engine.run().follow_jobs(*this);
  engine.tracker().turn_on(
      [this](TwNode count, const Value& resolve, const Value& values) { return defer_join(count, resolve, values); });
  engine.states().include([this](const HeapDigest& heap) {
    std::vector<const Past*> pasts;
    pasts.reserve(state_.contended.size());
    for (const Step& step : state_.contended) pasts.push_back(&step.past);
    return state_.races.digest(pasts, heap);
  });
}

// The kinds along a chain of free steps all differ, so that a race at its end leaves the rest free.
std::uint64_t UntimedLoop::kind_of_call(std::string_view api) const {
  Digest kind{kind_of_parent_, hash_of_text(api)};
  const auto add = [](void* digest, const TwFrame* frame) {
    static_cast<Digest*>(digest)->add(static_cast<unsigned>(frame->line), static_cast<unsigned>(frame->column));
    return true;
  };
  tw_visit_frames(engine_.context(), add, &kind);
  return kind.high;
}

void UntimedLoop::queued(const Job& job, Queue queue, std::string_view api) {
  if (api == "uncaughtException") throw NeedsTime{};  // Node then leaves ticks over for a later callback.
  if (is_timed(queue) || queue == Queue::io) children_.push_back({job, queue, {kind_of_call(api)}});
}

void UntimedLoop::cancelled(const Job& job) {
  const auto is_it = [&](const Step& step) { return step.job.id == job.id; };
  if (std::erase_if(children_, is_it) != 0) return;
  const auto take_from = [&](auto& steps) {
    const auto found = std::ranges::find_if(steps, is_it);
    if (found == steps.end()) return;
    cancelled_.push_back(std::move(*found));
    steps.erase(found);
  };
  take_from(state_.free);
  take_from(state_.contended);
}

// If another element could have been the last, what waits for them all is a step of its own, after each of them.
bool UntimedLoop::defer_join(TwNode count, const Value& resolve, const Value& values) {
  Past past = running_.past;
  if (!state_.races.follow_arrivals(count, past)) return false;
  const Callback callback = engine_.hold(resolve, {}, engine_.value(std::vector{values}));
  children_.push_back({engine_.run().enqueue(callback, Queue::microtask, {}),
                       Queue::microtask,
                       {kind_of_call("Promise.all")},
                       std::move(past)});
  return true;
}

bool UntimedLoop::keeps_alive(const Step& step) const {
  if (step.queue == Queue::timer) return node_.untimed_timers().is_referenced(step.job.id);
  return step.queue != Queue::immediate || node_.immediates().is_referenced(step.job.id);
}

bool UntimedLoop::is_alive() const {
  const auto keeps = [this](const Step& step) { return keeps_alive(step); };
  return std::ranges::any_of(state_.free, keeps) || std::ranges::any_of(state_.contended, keeps);
}

void UntimedLoop::line_up(bool shares_thread) {
  const std::uint64_t thread = running_.name.thread;
  for (std::uint64_t place = 0; Step & child : children_) {
    child.name.thread = shares_thread || children_.size() == 1 ? thread : mix(mix(thread) + place++);
    child.timers_before = running_.timers_before + (is_timed(running_.queue) ? 1 : 0);
    extend(child.past, running_.past);
    state_.free.push_back(std::move(child));
  }
  children_.clear();
}

void UntimedLoop::run() {
  children_.clear();
  running_ = {};
  kind_of_parent_ = 0;
  node_.start();
  engine_.tracker().begin_steps();
  line_up(false);
  run_to_exit();
}

void UntimedLoop::resume() {
  children_.clear();
  run_to_exit();
}

void UntimedLoop::run_to_exit() {
  has_learnt_ = false;
  try {
    do {
      run_until_dry();
      take({.queue = Queue::listener}, {}, true);
    } while (is_alive());
    node_.process().finish();
  } catch (const RunEnded&) {
    if (!has_learnt_) throw;
  }
  if (has_learnt_) throw StartOver{};
}

void UntimedLoop::run_until_dry() {
  do {
    while (!state_.free.empty()) take_free();
  } while (take_contended());
}

// One that does not keep the loop alive races with its end.
void UntimedLoop::take_free() {
  Step step = std::move(state_.free.front());
  state_.free.pop_front();
  if (contention_.is_contended(step.name) || !keeps_alive(step)) return state_.contended.push_back(std::move(step));
  if (step.timers_before > longest_free_poll && !state_.contended.empty()) throw NeedsTime{};
  if (state_.free.empty()) forget_common_past(step);
  take(std::move(step), {}, false);
}

// To finish with one group before the next adds up their states, where to take turns would multiply them.
std::vector<std::size_t> UntimedLoop::persistent_set() const {
  const std::vector<Step>& steps = state_.contended;
  std::vector<std::size_t> all(steps.size());
  std::iota(all.begin(), all.end(), 0);
  if (all.empty()) return all;
  const auto group_at = [&](std::size_t place) { return contention_.group_of(steps[place].name); };
  const std::uint64_t first = group_at(std::ranges::min(all, {}, group_at));
  std::vector<std::size_t> rivals = all;
  std::erase_if(rivals, [&](std::size_t place) { return group_at(place) != first; });
  return std::ranges::all_of(rivals, [&](std::size_t place) { return keeps_alive(steps[place]); }) ? rivals : all;
}

bool UntimedLoop::take_contended() {
  std::vector<Step>& steps = state_.contended;
  const std::vector<std::size_t> places = persistent_set();
  const std::size_t options = places.size() + (is_alive() ? 0 : 1);
  if (options > widest_choice) throw NeedsTime{};
  const bool has_timers = std::ranges::any_of(places, [&](std::size_t place) { return is_timed(steps[place].queue); });
  if (has_timers && ++choices_of_timers_ > most_choices_of_timers) throw NeedsTime{};
  std::size_t choice = 0;
  if (options > 1 && !has_learnt_) {
    Run& run = engine_.run();
    run.timeline().merge_point(0, *this);
    run.begin_turn();
    choice = run.timeline().choose(options, node_rule::io_timing);
  }
  if (choice == places.size()) return false;
  std::vector<JobId> beaten;
  for (const std::size_t place : places) {
    if (place != places[choice]) beaten.push_back(steps[place].job.id);
  }
  Step step = std::move(steps[places[choice]]);
  steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(places[choice]));
  take(std::move(step), beaten, true);
  return true;
}

void UntimedLoop::forget_common_past(const Step& next) {
  Past common = next.past;
  for (const Step& step : state_.contended) {
    Past past = step.past;
    past.resize(common.size());
    common &= past;
  }
  state_.races.forget(common, [&](const Footprint& footprint) { engine_.tracker().release(footprint); });
}

void UntimedLoop::call(const Step& step) {
  NodeProcess& process = node_.process();
  if (step.queue == Queue::listener) return process.emit_before_exit();
  if (step.queue == Queue::timer) {
    if (node_.untimed_timers().run(step.job.id) == Completion::threw) process.report_uncaught();
    process.drain();
    return;
  }
  const Job job = step.queue == Queue::io          ? node_.pool().take(step.job.id, {})
                  : step.queue == Queue::immediate ? node_.immediates().take(step.job.id)
                                                   : step.job;
  process.call_and_drain(job, step.queue, node_rule::pool);
}

// To cancel a step is to race with it, and to end the run is to cancel all.
void UntimedLoop::take(Step step, const std::vector<JobId>& beaten, bool is_chosen) {
  Tracker& tracker = engine_.tracker();
  const bool is_alone = state_.free.empty() && state_.contended.empty();
  const bool is_after_all = step.queue == Queue::listener;
  const auto is_beaten = [&](const Step& other) {
    return is_after_all || std::ranges::count(beaten, other.job.id) != 0;
  };
  running_ = std::move(step);
  if (is_after_all) running_.past = state_.races.all();
  kind_of_parent_ = is_chosen ? 0 : running_.name.kind;
  cancelled_.clear();
  const auto check = [&](const Footprint& footprint) {
    std::vector<StepName> rivals = state_.races.rivals(running_.past, footprint);
    for (const Step& other : cancelled_) {
      if (!is_beaten(other)) rivals.push_back(other.name);
    }
    learn(rivals);
  };

  tracker.begin_step();
  try {
    call(running_);
  } catch (const RunEnded&) {
    cancelled_.insert(cancelled_.end(), state_.free.begin(), state_.free.end());
    cancelled_.insert(cancelled_.end(), state_.contended.begin(), state_.contended.end());
    check(tracker.end_last_step());
    throw;
  }
  Footprint footprint = tracker.end_step();
  check(footprint);
  state_.races.add(running_.name, std::move(footprint), running_.past);
  for (Step& other : state_.contended) {
    if (is_beaten(other)) extend(other.past, running_.past);
  }
  if (is_chosen) forget_common_past(running_);
  line_up(is_chosen && !is_alone);
}

// Steps that are rivals already can still race, if one was queued by a step that was no rival of the other.
void UntimedLoop::learn(const std::vector<StepName>& rivals) {
  has_learnt_ |= engine_.tracker().has_missed_reads();
  for (const StepName& rival : rivals) has_learnt_ |= contention_.learn(rival, running_.name);
  if (has_learnt_ || rivals.empty()) return;
  if (!contention_.join_all()) throw NeedsTime{};
  has_learnt_ = true;
}

void UntimedLoop::fingerprint(Fingerprint& print) const {
  engine_.run().fingerprint(print);
  node_.process().fingerprint(print);
  print.add(state_.contended.size());
  for (const Step& step : state_.contended) {
    print.add(step.job);
    print.add(step.queue);
    print.add(keeps_alive(step));
  }
}

}  // namespace tickwise
