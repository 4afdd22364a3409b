#include "oracle/search/blame.hpp"

#include <algorithm>
#include <set>

#include "oracle/search/focus.hpp"
#include "oracle/search/races.hpp"
#include "oracle/search/replay.hpp"
#include "oracle/search/time/guided_timeline.hpp"
#include "oracle/search/timekeeper.hpp"

namespace tickwise {
namespace {

constexpr std::size_t most_events_blamed = 1'000'000;

/// Where a departure lies in a trace.
struct Mark {
  Departure departure;
  std::size_t event = 0;  ///< The one that tells of it.
  JobId job = 0;
  JobId rival = 0;
};

/// Traces the run of a plan, with its races, its system calls and its departures.
class PlanTracer final : private Tracer, private DepartingTimeline {
 public:
  PlanTracer(Simulation& simulation, const DeparturePlan& plan, const Bounds& bounds, const Budget& budget)
      : DepartingTimeline(bounds,
                          [this, planned = by_plan(plan)](const Place& place) { return mark(place, planned(place)); }) {
    Timekeeper keeper(budget);
    const Listeners listeners{this, &keeper};
    GuidedTimeline timeline(*this, bounds, listeners);
    simulation.run(timeline, listeners);
  }

  FileTrace run;
  std::vector<Mark> marks;

 private:
  void record(TraceEvent event) override {
    if (run.trace.size() == most_events_blamed) throw Timekeeper::Abandoned{};
    if (event.kind == TraceEvent::Kind::started) running_.push_back(event.job);
    if (event.kind == TraceEvent::Kind::finished && !running_.empty()) running_.pop_back();
    run.trace.add(event);
  }

  void accessed(const FileAccess& access) override {
    run.accesses.push_back({access, run.trace.size(), running_.empty() ? 0 : running_.back()});
  }

  std::int64_t mark(const Place& place, std::int64_t amount) {
    if (amount == 0) return 0;
    marks.push_back({{place, amount}, run.trace.size()});
    record(departure_event({place, amount}, elapsed()));
    return amount;
  }

  // A loop says whose an arrival is only when it asks what comes first.
  std::size_t first_of(std::span<const Contender> contenders, Ties ties, const Rule& rule) override {
    const std::size_t known = marks.size();
    const std::size_t first = DepartingTimeline::first_of(contenders, ties, rule);
    if (marks.size() > known) {
      marks.back().job = contenders[tied().front()].job;
      marks.back().rival = contenders[first].job;
    }
    for (Mark& mark : marks) {
      const auto& [place, amount] = mark.departure;
      if (place.kind != Place::Kind::arrival || mark.job != 0) continue;
      for (const Contender& contender : contenders) {
        if (mark.job == 0 && contender.at.offset == place.usual + Duration{amount}) mark.job = contender.job;
      }
    }
    return first;
  }

  std::vector<JobId> running_;
};

/// The job that is queued just after an event, or else just before it if `looks_back`, or 0.
JobId queued_beside(const Trace& trace, std::size_t event, bool looks_back) {
  const auto queued_at = [&](std::size_t index) {
    return index < trace.size() && trace[index].kind == TraceEvent::Kind::queued && is_task(trace[index].queue)
               ? trace[index].job
               : 0;
  };
  const JobId before = looks_back ? queued_at(event - 1) : 0;
  return before != 0 ? before : queued_at(event + 1);
}

/// What the thread is doing at an event, in terms of the nearest task that runs the user's code.
std::pair<DepartureNote::Moment, JobId> moment_at(const Trace& trace, std::size_t at, bool is_stall) {
  using Kind = TraceEvent::Kind;
  using enum DepartureNote::Moment;
  const std::vector<JobId> own = tasks_with_own_code(trace);
  const std::set<JobId> own_tasks{own.begin(), own.end()};
  const auto starts_own = [&](const Trace::Event& event) {
    return event.kind == Kind::started && own_tasks.contains(event.job);
  };
  JobId task = 0;
  int depth = 0;
  bool has_moved_on = false;
  for (std::size_t index = 0; index < at; ++index) {
    const Trace::Event& event = trace[index];
    depth += event.kind == Kind::started ? 1 : event.kind == Kind::finished ? -1 : 0;
    if (starts_own(event)) task = event.job;
    if (event.kind == Kind::slept || (event.kind == Kind::started && is_task(event.queue)))
      has_moved_on = !starts_own(event);
  }
  if (const JobId call = depth > 0 && is_stall ? queued_beside(trace, at, false) : 0) return {before_call, call};
  if (!has_moved_on) return {depth > 0 || !is_stall ? in_callback : after_callback, task};
  const auto next = std::find_if(trace.begin() + static_cast<std::ptrdiff_t>(at), trace.end(), starts_own);
  return next == trace.end() ? std::pair{after_callback, task} : std::pair{before_callback, next->job};
}

DepartureNote note_departure(const Trace& trace, const Origins& origins, Mark& mark) {
  const auto& [place, amount] = mark.departure;
  DepartureNote note{.kind = place.kind, .by = Duration{place.is_about_time() ? amount : 0}, .rule = place.rule};
  if (place.kind == Place::Kind::arrival) {
    if (mark.job == 0) mark.job = queued_beside(trace, mark.event, true);
  } else if (place.kind != Place::Kind::tie) {
    std::tie(note.moment, mark.job) = moment_at(trace, mark.event, note.by > Duration::zero());
  }
  if (mark.job != 0) note.job = origins.numbered_note(mark.job);
  if (mark.rival != 0) note.rival = origins.numbered_note(mark.rival);
  return note;
}

}  // namespace

std::optional<Cause> find_cause(Simulation& simulation, const Goal& goal, const SmallWitness& small,
                                const Bounds& bounds, const Budget& budget) {
  constexpr std::size_t most_departures_told = 100;
  const std::vector<Departure>& departures = small.run.departures;
  if (departures.empty() || departures.size() > most_departures_told) return std::nullopt;
  return unless_abandoned([&] {
    const Threshold threshold = find_threshold(simulation, goal, small.run, bounds, budget);
    PlanTracer told(simulation, plan_of(departures), bounds, budget);
    const Origins origins(told.run.trace);
    Cause cause{.is_minimal = small.is_minimal};
    std::set<JobId> involved;
    for (Mark& mark : told.marks) {
      cause.departures.push_back(note_departure(told.run.trace, origins, mark));
      involved.insert({mark.job, mark.rival});
    }
    const PlanTracer unwanted(simulation, threshold.unwanted, bounds, budget);
    const PlanTracer wanted(simulation, threshold.wanted, bounds, budget);
    if (std::optional<TracedOvertaking> found = find_overtaking(wanted.run, unwanted.run)) {
      cause.overtaking = std::move(found->overtaking);
      cause.rule = found->rule;
      const Origins nearest(wanted.run.trace);
      involved.insert({origins.job_like(nearest, found->ahead), origins.job_like(nearest, found->behind)});
    }
    cause.focus = std::make_shared<const Trace>(focus_on(told.run.trace, involved, output_of(unwanted.run.trace)));
    return cause;
  });
}

}  // namespace tickwise
