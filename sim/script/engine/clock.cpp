#include "sim/script/engine/clock.hpp"

#include <algorithm>
#include <array>

#include "sim/script/engine/parts.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

constexpr std::uint64_t reads_per_microsecond = 8;

/// So many reads that the program acts on, with little else between them, are a spin whatever the code looks like.
constexpr std::uint64_t reads_of_a_spin = 1U << 17U;
constexpr Duration pause_between_bursts = 100us;

/// The usual cost of a stretch of work, which can end at any point of a turn, is less.
constexpr Duration longest_stretch = 500us;

constexpr Rule wall_clock_rule{"wall-clock", "A program can start at any point of a second on the wall clock.",
                               "Tickwise"};

constexpr Rule open_number_rule{"open-number", "A reading or a random number may have any value in its range.",
                                "Tickwise"};

/// More in one callback are a loop that waits, which could fork for ever.
constexpr int most_decisions = 1000;
/// How far the difference of two readings can be from that of the loop's clock: Node's counts whole milliseconds, and a
/// browser coarsens what it shows.
constexpr Duration blur = 999us;
/// Longer than any run.
constexpr double most_span_ms = 1e14;

/// The error of floating point can move the end of a wait by a microsecond.
Duration rounded_wait(std::int64_t microseconds) { return round_down(Duration{microseconds} + 5us, 10us); }

}  // namespace

Clock::Clock(EngineParts& parts)
    : LazySource({.least = to_milliseconds(1us), .most = 2 * to_milliseconds(max_virtual_time), .direction = 1}),
      parts_(parts) {}

Run& Clock::run() const { return parts_.engine.run(); }

void Clock::reset() {
  entries_.clear();
  floors_.clear();
  state_ = {};
  first_pending_ = 0;
  spinning_ = false;
}

Duration Clock::cost_of_read() {
  ++state_.burst_reads;
  if (!std::exchange(spinning_, false) && state_.burst_forced < reads_of_a_spin) {
    return state_.burst_reads % reads_per_microsecond == 0 ? 1us : 0us;
  }
  const Duration step = std::clamp<Duration>(state_.burst_cost / 8, 1us, state_.burst_cost < 1s ? 250us : 1ms);
  state_.burst_cost += step;
  return step;
}

void Clock::count_wait(Duration span) {
  if (span > max_virtual_time - state_.waited) run().stop_at_time_limit();
  state_.waited += span;
  state_.worked.reset();
}

void Clock::pass(Duration span) {
  count_wait(span);
  if (first_pending_ == 0) run().timeline().spend(Cost::exactly(span));
  state_.passed += span;
}

Value Clock::add_entry(Entry entry, TwSource& source) {
  state_.worked = run().timeline().worked();
  entry.passed = state_.passed;
  entry.callback = parts_.meter.callbacks();
  entries_.emplace_hint(entries_.end(), ++state_.count, std::move(entry));
  return Value::adopt(parts_.context, tw_new_leaf(parts_.context, &source, state_.count));
}

Value Clock::take_reading(std::string_view api) {
  if (parts_.builtins.is_loading()) return parts_.engine.value(to_milliseconds(1us));  // Later runs keep the module.
  if (std::exchange(state_.ends_wait, false)) return add_entry(last_reading(api), *this);
  Meter& meter = parts_.meter;
  const bool has_worked = state_.stretches != meter.stretches() && !spinning_ && state_.burst_forced < reads_of_a_spin;
  // With nothing between two reads there is nothing more to learn, which spares a search an unknown.
  const bool is_apart = state_.calls != meter.calls() || has_worked;
  if (is_apart) parts_.settle_readings();
  const Duration cost = cost_of_read();
  pass(cost);
  if (is_apart) {
    first_pending_ = state_.count + 1;
    state_.latest = {.base = first_pending_};
  } else {
    state_.latest.after += Cost::exactly(cost);
  }
  state_.latest.api = api;
  state_.calls = meter.calls();
  state_.stretches = meter.stretches();
  return add_entry(state_.latest, *this);
}

Value Clock::stamp(std::string_view api) { return add_entry(last_reading(api), stamps_); }

Clock::Entry Clock::last_reading(std::string_view api) {
  parts_.settle_readings();
  state_.calls.reset();
  Timeline& timeline = run().timeline();
  return {std::string{api}, timeline.last_reading(), state_.count + 1, timeline.unread()};
}

bool Clock::was_just_read(std::uint32_t id) const {
  return id == state_.count && entries_.at(id).callback == parts_.meter.callbacks() && state_.worked &&
         run().timeline().worked() - *state_.worked <= longest_stretch;
}

void Clock::give_pending(const Reading& reading, const Cost& after) {
  state_.latest.reading = reading;
  for (auto entry = entries_.lower_bound(std::exchange(first_pending_, 0)); entry != entries_.end(); ++entry) {
    entry->second.reading = reading;
    entry->second.after += after;
  }
}

void Clock::take_pending() {
  give_pending(run().timeline().take_reading(), {});
  run().timeline().spend(state_.latest.after);
}

void Clock::forget(std::uint32_t id) {
  entries_.erase(id);
  std::erase_if(floors_, [id](const Floor& floor) { return floor.start == id; });
}

void Clock::need_instant_of(const Entry& entry) const {
  if (entry.callback != parts_.meter.callbacks()) run().timeline().need(Detail::readings);
}

void Clock::observe(std::uint32_t id, Entry& entry) {
  Duration earliest = state_.last_shown + (entry.passed - state_.last_passed);
  if (std::exchange(state_.base, entry.base) != entry.base) {
    need_instant_of(entry);
    state_.base_shown = run().observe_clock(entry.api, entry.reading);
    if (!entry.reading.is_new) earliest += 1us;
  }
  const Duration observed = state_.base_shown + entry.after.nominal;
  state_.has_burst_ended = state_.has_burst_ended || observed > earliest + pause_between_bursts;
  std::erase_if(floors_, [&](const Floor& floor) {
    if (floor.start == 0 && floor.from <= id) earliest = std::max(earliest, floor.span);
    return floor.start == 0 && floor.from <= id;
  });
  entry.shown = state_.last_shown = std::max({earliest, observed, Duration{1}});
  state_.last_passed = entry.passed;
  state_.observed = id;
  for (Floor& floor : floors_) {
    if (floor.start == id) floor = {0, floor.from, *entry.shown + floor.span};
  }
  parts_.states.note(static_cast<std::uint64_t>(entry.shown->count()));
  parts_.states.pin();
}

double Clock::value_of(std::uint32_t id, TwLook look) {
  parts_.settle_readings();
  const Entry& wanted = entries_.at(id);
  if (!parts_.printed.takes_estimate(look, Printed::reading)) {
    while (!wanted.shown) {
      auto& [next, entry] = *entries_.upper_bound(state_.observed);
      observe(next, entry);
    }
  }
  if (look == TW_FORCE) ++state_.burst_forced;
  if (look == TW_FORCE && std::exchange(state_.has_burst_ended, false)) {
    state_.burst_reads = state_.burst_forced = 0;
    state_.burst_cost = {};
  }
  const Duration estimate = std::max(wanted.reading.shown + wanted.after.nominal, Duration{1});
  return to_milliseconds(wanted.shown.value_or(estimate) + state_.shift.value_or(0us));
}

bool Clock::decide(const TwSpanTest* test) {
  parts_.settle_readings();
  Timeline& timeline = run().timeline();
  if (state_.deciding_in != parts_.meter.callbacks()) state_.decisions = 0;
  state_.deciding_in = parts_.meter.callbacks();
  if (++state_.decisions > most_decisions) timeline.need(Detail::values);
  // One that only stands for the loop's last read may have been taken after a stall.
  if (test == nullptr || !entries_.at(test->later).reading.is_new || !entries_.at(test->earlier).reading.is_new) {
    return parts_.engine.shown(timeline.choose(2, open_number_rule)) == 1;
  }
  const Entry& later = entries_.at(test->later);
  const Entry& earlier = entries_.at(test->earlier);
  need_instant_of(later);
  need_instant_of(earlier);
  const auto span_of = [](double milliseconds) {
    return from_milliseconds(std::clamp(milliseconds, -most_span_ms, most_span_ms));
  };
  return parts_.engine.shown(timeline.test_span(
      later.reading.at, earlier.reading.at, span_of(test->holds_from) - (later.after.most - earlier.after.least) - blur,
      span_of(test->fails_until) - (later.after.least - earlier.after.most) + blur, open_number_rule));
}

void Clock::pass_wait(const TwWait& spun) {
  if (!spun.has_start) return pass(Duration{spun.usual});
  Cost cost{rounded_wait(spun.least), rounded_wait(spun.usual), rounded_wait(spun.most)};
  const Duration longest = cost.most;
  count_wait(longest);
  Timeline& timeline = run().timeline();
  const bool starts_here = first_pending_ != 0 && spun.start >= first_pending_;
  if (first_pending_ != 0) give_pending(timeline.last_reading(), timeline.unread());
  state_.calls.reset();
  state_.burst_reads = 0;
  state_.ends_wait = spun.is_read_again;
  if (starts_here) {
    state_.passed += Duration{spun.usual};
    return timeline.spend(cost);
  }
  const Entry& start = entries_.at(spun.start);
  need_instant_of(start);
  floors_.push_back({start.shown ? 0 : spun.start, state_.count + 1, start.shown.value_or(0us) + Duration{spun.usual}});
  // A start that has no read of its own may have come after a stall, which a sleep since then has not used up.
  const bool may_be_late = !start.reading.is_new && start.callback != parts_.meter.callbacks();
  const Window window{cost += start.after, may_be_late ? Window::Lateness::slack : Window::Lateness::none};
  timeline.spin_until(timeline.arrival(start.reading.at, window), longest);
}

// The usual run starts halfway, so that it has the wait that is to be expected.
void Clock::shift_within(Duration granule) {
  if (state_.observed != 0 || state_.shift) return;
  parts_.settle_readings();
  const std::array shifts{round_down(granule / 2, 1ms), Duration{}, round_down(granule - 1ms, 1ms)};
  state_.shift = shifts.at(parts_.engine.shown(run().timeline().choose(shifts.size(), wall_clock_rule)));
}

void Clock::fingerprint(Fingerprint& print) const {
  if (run().timeline().ignores(Detail::readings)) return;
  print.add(entries_.size());
  for (std::uint32_t rank = 0; const auto& [id, entry] : entries_) {
    entry.rank = ++rank;
    print.add_reading(entry.reading.at);
    print.add(entry.reading.is_new);
    print.add(entry.after.least);
    print.add(entry.after.most);
  }
}

}  // namespace tickwise
