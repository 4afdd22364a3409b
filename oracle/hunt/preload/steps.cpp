#include "oracle/hunt/preload/steps.hpp"

#include <algorithm>

#include "oracle/hunt/preload/idle.hpp"
#include "oracle/hunt/preload/outside.hpp"
#include "oracle/hunt/preload/pool.hpp"
#include "oracle/hunt/preload/run_files.hpp"
#include "oracle/hunt/preload/turns.hpp"

namespace tickwise::preload {
namespace {

constexpr std::uint64_t checks_in_step = 8;
constexpr std::uint64_t most_reads_to_delay = 4;
constexpr std::uint64_t most_points_to_survey = 2000;
constexpr Nanos least_sum = 5ms;
constexpr Nanos time_slice = 1ms;

/// The plan's computation up to here in a replay, and otherwise what has been measured, which is recorded.
Nanos computation_due(Actor& actor, StepKind kind) {
  Scope& scope = actor.scope;
  const std::uint64_t place = scope.steps * checks_in_step + std::min(scope.checks++, checks_in_step - 1);
  if (scope.is_replayed) {
    std::chrono::microseconds span{};
    for (auto& left = scope.computations; !left.empty() && left.front().index <= place; left = left.subspan(1))
      span += std::chrono::microseconds{left.front().microseconds};
    return span;
  }
  // The sums grow, so that a plan stays short.
  const auto [owed, latest] = actor.meter.read();
  const bool takes_sum = kind.takes_sum && owed >= least_sum * (1 + scope.measurements / 16);
  if (!takes_sum && std::min(owed, latest) < kind.precision) return {};
  const Nanos span = std::chrono::ceil<std::chrono::microseconds>(takes_sum ? owed : std::min(owed, latest));
  actor.meter.pay(span);
  ++scope.measurements;
  record_measured(scope.id, EntryKind::computation, place, span);
  return span;
}

}  // namespace

void check_computation(Actor& actor, StepKind kind) {
  Clock& clock = actor.clock;
  const bool has_passed = clock.at_real_speed;
  await_turn(actor);
  if (has_passed && !actor.scope.is_replayed) {
    actor.meter.read();
    actor.meter.clear();
  }
  const Nanos span = computation_due(actor, kind);
  if (span == 0ns || has_passed) return;
  if (is_alone(actor) && actor.jobs.empty()) return clock.advance_to(clock.time.load() + span);
  stall(actor, span);
}

void take_step(Actor& actor, StepKind kind) {
  Clock& clock = actor.clock;
  ++actor.scope.steps;
  actor.scope.checks = 0;
  check_computation(actor, kind);
  clock.advance_to(clock.time.load() + kind.cost);
  actor.meter.pay(kind.cost);
  // A thread that waits in a busy loop holds up neither the pool nor the other threads.
  if (clock.time.load() - actor.turn_began < time_slice) return;
  actor.turn_began = clock.time;
  if (is_alone(actor) && actor.jobs.empty()) return;
  clock.idle_turns = 0;
  run_due_jobs(actor);
  pass_turn(actor);
  actor.meter.skip();
}

bool can_delay_clock_read(const Actor& actor) { return actor.reads_in_callback < most_reads_to_delay; }

void step_to_clock_read(Actor& actor, StepKind kind, bool is_internal) {
  take_step(actor, kind);
  if (!can_delay_clock_read(actor)) return;
  ++actor.reads_in_callback;
  const Nanos now = actor.clock.now();
  if (const Nanos delay = pass_point(actor, {EntryKind::clock_read, now, now, is_internal}); delay > 0ns)
    stall(actor, delay);
}

void step_to_file_call(Actor& actor) {
  if (actor.jobs.empty() || actor.file_calls_in_callback++ >= most_reads_to_delay) return;
  check_computation(actor, file_step);
  const Nanos now = actor.clock.now();
  if (const Nanos delay = pass_point(actor, {EntryKind::file_call, now, now}); delay > 0ns) stall(actor, delay);
}

Nanos pass_point(Actor& actor, const Point& point) {
  const ScopeId scope = actor.scope.id;
  if (scope == no_scope) return {};
  const std::uint64_t index = actor.scope.points[static_cast<std::size_t>(point.kind)]++;
  if (actor.surveys && !point.is_internal && index < most_points_to_survey) {
    record_numbers("point", {scope, static_cast<int>(point.kind), static_cast<std::int64_t>(index), point.since / 1us,
                             point.due / 1us});
  }
  const Nanos delay = planned(scope, point.kind, index);
  if (delay > 0ns) actor.clock.delayed = actor.clock.delayed.load() + delay;
  if (delay > 0ns && actor.name_delay) actor.name_delay({scope, point.kind, index}, point.socket);
  return delay;
}

void enter_scope(Actor& actor, ScopeId id) {
  Clock& clock = actor.clock;
  const bool is_first = actor.scope.id == no_scope && actor.scope.steps == 0;
  if (!is_first) check_computation(actor);
  actor.scope = {.id = id,
                 .is_replayed = !planned(id, EntryKind::replayed).empty(),
                 .computations = planned(id, EntryKind::computation)};
  actor.reads_in_callback = actor.file_calls_in_callback = 0;
  const bool sets_clock = !is_first || actor.seat.thread == clock.opener_thread;
  if (!sets_clock) return;
  clock.patience = planned(id, EntryKind::patient, 0);
  if (id == no_scope) return;

  if (clock.at_real_speed && is_alone(actor) && !awaits_outside(actor, -1)) clock.stop_following_real_time();
  clock.advance_to(std::chrono::ceil<std::chrono::milliseconds>(clock.now()));
  clock.wall_offset = std::chrono::ceil<std::chrono::milliseconds>(clock.wall_offset.load());
  if (!planned(id, EntryKind::wall_phase).empty()) {
    const Nanos shift = (planned(id, EntryKind::wall_phase, 0) + 1s - clock.wall() % 1s) % 1s;
    clock.wall_offset = clock.wall_offset.load() + std::chrono::round<std::chrono::milliseconds>(shift);
  }
  record_measured(id, EntryKind::wall_phase, 0, clock.wall() % 1s);
  if (!planned(id, EntryKind::timer_early).empty()) {
    // A timer is early by the part of a millisecond in which it was set. `Date` shows that if it ticks just after the
    // loop.
    clock.advance_to(clock.now() + 500us);
    clock.wall_offset = clock.wall_offset.load() - 50us;
  }
  actor.turn_began = clock.time;
  actor.meter.clear();
  actor.meter.skip();
}

}  // namespace tickwise::preload
