#include "sim/node/node_timers.hpp"

#include "sim/node/rules.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

constexpr Cost setting_a_timer{0us, 1us, 10us};

void fingerprint_timer(Fingerprint& print, const TimerLists::Timer& timer) {
  print.add(timer.job);
  print.note_awaited(timer.job.id);
  print.add_flags({timer.repeats, timer.referenced, timer.has_fired && !timer.repeats, timer.detached});
}

}  // namespace

void NodeTimers::reset() {
  store_.clear();
  agenda_.clear();
  open_lists_.clear();
  pass_time_.reset();
  not_before_.reset();
  visited_ = running_ = no_slot;
  referenced_ = 0;
}

std::uint32_t NodeTimers::make_timer(Callback callback, Duration delay, bool repeats) {
  // Copying a timer that was just built would stall the processor, so it is filled in where it is kept.
  static constexpr Timer blank;
  const std::uint32_t slot = store_.timers.add(blank);
  Timer& timer = store_.timers[slot];
  timer.delay = delay;
  timer.job.callback = callback;
  timer.repeats = repeats;
  if (repeats) context_.run.note_interval(callback);
  ++referenced_;
  context_.timeline().spend(setting_a_timer);
  return slot;
}

TimerId NodeTimers::revive(Callback callback, double delay) {
  const TimerId id = set(callback, delay, false, "refresh");
  store_.timers[id.slot].has_fired = true;
  return id;
}

void NodeTimers::queue_job(std::uint32_t slot, Instant due, std::string_view api) {
  Timer& timer = store_.timers[slot];
  timer.due = due;
  timer.job = context_.run.enqueue(timer.job.callback, Queue::timer, api, due);
}

void NodeTimers::retire(std::uint32_t slot) {
  Timer& timer = store_.timers[slot];
  if (std::exchange(timer.birth, 0) != 0 && timer.referenced) --referenced_;
  if (slot == running_) return;
  store_.timers.free(slot);
  context_.program.release(timer.job.callback);
}

void NodeTimers::clear(TimerId id) {
  if (!active(id)) return;
  const Timer& timer = store_.timers[id.slot];
  const std::uint32_t list = timer.list;
  if (list != no_slot) context_.run.cancel(timer.job);
  store_.unlink(id.slot);
  on_clear(timer, list);
  retire(id.slot);
}

void NodeTimers::set_ref(TimerId id, bool ref) {
  if (!active(id) || std::exchange(store_.timers[id.slot].referenced, ref) == ref) return;
  referenced_ = ref ? referenced_ + 1 : referenced_ - 1;
}

bool NodeTimers::refresh(TimerId id) {
  if (!active(id)) return false;
  if (store_.timers[id.slot].list != no_slot) context_.run.cancel(store_.timers[id.slot].job);
  context_.timeline().spend(setting_a_timer);
  insert(id.slot, read_clock(), "refresh");
  return true;
}

std::uint32_t NodeTimers::add_list(Duration delay, Instant expiry, JobId job) {
  static constexpr TimerLists::List blank;
  const std::uint32_t list = store_.lists.add(blank);
  store_.lists[list].delay = delay;
  agenda_.set(list, expiry, job);
  return list;
}

void NodeTimers::delete_list(std::uint32_t list) {
  store_.unindex(list);
  if (!open_lists_.empty()) open_lists_.erase(list);
  if (list == visited_) return;
  if (agenda_.contains(list)) agenda_.erase(list);
  store_.lists.free(list);
}

std::optional<Contender> NodeTimers::next_wake() {
  if (agenda_.empty()) return std::nullopt;
  Timeline& timeline = context_.timeline();
  const Agenda::Entry& first = agenda_.first(timeline, node_rule::timer_order);
  return Contender{not_before_ ? timeline.later_of(first.due(), *not_before_) : first.due(), first.job};
}

void NodeTimers::begin_timer(std::uint32_t slot) {
  store_.unlink(slot);
  running_ = slot;
  store_.timers[slot].has_fired = true;
  context_.merge_point(NodeContext::Place::timer);
}

Completion NodeTimers::call_timer(const Rule& rule) {
  const Job job = store_.timers[running_].job;  // The callback may move or requeue its timer.
  return context_.run.call(job, Queue::timer, rule);
}

bool NodeTimers::running_timer_repeats() const {
  return store_.timers[running_].repeats && store_.timers[running_].birth != 0;
}

void NodeTimers::end_timer() {
  const std::uint32_t slot = std::exchange(running_, no_slot);
  if (store_.timers[slot].list == no_slot) retire(slot);
}

void NodeTimers::fingerprint_list(Fingerprint& print, std::uint32_t list) const {
  print.add(store_.lists[list].delay);
  print.add(store_.lists[list].indexed);
  if (const auto open = open_lists_.find(list); open != open_lists_.end()) print.add(open->second);
  for (std::uint32_t slot = store_.lists[list].head; slot != no_slot; slot = store_.timers[slot].next) {
    fingerprint_timer(print, store_.timers[slot]);
    print.add(store_.timers[slot].due);
  }
  print.add(no_slot);
}

void NodeTimers::fingerprint(Fingerprint& print) const {
  for (const Agenda::Entry& entry : agenda_.in_sequence()) {
    if (entry.slot == visited_) continue;
    print.add(entry.due());
    fingerprint_list(print, entry.slot);
  }
  print.add(Duration{-1});
  print.add(not_before_);
  print.add(pass_time_);
  if (!pass_time_) return;
  print.add(last_read_);
  if (visited_ != no_slot) fingerprint_list(print, visited_);
  if (running_ != no_slot) fingerprint_timer(print, store_.timers[running_]);
}

void NodeTimers::fingerprint(Fingerprint& print, TimerId id) const {
  print.add(active(id));
  if (!active(id)) return;
  const Timer& timer = store_.timers[id.slot];
  print.add(timer.delay);
  fingerprint_timer(print, timer);
  std::size_t place = 0;  // 0 for the running timer.
  if (timer.list != no_slot) {
    for (std::uint32_t slot = id.slot; slot != no_slot; slot = store_.timers[slot].previous) ++place;
  }
  print.add(place);
}

}  // namespace tickwise
