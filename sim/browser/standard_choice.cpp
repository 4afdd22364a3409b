// The next task as the HTML standard has it: the oldest of any source that has one (8.1.7.3, step 2).

#include "sim/browser/page.hpp"

namespace tickwise::browser {
namespace {

/// How long a runnable task may be passed over.
constexpr Cost passed_over{{}, {}, std::chrono::hours{1}};

}  // namespace

Task Scheduler::choose_freely() {
  while (is_due(delayed_.next(), browser_rule::timer_due)) ready_.push(delayed_.pop());

  field_.size = 0;
  field_.add(Timed::input, next_input());
  field_.add(Timed::timer, page_.timers.next_wake(false));
  field_.add(Timed::arrival, arrivals_.next());
  field_.add(Timed::frame, page_.frames.next());

  // One contender is known to be runnable now: a queued task, or else what ended the wait.
  std::size_t runnable = field_.size;
  if (!ready_.empty()) {
    field_.add(Timed::queued, Contender{now_, ready_.front(ready_.best_lane())->job.id});
  } else if (!is_due(page_.idle.next(), browser_rule::idle_period)) {
    runnable = earliest(browser_rule::wake_up);
  } else if (const std::optional<std::size_t> winner = race_idle_period()) {
    runnable = *winner;
  } else {
    return take(Timed::idle);
  }

  // Any other can win only if it is due, and can always lose. So a search forks once for each real option.
  if (field_.size == 1) return take(field_.kinds.front());
  for (std::size_t index = 0; index < field_.size; ++index) {
    Instant& at = field_.sides[index].at;
    at = index == runnable ? now_ : page_.within(at, passed_over, Window::Lateness::none);
  }
  return take(field_.kinds[page_.timeline.first_of(field_.contenders(), Ties::open, browser_rule::task_source_choice)]);
}

/// The contender whose task was queued in time to prevent an idle period now, if there is one.
std::optional<std::size_t> Scheduler::race_idle_period() {
  if (field_.size == 0) return std::nullopt;
  Field queued = field_;
  for (std::size_t index = 0; index < queued.size; ++index) {
    if (queued.kinds[index] == Timed::timer) queued.sides[index].at = page_.within(queued.sides[index].at, {});
  }
  queued.add(Timed::idle, Contender{now_, page_.idle.first_job()});
  const std::size_t winner =
      page_.timeline.first_of(queued.contenders(), Ties::first_listed, browser_rule::idle_period);
  return winner < field_.size ? std::optional{winner} : std::nullopt;
}

Task Scheduler::choose_lane() {
  if (ready_.lines().size() == 1) return ready_.pop(ready_.best_lane());
  // The scheduler's lanes are one source, and offer only their best.
  std::vector<Lane> lanes;
  std::vector<Contender> fronts;
  for (const auto& [lane, tasks] : ready_.lines()) {
    if (is_scheduler_lane(lane) && !lanes.empty()) continue;
    lanes.push_back(lane);
    fronts.push_back({now_, tasks.front().job.id});
  }
  if (lanes.size() == 1) return ready_.pop(lanes.front());
  return ready_.pop(lanes[page_.timeline.first_of(fronts, Ties::open, browser_rule::task_source_choice)]);
}

}  // namespace tickwise::browser
