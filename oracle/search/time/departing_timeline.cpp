#include "oracle/search/time/departing_timeline.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "sim/core/hash.hpp"

namespace tickwise {
namespace {

std::uint64_t signature_of(Place::Kind kind, const Cost& cost) {
  auto signature = static_cast<std::uint64_t>(kind);
  for (const Duration part : {cost.least, cost.nominal, cost.most}) {
    signature = mix(signature) + static_cast<std::uint64_t>(part.count());
  }
  return signature;
}

}  // namespace

void DepartingTimeline::start(Duration tick) {
  take_unread();
  tick_ = tick;
  now_ = slack_used_ = {};
  meter_.start(tick);
  departures_.clear();
  questions_ = 0;
  times_asked_.clear();
}

std::int64_t DepartingTimeline::depart(Place place) {
  place.question = questions_++;
  place.name = mix(place.signature) + times_asked_[place.signature]++;
  std::int64_t amount = std::max(decide_(place), place.least);
  if (!place.is_about_time() && place.most) amount = std::min(amount, *place.most);
  if (amount != 0) departures_.push_back({place, amount});
  return amount;
}

Schedule DepartingTimeline::schedule(Host host) const {
  Schedule schedule{.host = host, .questions = questions_, .base = Schedule::Base::usual};
  for (const auto& [place, amount] : departures_) {
    schedule.answers.push_back({place.question, static_cast<std::uint64_t>(std::abs(amount)), amount < 0});
  }
  return schedule;
}

Duration DepartingTimeline::work(bool may_pause) {
  const Cost cost = take_unread();
  Place place{.kind = Place::Kind::work,
              .may_pause = may_pause,
              .signature = signature_of(Place::Kind::work, cost) + (may_pause ? 0 : 1),
              .least = (cost.least - cost.nominal).count(),
              .usual = now_ + cost.nominal};
  if (bounds_.slack) {
    place.most = (cost.most - cost.nominal + std::max(*bounds_.slack - slack_used_, Duration::zero())).count();
  }
  const Duration taken = cost.nominal + Duration{depart(place)};
  slack_used_ += std::max(taken - cost.most, Duration::zero());
  now_ += taken;
  meter_.read(now_, cost.most);
  return now_;
}

Instant DepartingTimeline::arrival(Instant cause, const Window& window) {
  const Cost& cost = window.cost;
  Place place{.kind = Place::Kind::arrival,
              .may_pause = window.lateness != Window::Lateness::none,
              .signature = signature_of(Place::Kind::arrival, cost),
              .least = (cost.least - cost.nominal).count(),
              .usual = cause.offset + cost.nominal};
  if (const std::optional<Duration> latest = window.latest(bounds_)) place.most = (*latest - cost.nominal).count();
  const Duration time = place.usual + Duration{depart(place)};
  meter_.arrive(cause.offset, time, window);
  return {0, time};
}

void DepartingTimeline::sleep_until(Instant wake) {
  if (work(false) >= wake.offset) return;
  now_ = wake.offset;
  slack_used_ = {};
  meter_.wake(now_);
}

void DepartingTimeline::spin_until(Instant wake, Duration longest) {
  if (work(false) >= wake.offset) return;
  now_ = wake.offset;
  meter_.read(now_, longest);
}

std::size_t DepartingTimeline::first_of(std::span<const Contender> contenders, Ties ties, const Rule& rule) {
  const auto time_of_index = [&](std::size_t index) { return contenders[index].at.offset; };
  const auto first = std::ranges::min_element(contenders, {}, [](const Contender& one) { return one.at.offset; });
  if (ties == Ties::first_listed) return static_cast<std::size_t>(first - contenders.begin());
  const Duration next_tick = round_down(first->at.offset, tick_) + tick_;
  tied_.clear();
  for (std::size_t index = 0; index < contenders.size(); ++index) {
    if (time_of_index(index) < next_tick) tied_.push_back(index);
  }
  std::ranges::stable_sort(tied_, {}, time_of_index);
  return tied_[pick(Place::Kind::tie, tied_.size(), rule)];
}

std::size_t DepartingTimeline::choose(std::size_t count, const Rule& rule) {
  return pick(Place::Kind::choice, count, rule);
}

std::size_t DepartingTimeline::pick(Place::Kind kind, std::size_t count, const Rule& rule) {
  if (count < 2) return 0;
  const auto most = static_cast<std::int64_t>(count - 1);
  const Cost question{Duration{most}, Duration{rule.name.size()}};
  return static_cast<std::size_t>(
      depart({.kind = kind, .signature = signature_of(kind, question), .most = most, .usual = now_, .rule = &rule}));
}

Reading DepartingTimeline::take_reading() {
  const Duration now = work(true);
  return {{0, now}, now, worked()};
}

std::uint64_t DepartingTimeline::random_seed() {
  return static_cast<std::uint64_t>(
      depart({.kind = Place::Kind::random, .signature = signature_of(Place::Kind::random, {})}));
}

DeparturePlan plan_of(const std::vector<Departure>& departures) {
  DeparturePlan plan;
  for (const auto& [place, amount] : departures) plan[place.name] = amount;
  return plan;
}

DepartingTimeline::Decider by_plan(const DeparturePlan& plan) {
  return [&plan](const Place& place) {
    const auto planned = plan.find(place.name);
    return planned == plan.end() ? 0 : planned->second;
  };
}

DepartingTimeline::Decider by_schedule(const Schedule& schedule) {
  return [&schedule](const Place& place) -> std::int64_t {
    if (place.question == schedule.questions) reject_schedule();
    const auto answer = std::ranges::lower_bound(schedule.answers, place.question, {}, &Schedule::Answer::question);
    if (answer == schedule.answers.end() || answer->question != place.question) return 0;
    const std::int64_t most = place.is_about_time() ? (latest_scheduled_time - place.usual).count()
                                                    : place.most.value_or(std::numeric_limits<std::int64_t>::max());
    const std::int64_t room = answer->is_negative ? -place.least : most;
    if (std::cmp_greater(answer->excess, room)) reject_schedule();
    return static_cast<std::int64_t>(answer->excess) * (answer->is_negative ? -1 : 1);
  };
}

}  // namespace tickwise
