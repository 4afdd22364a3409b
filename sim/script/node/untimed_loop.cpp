#include "sim/script/node/untimed_loop.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "sim/core/text_hash.hpp"
#include "sim/core/untimed.hpp"
#include "sim/node/rules.hpp"
#include "sim/script/engine/state_names.hpp"
#include "sim/script/engine/tracker.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

/// More rivals than this have thousands of states.
constexpr std::size_t widest_choice = 10;
/// Time rules out most orders of timers and immediates, so the search with time is the quicker one for those.
constexpr std::uint64_t most_choices_of_timers = 400;
/// A longer chain may be polling for what a contended step will do.
constexpr int longest_free_poll = 200;

/// A run that has to start over goes on for as long again, and this many steps, to learn what else it can.
constexpr std::size_t least_steps_after_lesson = 100;
/// A timer that does less than this, and than that part of its period, may stutter.
constexpr Duration most_stuttering_work = 1ms;
constexpr int most_stuttering_part = 1000;

bool is_timed(Queue queue) { return queue == Queue::timer || queue == Queue::immediate; }

}  // namespace

UntimedLoop::UntimedLoop(NodeLoop& node, Engine& engine) : node_(node), engine_(engine) {
  engine.on_reset(state_, [this] { state_ = {}; });
  engine.run().follow_jobs(*this);
  engine.tracker().turn_on(
      [this](TwNode count, const Value& resolve, const Value& values) { return defer_join(count, resolve, values); });
  engine.states().include([this](const HeapDigest& heap) {
    std::vector<const Past*> pasts;
    for (const std::vector<Step>* steps : {&state_.contended, &state_.blocked}) {
      for (const Step& step : *steps) pasts.push_back(&step.past);
    }
    RaceDetector::Summary summary = state_.races.summary(pasts, heap);
    marks_ = std::move(summary.marks);
    return summary.exact;
  });
}

std::uint64_t UntimedLoop::kind_of_call(std::string_view api) const {
  Digest kind{0, hash_of_text(api)};
  const auto add = [](void* digest, const TwFrame* frame) {
    static_cast<Digest*>(digest)->add(static_cast<unsigned>(frame->line), static_cast<unsigned>(frame->column));
    return true;
  };
  tw_visit_frames(engine_.context(), add, &kind);
  return kind.high;
}

void UntimedLoop::queued(const Job& job, Queue queue, std::string_view api) {
  if (api == "uncaughtException") throw NeedsTime{};  // Node then leaves ticks over for a later callback.
  const bool is_step = is_timed(queue) || queue == Queue::io || queue == Queue::pending || queue == Queue::close;
  if (is_step) children_.push_back({job, queue, {kind_of_call(api)}});
}

void UntimedLoop::cancelled(const Job& job) {
  const auto is_it = [&](const Step& step) { return step.job.id == job.id; };
  if (std::erase_if(children_, is_it) != 0 || state_.dormant.cancel(job.id, running_.job.id)) return;
  if (std::optional<Step> step = state_.cancel(job.id)) cancelled_.push_back(std::move(*step));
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

bool UntimedLoop::is_alive() const {
  const auto keeps = [this](const Step& step) { return keeps_alive(step); };
  return node_.handles().held() != 0 || std::ranges::any_of(state_.free, keeps) ||
         std::ranges::any_of(state_.contended, keeps) || std::ranges::any_of(state_.dormant.steps(), keeps);
}

// A socket's events are one thread, whoever causes them, but each of a listener's is the start of another. Otherwise
// the kinds along a chain of free steps all differ, so that a race at its end leaves the rest free.
void UntimedLoop::line_up(bool shares_thread) {
  order_by_phases(node_, children_, running_.queue);
  const auto socket_of = [this](const Step& step) {
    return step.socket && !node_.sockets().is_listener(*step.socket) ? step.socket : std::nullopt;
  };
  shares_thread |= std::ranges::count_if(children_, [&](const Step& child) { return !socket_of(child); }) == 1;
  for (Step& child : children_) child.wait = horizon_.bounds ? longest_wait(node_, child, *horizon_.bounds) : 0us;
  const auto event =
      std::ranges::find_if(children_, [](const Step& child) { return child.socket && child.after == 0; });
  const std::optional<Step> guard = event == children_.end() ? std::nullopt : std::optional{*event};
  const std::uint64_t thread = running_.name.thread;
  for (std::uint64_t place = 0; Step & child : std::exchange(children_, {})) {
    const std::optional<SocketId> socket = socket_of(child);
    child.name.thread = socket ? mix(*socket) : shares_thread ? thread : mix(mix(thread) + place++);
    if (!socket) child.name.kind += mix(kind_of_parent_);
    child.timers_before = running_.timers_before + (is_timed(running_.queue) ? 1 : 0);
    extend(child.past, running_.past);
    const Duration delay = child.queue == Queue::timer ? node_.untimed_timers().least_delay(child.job.id) : 0us;
    if (!state_.dormant.add(child, delay, guard ? &*guard : nullptr, horizon_, engine_.run().timeline())) {
      state_.add(std::move(child));
    }
  }
  state_.release(running_);
  wake(state_.dormant.end_guard(running_.job.id, horizon_), running_.past);
  for (const Step& step : cancelled_) wake(state_.dormant.end_guard(step.job.id, horizon_), running_.past);
}

void UntimedLoop::wake(std::vector<Step> timers, const Past& past) {
  for (Step& timer : timers) {
    timer.past = past;
    state_.add(std::move(timer));
  }
}

void UntimedLoop::run() {
  children_.clear();
  cancelled_.clear();
  visits_ = {};
  is_resuming_ = false;
  running_ = {.queue = Queue::script};
  kind_of_parent_ = 0;
  node_.start();
  engine_.tracker().begin_steps();
  node_.sockets().lower_flags(0);
  line_up(false);
  pass_time(most_work(), true);
  wake(state_.dormant.pass_barrier(horizon_), {});
  run_to_exit();
}

void UntimedLoop::resume() {
  is_resuming_ = true;
  children_.clear();
  run_to_exit();
}

void UntimedLoop::run_to_exit() {
  learns_until_ = 0;
  try {
    do {
      run_until_dry();
      take({.queue = Queue::listener}, {}, true);
    } while (is_alive());
    node_.process().finish();
  } catch (const RunEnded&) {
    if (!has_learnt()) throw;
  }
  if (has_learnt()) throw StartOver{};
}

void UntimedLoop::run_until_dry() {
  do {
    while (!state_.free.empty()) take_free();
  } while (take_contended());
}

// One that does not keep the loop alive races with its end. While only such steps are beside a dormant timer, to try
// them at each step makes barriers.
bool UntimedLoop::must_wait(const Step& step) const {
  if (contention_.is_contended(step.name) || !keeps_alive(step)) return true;
  const auto keeps = [this](const Step& other) { return keeps_alive(other); };
  return state_.free.empty() && !state_.dormant.empty() && !state_.contended.empty() &&
         std::ranges::none_of(state_.contended, keeps);
}

void UntimedLoop::take_free() {
  Step step = std::move(state_.free.front());
  state_.free.pop_front();
  if (must_wait(step)) return state_.contend(std::move(step));
  if (step.timers_before > longest_free_poll && !state_.contended.empty()) throw NeedsTime{};
  if (state_.free.empty()) forget_common_past(step);
  take(std::move(step), {}, false);
}

// To finish with one group before the next adds up their states, where to take turns would multiply them. A step that
// is blocked brings in the group of the one ahead of it.
std::vector<std::size_t> UntimedLoop::persistent_set() const {
  const std::vector<Step>& steps = state_.contended;
  std::vector<std::size_t> all(steps.size());
  std::iota(all.begin(), all.end(), 0);
  if (all.empty()) return all;
  const auto group_at = [&](std::size_t place) { return contention_.group_of(steps[place].name); };
  std::vector groups{group_at(std::ranges::min(all, {}, group_at))};
  for (std::size_t next = 0; next < groups.size(); ++next) {
    for (const Step& step : state_.blocked) {
      if (contention_.group_of(step.name) != groups[next]) continue;
      const Contention::Group ahead = contention_.group_of(state_.first_in_line(step).name);
      if (std::ranges::count(groups, ahead) == 0) groups.push_back(ahead);
    }
  }
  std::vector<std::size_t> rivals = all;
  std::erase_if(rivals, [&](std::size_t place) { return std::ranges::count(groups, group_at(place)) == 0; });
  const auto is_idle = [&](std::size_t place) { return !keeps_alive(steps[place]); };
  const bool makes_barrier = !state_.dormant.empty() && std::ranges::count_if(all, std::not_fn(is_idle)) == 1;
  if (std::ranges::none_of(rivals, is_idle) && !makes_barrier) return rivals;
  // Their paths are often short, and the last choice needs no checkpoint.
  std::stable_partition(all.begin(), all.end(), is_idle);
  return all;
}

void UntimedLoop::visit() {
  Fingerprint print;
  fingerprint(print);
  marks_.clear();
  Digest state = print.digest();
  add_text(state, engine_.run().outcome().output.view());
  if (std::ranges::count(state_.path, state) != 0) throw NeedsTime{};  // Only time can tell whether a cycle ends.
  state_.path.push_back(state);
  if (!visits_.add(state, print.instants(), std::move(marks_))) throw Searched{};
}

bool UntimedLoop::take_contended() {
  std::vector<Step>& steps = state_.contended;
  const bool alive = is_alive();
  const auto comes_too_late = [&](const Step& step) { return step.needs_turn && state_.races.follows_all(step.past); };
  if (!alive && std::ranges::all_of(steps, comes_too_late)) return false;
  const std::vector<std::size_t> places = persistent_set();
  const auto is_awaited = [&](std::size_t place) { return keeps_alive(steps[place]); };
  const bool may_sleep = alive && !state_.dormant.empty() && std::ranges::none_of(places, is_awaited);
  const std::size_t options = places.size() + (!alive || may_sleep ? 1 : 0);
  if (options == 0 || options > widest_choice) throw NeedsTime{};
  std::size_t choice = options - 1;
  if (options > 1 && !has_learnt()) {
    Run& run = engine_.run();
    if (!std::exchange(is_resuming_, false)) visit();
    run.begin_turn();
    choice = run.timeline().choose(options, node_rule::io_timing);
  }
  if (choice == places.size() && !alive) return false;
  choice == places.size() ? sleep() : take_chosen(places, choice);
  return true;
}

void UntimedLoop::take_chosen(std::span<const std::size_t> places, std::size_t choice) {
  std::vector<Step>& steps = state_.contended;
  std::vector<JobId> beaten;
  for (const std::size_t place : places) {
    if (place != places[choice]) beaten.push_back(steps[place].job.id);
  }
  Step step = std::move(steps[places[choice]]);
  steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(places[choice]));
  take(std::move(step), beaten, true);
}

void UntimedLoop::sleep() {
  for (Step& step : state_.contended) step.past = state_.races.all();
  wake(state_.dormant.sleep(horizon_), state_.races.all());
}

void UntimedLoop::forget_common_past(const Step& next) {
  const Past common = state_.common_past(next.past);
  state_.races.forget(common, [&](const Footprint& footprint) { engine_.tracker().release(footprint); });
  const auto keeps = [this](const Step& step) { return keeps_alive(step); };
  const bool is_quiet = state_.free.size() <= 1 && std::ranges::none_of(state_.contended, keeps);
  if (!horizon_.bounds || !(is_quiet || state_.dormant.wants_barrier()) || !state_.races.follows_all(common)) return;
  wake(state_.dormant.pass_barrier(horizon_), state_.races.all());
}

// Any run in which such an interval ticks is the same without that tick.
bool UntimedLoop::stutters(const Footprint& footprint, Duration work) const {
  if (running_.queue != Queue::timer || children_.size() != 1 || !cancelled_.empty() ||
      !node_.untimed_timers().repeated(children_.front().job.id)) {
    return false;
  }
  const Duration period = node_.untimed_timers().least_delay(children_.front().job.id);
  return (!horizon_.bounds || work <= std::min(most_stuttering_work, period / most_stuttering_part)) &&
         std::ranges::all_of(footprint, [](const Use& use) { return use.access == Access::read; });
}

// Time alone ends such a run, unless a step or a sleep is another choice.
void UntimedLoop::skip_stutter() const {
  const auto keeps = [this](const Step& step) { return keeps_alive(step); };
  if (node_.handles().held() != 0 && state_.dormant.empty() && std::ranges::none_of(state_.contended, keeps)) {
    throw NeedsTime{};
  }
  if (has_learnt()) throw StartOver{};
  throw Searched{};
}

// The sleep before a step that nothing waits for is no longer than that for any other, but for one that may stutter.
void UntimedLoop::pass_time(Duration work, bool is_awaited) {
  Duration wait = running_.wait;
  if (!is_awaited) {
    for (const Step& other : state_.contended) wait = keeps_alive(other) ? std::min(wait, other.wait) : wait;
  }
  state_.dormant.pass(work, wait, horizon_);
}

// To cancel a step is to race with it, and to end the run is to cancel all.
void UntimedLoop::take(Step step, const std::vector<JobId>& beaten, bool is_chosen) {
  Tracker& tracker = engine_.tracker();
  const bool is_alone = state_.free.empty() && state_.contended.empty();
  const bool is_after_all = step.queue == Queue::listener;
  const bool is_awaited = keeps_alive(step);
  const auto is_beaten = [&](const Step& other) {
    return is_after_all || std::ranges::count(beaten, other.job.id) != 0;
  };
  running_ = std::move(step);
  if (is_after_all) running_.past = state_.races.all();
  kind_of_parent_ = is_chosen ? 0 : running_.name.kind;
  cancelled_.clear();
  const auto check = [&](const Footprint& footprint) {
    if (state_.races.may_miss_reads(running_.past, tracker.variables_needed())) go_on_learning();
    std::vector<StepName> rivals = state_.races.rivals(running_.past, footprint);
    for (const Step& other : cancelled_) {
      const Step& first = state_.first_in_line(other, cancelled_);
      if (first.after == 0 && !is_beaten(first)) rivals.push_back(first.name);
    }
    learn(rivals);
  };

  const JobId last_job = engine_.run().last_job();
  const std::size_t variables = tracker.variables();
  engine_.run().timeline().sleep_until({});
  tracker.begin_step();
  try {
    call(node_, running_, children_);
  } catch (const RunEnded&) {
    cancelled_.insert(cancelled_.end(), state_.free.begin(), state_.free.end());
    cancelled_.insert(cancelled_.end(), state_.contended.begin(), state_.contended.end());
    check(tracker.end_last_step());
    pass_time(most_work(), is_awaited);
    throw;
  }
  Footprint footprint = tracker.end_step();
  check(footprint);
  if (!is_awaited && stutters(footprint, most_work())) skip_stutter();
  if (has_learnt() && state_.races.count() > learns_until_) throw StartOver{};
  if (is_chosen && is_timed(running_.queue) && ++choices_of_timers_ > most_choices_of_timers) throw NeedsTime{};
  pass_time(most_work(), is_awaited);
  node_.sockets().lower_flags(last_job);
  state_.races.add(running_.name, std::move(footprint), variables, running_.past);
  for (Step& other : state_.contended) {
    if (!is_beaten(other)) continue;
    extend(other.past, running_.past);
    other.needs_turn = false;
  }
  line_up(is_chosen && !is_alone);
  if (is_chosen) forget_common_past(running_);
}

void UntimedLoop::go_on_learning() { learns_until_ = 2 * state_.races.count() + least_steps_after_lesson; }

// Steps that are rivals already can still race, if one was queued by a step that was no rival of the other.
void UntimedLoop::learn(const std::vector<StepName>& rivals) {
  for (const StepName& rival : rivals) {
    if (contention_.learn(rival, running_.name)) go_on_learning();
  }
  if (has_learnt() || rivals.empty()) return;
  if (!contention_.rearrange(rivals.front())) throw NeedsTime{};
  go_on_learning();
}

void UntimedLoop::fingerprint(Fingerprint& print) const {
  engine_.run().fingerprint(print);
  node_.process().fingerprint(print);
  node_.handles().fingerprint(print);
  node_.sockets().fingerprint_flags(print);
  state_.dormant.fingerprint(print);
  const auto add_all = [&](const auto& steps) {
    print.add(steps.size());
    for (const Step& step : steps) {
      print.add(step.job);
      print.add(step.queue);
      print.add(step.wait);
      print.add_flags({keeps_alive(step), step.needs_turn});
      if (const Step* before = state_.before(step)) print.add(before->job);
    }
  };
  add_all(state_.contended);
  add_all(state_.blocked);
  add_all(state_.dormant.steps());
}

}  // namespace tickwise
