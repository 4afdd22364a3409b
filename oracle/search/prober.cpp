#include "oracle/search/prober.hpp"

#include <algorithm>

#include "oracle/search/replay.hpp"
#include "oracle/search/timekeeper.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {

using namespace std::chrono_literals;

/// Saves the usual run after each stretch of work that is worth sparing, such as the loading of a package.
class Prober::StageKeeper final : public Timekeeper {
 public:
  StageKeeper(Prober& prober, const Budget& budget) : Timekeeper(budget), prober_(prober) {}

  // How often the stages have to be made depends on what else the simulation has run.
  void computed(Duration /*effort*/) override {}

  void turning() override {
    constexpr std::size_t most_bytes = 64 * mebibyte;
    DepartingTimeline& timeline = prober_.timeline_;
    if (timeline.worked() < next_ || bytes_ > most_bytes || timeline.questions() > most_places) return;
    next_ = timeline.worked() + std::max<Duration>(least_work, timeline.worked() / 8);
    Stage& stage = prober_.stages_.emplace_back(Stage{timeline.questions()});
    prober_.simulation_.save(stage.checkpoint);
    stage.checkpoint.keep(timeline);
    bytes_ += stage.checkpoint.bytes();
  }

 private:
  static constexpr Duration least_work = 10ms;

  Prober& prober_;
  Duration next_ = prober_.timeline_.worked() + least_work;
  std::size_t bytes_ = 0;
};

Prober::Prober(Simulation& simulation, Goal goal, const Bounds& bounds)
    : simulation_(simulation),
      goal_(std::move(goal)),
      bounds_(bounds),
      timeline_(bounds, [this](const Place& place) { return decide_(place); }) {}

const SampleSpace& Prober::space(const Budget& budget) {
  const auto is_stale = [](const Stage& stage) { return !stage.checkpoint.is_usable(); };
  if (space_ && std::ranges::none_of(stages_, is_stale)) return *space_;
  std::vector<Place> places;
  decide_ = [&](const Place& place) {
    if (places.size() < most_places) places.push_back(place);
    return 0;
  };
  stages_.clear();
  StageKeeper keeper(*this, budget);
  const Outcome& usual = simulation_.run(timeline_, {.watcher = &keeper});
  if (space_) {
    std::erase_if(stages_, is_stale);
    return *space_;
  }
  for (const Place& place : places) questions_.emplace(place.name, place.question);
  if (cut_short(usual)) {
    places.clear();
    stages_.clear();
  }
  // A delay that outlasts the whole run does all that a longer one can, short of a server's own timeouts.
  return space_.emplace(places, bounds_.pause, std::min<Duration>(usual.time + Bounds::usual_pause, 4s));
}

std::optional<DepartedRun> Prober::judge(DepartingTimeline& timeline, bool resumes, const Budget& budget) {
  constexpr Duration effort_per_question = 1us;
  const std::uint64_t skipped = resumes ? timeline.questions() : 0;
  Timekeeper keeper(budget);
  try {
    const Outcome& outcome = simulation_.run(timeline, {.watcher = &keeper, .resumes = resumes});
    budget.note_effort(static_cast<std::int64_t>(timeline.questions() - skipped) * effort_per_question);
    const LagMeter& meter = timeline.meter();
    if (!meter.is_legal()) return std::nullopt;
    if (outcome.end == End::limit) limit_ = outcome.limit;
    if (outcome.end == End::starved) limit_ = starved_limit;
    if (cut_short(outcome) || !goal_.wants_whole(outcome) || goal_.is_left_open_by(outcome)) return std::nullopt;
    return DepartedRun{{.outcome = outcome,
                        .schedule = timeline.schedule(simulation_.host()),
                        .lag = meter.lag(),
                        .pause = meter.pause()},
                       timeline.departures()};
  } catch (const InputError&) {
    return std::nullopt;  // It has reached an API that is not modelled, or the end of a schedule.
  }
}

std::optional<DepartedRun> Prober::run_as(const DeparturePlan& plan, DepartingTimeline::Decider decide,
                                          const Budget& budget) {
  space(budget);
  std::uint64_t first = UINT64_MAX;
  for (const auto& [name, amount] : plan) {
    if (const auto usual = questions_.find(name); usual != questions_.end()) first = std::min(first, usual->second);
  }
  const auto later = std::ranges::upper_bound(stages_, first, {}, &Stage::questions);
  const bool resumes = later != stages_.begin() && std::prev(later)->checkpoint.is_usable();
  if (resumes) std::prev(later)->checkpoint.restore();
  decide_ = std::move(decide);
  return judge(timeline_, resumes, budget);
}

std::optional<DepartedRun> Prober::run(DepartingTimeline& timeline, const Budget& budget) {
  return judge(timeline, false, budget);
}

std::optional<DepartedRun> Prober::run(const DeparturePlan& plan, const Budget& budget) {
  return run_as(plan, by_plan(plan), budget);
}

std::vector<DepartedRun> Prober::sample(const DeparturePlan& plan, bool pauses, const Budget& budget) {
  const DepartingTimeline::Decider planned = by_plan(plan);
  std::vector<DepartedRun> wanted;
  bool has_chosen = false;
  for (const bool is_contrary : {false, true}) {
    if (is_contrary && (!has_chosen || limit_ || (goal_.wants_one() && !wanted.empty()))) break;
    const auto decide = [&, may_pause = pauses, late_until = Duration::min()](const Place& place) mutable {
      std::int64_t amount = planned(place);
      if (place.kind == Place::Kind::choice && place.usual <= late_until) {
        has_chosen = true;
        if (is_contrary) return place.most.value();
      }
      if (place.most && amount > *place.most) {
        const bool takes_pause = place.may_pause && std::exchange(may_pause, false);
        amount = std::min(amount, *place.most + (takes_pause ? bounds_.pause.count() : 0));
      }
      if (amount > 0 && place.is_about_time()) late_until = std::max(late_until, place.usual + Duration{amount} + 1ms);
      return amount;
    };
    std::optional<DepartedRun> run = run_as(plan, decide, budget);
    if (run && (pauses || !run->witness.pause)) wanted.push_back(std::move(*run));
  }
  return wanted;
}

}  // namespace tickwise
