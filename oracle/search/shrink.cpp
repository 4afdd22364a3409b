#include "oracle/search/shrink.hpp"

#include <algorithm>

#include "oracle/delays/shrink.hpp"
#include "oracle/search/replay.hpp"
#include "oracle/search/time/schedule_timeline.hpp"
#include "oracle/search/timekeeper.hpp"
#include "oracle/search/witness.hpp"

namespace tickwise {
namespace {

constexpr std::int64_t millisecond_us = 1000;
constexpr std::uint64_t most_shrinking_runs = 512;
constexpr std::size_t few_departures = 16;
constexpr std::uint64_t most_single_delays = 64;

/// Departs as far as it takes to keep to a schedule whose base is the earliest run.
class Follower final : public DepartingTimeline {
 public:
  Follower(const Schedule& schedule, const Bounds& bounds)
      : DepartingTimeline(bounds, [this](const Place& place) { return amount_at(place); }), guide_(schedule) {}

  void start(Duration tick) override {
    DepartingTimeline::start(tick);
    guide_.start(tick);
  }
  Instant read() override { return lead_read(), DepartingTimeline::read(); }
  Instant moment() override { return lead_read(), DepartingTimeline::moment(); }
  Reading take_reading() override {
    guide_.spend(unread());
    target_ = guide_.take_reading().at.offset.count();
    return DepartingTimeline::take_reading();
  }
  Duration observe(const Reading& reading) override { return guide_.observe(reading), reading.shown; }
  Instant arrival(Instant cause, const Window& window) override {
    target_ = guide_.arrival(in_ticks(cause), window).offset.count();
    return DepartingTimeline::arrival(cause, window);
  }
  void sleep_until(Instant wake) override { lead_sleep(wake), DepartingTimeline::sleep_until(wake); }
  void spin_until(Instant wake, Duration longest) override {
    lead_sleep(wake), DepartingTimeline::spin_until(wake, longest);
  }
  std::size_t first_of(std::span<const Contender> contenders, Ties ties, const Rule& rule) override {
    std::vector<Contender> rounded{contenders.begin(), contenders.end()};
    for (Contender& contender : rounded) contender.at = in_ticks(contender.at);
    target_ = static_cast<std::int64_t>(guide_.first_of(rounded, ties, rule));
    return DepartingTimeline::first_of(contenders, ties, rule);
  }
  std::size_t choose(std::size_t count, const Rule& rule) override {
    target_ = static_cast<std::int64_t>(guide_.choose(count, rule));
    return DepartingTimeline::choose(count, rule);
  }
  std::uint64_t random_seed() override {
    target_ = static_cast<std::int64_t>(guide_.random_seed());
    return DepartingTimeline::random_seed();
  }

 private:
  [[nodiscard]] Instant in_ticks(Instant instant) const { return {0, round_down(instant.offset, tick())}; }

  void lead_read() {
    guide_.spend(unread());
    target_ = guide_.read().offset.count();
  }
  void lead_sleep(Instant wake) {
    guide_.spend(unread());
    guide_.sleep_until(in_ticks(wake));
    target_ = 0;
  }

  [[nodiscard]] std::int64_t amount_at(const Place& place) const {
    if (place.is_about_time()) return target_ - place.usual.count();
    if (place.kind != Place::Kind::tie) return target_;
    return std::ranges::find(tied(), static_cast<std::size_t>(target_)) - tied().begin();
  }

  ScheduleTimeline guide_;
  std::int64_t target_ = 0;
};

class WitnessShrinker {
 public:
  WitnessShrinker(Simulation& simulation, const Goal& goal, const Bounds& bounds, const Budget& budget)
      : simulation_(simulation), prober_(simulation, goal, bounds), bounds_(bounds), budget_(budget) {}

  std::optional<SmallWitness> shrink(const Witness& witness) && {
    pauses_request_ = witness.pause && witness.pause->of_request;
    unless_abandoned([&] {
      if (adopt(prober_.run(DeparturePlan{}, budget_))) return is_minimal_ = true;
      follow(witness);
      // To minimize many departures takes more runs than to start afresh.
      const bool has_few = best_ && best_->departures.size() <= few_departures;
      if (has_few) minimize(std::vector{best_->departures});
      try_single_delays();
      if (best_ && !has_few && !is_minimal_) minimize(std::vector{best_->departures});
      return true;
    });
    if (!best_) return std::nullopt;
    return SmallWitness{std::move(*best_), is_minimal_};
  }

 private:
  [[nodiscard]] bool has_time() const { return budget_.exhausted() == Coverage::Gap::none && !prober_.limit(); }

  /// Whether the run will do. It becomes the best unless that has fewer departures.
  bool adopt(std::optional<DepartedRun> run) {
    if (!run) return false;
    if (const auto& pause = run->witness.pause; pause && pause->of_request != pauses_request_) return false;
    if (best_ && best_->departures.size() < run->departures.size()) return true;
    best_ = std::move(run);
    is_minimal_ = false;
    return true;
  }

  void follow(const Witness& witness) {
    const std::optional<Witness> solved =
        witness.has_schedule() || !witness.seed
            ? witness
            : make_witness(simulation_, *witness.seed, bounds_.without_pause(), budget_);
    if (!solved || !solved->has_schedule() || solved->schedule.questions > most_places) return;
    if (solved->schedule.base == Schedule::Base::usual) {
      DepartingTimeline timeline(bounds_, by_schedule(solved->schedule));
      adopt(prober_.run(timeline, budget_));
      return;
    }
    // Such a run is as early as can be nearly everywhere. Where it is late all the same, that is most likely what
    // counts.
    Follower follower(solved->schedule, bounds_);
    adopt(prober_.run(follower, budget_));
    DeparturePlan late;
    for (const auto& [place, amount] : follower.departures()) {
      if (amount > 0) late[place.name] = amount + (place.is_about_time() ? millisecond_us : 0);
    }
    for (DepartedRun& run : prober_.sample(late, witness.pause.has_value(), budget_)) adopt(std::move(run));
  }

  // A choice counts as a delay of one step, since it cannot be shortened.
  void minimize(const std::vector<Departure>& start) {
    Delays delays;
    for (const auto& [place, amount] : start) {
      delays.push_back({delays.size(), place.is_about_time() ? static_cast<std::uint64_t>(std::abs(amount)) : 1});
    }
    const auto trial = [&](const Delays& tried) {
      if (!has_time()) return Trial::give_up;
      DeparturePlan plan;
      for (const Delay& delay : tried) {
        const auto& [place, amount] = start[delay.place];
        plan[place.name] =
            place.is_about_time() ? static_cast<std::int64_t>(delay.length) * (amount < 0 ? -1 : 1) : amount;
      }
      return adopt(prober_.run(plan, budget_)) ? Trial::fails : Trial::passes;
    };
    const Shrunk shrunk = shrink_delays(delays, trial, {.most_runs = most_shrinking_runs, .step = millisecond_us});
    if (shrunk.delays.size() <= best_->departures.size()) is_minimal_ = shrunk.is_minimal;
  }

  /// Several departures may only do together what another does alone.
  void try_single_delays() {
    const bool pauses = best_ && best_->witness.pause;
    int starts_left = 3;
    for (std::uint64_t turn = 0; turn < most_single_delays && starts_left > 0 && has_time(); ++turn) {
      if (best_ && best_->departures.size() == 1) return;
      const DeparturePlan plan = prober_.space(budget_).in_turn(turn, pauses, false);
      if (plan.empty()) continue;
      for (const DepartedRun& run : prober_.sample(plan, pauses, budget_)) {
        if (!adopt(run)) continue;
        minimize(run.departures);
        --starts_left;
      }
    }
  }

  Simulation& simulation_;
  Prober prober_;
  Bounds bounds_;
  const Budget& budget_;
  std::optional<DepartedRun> best_;
  bool is_minimal_ = false;
  bool pauses_request_ = false;
};

}  // namespace

std::optional<SmallWitness> shrink_witness(Simulation& simulation, const Goal& goal, const Witness& witness,
                                           const Bounds& bounds, const Budget& budget) {
  if (cut_short(witness.outcome)) return std::nullopt;
  return WitnessShrinker{simulation, goal, witness.pause ? bounds : bounds.without_pause(), budget}.shrink(witness);
}

Threshold find_threshold(Simulation& simulation, const Goal& goal, const DepartedRun& run, const Bounds& bounds,
                         const Budget& budget) {
  constexpr std::int64_t precision_us = 16;
  Prober prober(simulation, goal, bounds);
  const auto& [place, amount] = run.departures.back();
  Threshold threshold{plan_of(run.departures), plan_of(run.departures)};
  std::int64_t& wanted = threshold.wanted[place.name];
  std::int64_t& unwanted = threshold.unwanted[place.name];
  unwanted = 0;
  if (!place.is_about_time()) return threshold;
  // It has been shortened to the millisecond, so the first try is one less.
  std::int64_t tried = std::abs(amount) > millisecond_us ? amount - (amount < 0 ? -1 : 1) * millisecond_us : amount / 2;
  for (; std::abs(wanted - unwanted) > precision_us && budget.exhausted() == Coverage::Gap::none;
       tried = (wanted + unwanted) / 2) {
    DeparturePlan plan = threshold.wanted;
    plan[place.name] = tried;
    const std::optional<bool> is_wanted = unless_abandoned([&] { return prober.run(plan, budget).has_value(); });
    if (!is_wanted) break;
    (*is_wanted ? wanted : unwanted) = tried;
  }
  return threshold;
}

}  // namespace tickwise
