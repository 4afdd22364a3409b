#include "oracle/hunt/targets.hpp"

#include <algorithm>
#include <span>

#include "oracle/delays/draw.hpp"
#include "sim/core/hash.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

constexpr std::uint32_t racing_weight = 1024;

struct Target {
  PlanEntry place;
  SurveyedPoint point;
};

/// Whether the point stands for a callback. A timer and a job each have more points for the same one.
bool is_callback(const SurveyedPoint& point) {
  if (point.kind == EntryKind::timer_fire) return point.due > point.since;  // The next tick of an interval.
  return point.kind == EntryKind::timer_set || point.kind == EntryKind::immediate ||
         point.kind == EntryKind::job_start || point.kind == EntryKind::socket;
}

bool is_same_callback(const Target& target, const Target& other) {
  const EntryKind kind = target.point.kind == EntryKind::job_result ? EntryKind::job_start : target.point.kind;
  return other.place == PlanEntry{target.place.scope, kind, target.place.index};
}

/// The callbacks that are awaited along with a point's own, and come within the slack of it.
struct Rivals {
  bool has_any = false;
  std::optional<Duration> lead;  ///< Over the first that a delay of this point would let overtake it.
};

Rivals rivals_of(const Target& target, std::span<const Target> by_due, Duration slack) {
  const SurveyedPoint& point = target.point;
  const auto due_of = [](const Target& other) { return other.point.due; };
  const auto first = std::ranges::lower_bound(by_due, std::max(point.since, point.due - slack), {}, due_of);
  const auto last = std::ranges::upper_bound(by_due, point.due + slack, {}, due_of);
  // A stall also holds up all that the thread asks for after it.
  const bool is_stall = point.kind == EntryKind::timer_set;
  Rivals rivals;
  for (const Target& other : std::span{first, last}) {
    const Duration asked_by = is_stall && other.place.scope == target.place.scope ? point.since : point.due;
    if (!is_callback(other.point) || is_same_callback(target, other) || other.point.since > asked_by) continue;
    rivals.has_any = true;
    if (other.point.due < point.due) continue;
    rivals.lead = other.point.due - point.due;
    break;
  }
  return rivals;
}

DelayCandidate candidate_for(const Target& target, std::span<const Target> by_due, Duration slack) {
  // A stall before a timer fires, or before a clock is read, moves no callback past another. It makes spans longer.
  const EntryKind kind = target.point.kind;
  if (kind == EntryKind::clock_read || kind == EntryKind::file_call) return {.weight = 32};
  if (kind == EntryKind::timer_fire) return {.weight = 256};
  const Rivals rivals = rivals_of(target, by_due, slack);
  const std::uint32_t weight = rivals.lead ? 4 * racing_weight : rivals.has_any ? racing_weight : racing_weight / 8;
  const bool is_job = kind == EntryKind::job_start || kind == EntryKind::job_result;
  const Duration least = std::min(rivals.lead.value_or(0us) + (is_job ? 0ms : 1ms), slack);
  return {.weight = is_job ? weight / 2 : weight, .least = static_cast<std::uint64_t>(least / Targets::tick)};
}

auto& candidate_at(auto& candidates, std::uint64_t place) {
  return *std::ranges::lower_bound(candidates, place, {}, &DelayCandidate::place);
}

/// Delays of up to a millisecond at some places, which add up to no more than the slack. They shuffle what comes at
/// nearly the same time, and put a tick of the clock between two reads.
Delays draw_jitter(std::uint64_t seed, ScopeId root, std::vector<DelayCandidate> candidates, std::size_t places,
                   std::uint64_t slack) {
  constexpr std::uint64_t longest = Targets::longest_jitter / Targets::tick;
  for (DelayCandidate& candidate : candidates) candidate = {candidate.place};
  const std::uint64_t count = std::min<std::uint64_t>({places, slack / longest, 100});
  return draw_delays(~mix(seed) ^ root, candidates, {.longest = longest, .fewest = count, .most = count});
}

}  // namespace

Targets::Targets(const Journal& survey, Duration slack) : longest_(static_cast<std::uint64_t>(slack / tick)) {
  std::map<ScopeId, std::vector<Target>> by_root;
  std::set<PlanEntry> places;
  std::set<ScopeId> tests;
  for (const auto& [test, report] : survey.tests) tests.insert(report.scope);
  for (const auto& [scope, points] : survey.points) {
    const ScopeId root = survey.root_of(scope);
    if (root == no_scope || survey.start_ups.contains(scope)) continue;
    // A script that starts a runner is no test.
    const bool is_test = tests.contains(scope);
    for (const SurveyedPoint& point : points) {
      const PlanEntry place{scope, point.kind, point.index};
      if (places.insert(place).second) by_root[is_test ? scope : root].push_back({place, point});
    }
  }
  places_.assign(places.begin(), places.end());
  asked_at_.resize(places_.size());
  for (auto& [root, targets] : by_root) {
    Group& group = groups_[root];
    std::ranges::sort(targets, {}, [](const Target& target) { return target.point.due; });
    Duration last_read{};
    for (const Target& target : targets) {
      if (target.point.kind == EntryKind::clock_read) last_read = target.point.due;
    }
    for (const Target& target : targets) {
      const auto place = static_cast<std::uint64_t>(std::ranges::lower_bound(places_, target.place) - places_.begin());
      asked_at_[place] = target.point.since;
      if (target.point.kind != EntryKind::timer_early) {
        DelayCandidate& candidate = group.candidates.emplace_back(candidate_for(target, targets, slack));
        candidate.place = place;
        if (is_callback(target.point) && candidate.weight >= racing_weight / 2) ++group.races;
      } else if (target.point.due <= last_read && slack >= longest_jitter) {
        group.early_timers[std::chrono::floor<std::chrono::milliseconds>(target.point.due)].push_back(
            {place, longest_jitter / tick});
      }
    }
    std::ranges::sort(group.candidates, {}, &DelayCandidate::place);
  }
}

Targets::Tactic Targets::Group::tactic_of(std::uint64_t seed) const {
  if (seed % 8 == 2 && !early_timers.empty()) return Tactic::early_timers;
  if (seed % 8 == 3) return Tactic::jitter_alone;
  return seed % 4 == 0 ? Tactic::any_lengths : Tactic::overtaking;
}

/// Equal delays of two rivals would cancel out. Here each is longer than all later ones together, if they allow it.
void Targets::halve_in_turn(std::uint64_t seed, const Group& group, Delays& delays) const {
  std::ranges::sort(delays, {}, [&](const Delay& delay) {
    return std::pair{asked_at_[delay.place] / tick, mix(mix(seed) ^ delay.place)};
  });
  std::uint64_t length = longest_;
  for (Delay& delay : delays) {
    delay.length = std::max(length, candidate_at(group.candidates, delay.place).least);
    length = (length + 1) / 2;
  }
  std::ranges::sort(delays);
}

/// Within a round of seeds, a place gets unlikely once it has had the longest delay, so the round covers many.
Delays Targets::draw_few(std::uint64_t seed, ScopeId root, const Group& group) const {
  constexpr std::uint64_t seeds_in_round = 24;
  const std::uint64_t count = std::clamp<std::uint64_t>((group.races + 1) / 2, 1, 6);
  std::vector<DelayCandidate> candidates = group.candidates;
  for (std::uint64_t earlier = seed - (seed - 1) % seeds_in_round;; ++earlier) {
    const Tactic tactic = group.tactic_of(earlier);
    Delays delays;
    if (tactic == Tactic::any_lengths) {
      delays = draw_delays(mix(earlier) ^ root, candidates, {longest_, 1, count + 1});
    } else if (tactic != Tactic::jitter_alone) {
      delays = draw_delays(mix(earlier) ^ root, candidates, {longest_, count, count});
      halve_in_turn(earlier, group, delays);
    }
    if (earlier == seed) return delays;
    for (const Delay& delay : delays) {
      std::uint32_t& weight = candidate_at(candidates, delay.place).weight;
      if (tactic == Tactic::overtaking && delay.length == longest_) weight = std::max(weight / 32, 1U);
    }
  }
}

Delays Targets::draw_for(std::uint64_t seed, ScopeId root, const Group& group) const {
  Delays delays = draw_few(seed, root, group);
  const Tactic tactic = group.tactic_of(seed);
  if (tactic == Tactic::early_timers) {
    std::erase_if(delays, [&](const Delay& delay) { return places_[delay.place].kind <= EntryKind::clock_read; });
    // In a chain of timers only one can be early. So all are from some time on, and the first try takes only the last.
    const std::size_t times = group.early_timers.size();
    const std::size_t skipped = times - 1 - (seed == 2 ? 0 : mix(mix(seed) ^ root) % times);
    for (auto timers = std::next(group.early_timers.begin(), static_cast<std::ptrdiff_t>(skipped));
         timers != group.early_timers.end(); ++timers)
      delays.insert(delays.end(), timers->second.begin(), timers->second.end());
    return delays;
  }
  const std::size_t places =
      tactic == Tactic::jitter_alone ? group.candidates.size() : (group.candidates.size() + 1) / 2;
  Delays both;
  std::ranges::set_union(delays, draw_jitter(seed, root, group.candidates, places, longest_), std::back_inserter(both),
                         {}, &Delay::place, &Delay::place);
  return both;
}

std::set<PlanEntry> Targets::draw(std::uint64_t seed) const {
  std::set<PlanEntry> entries;
  if (seed == 0) return entries;
  for (const auto& [root, group] : groups_) entries.merge(entries_of(draw_for(seed, root, group)));
  return entries;
}

std::set<PlanEntry> Targets::entries_of(const Delays& delays) const {
  std::set<PlanEntry> entries;
  for (const Delay& delay : delays) {
    PlanEntry entry = places_.at(delay.place);
    entry.microseconds = delay.length * static_cast<std::uint64_t>(tick.count());
    entries.insert(entry);
  }
  return entries;
}

std::vector<DelayCandidate> Targets::hints_for(const Delays& delays) const {
  std::vector<DelayCandidate> hints;
  for (const auto& [root, group] : groups_) {
    std::ranges::copy_if(group.candidates, std::back_inserter(hints), [&](const DelayCandidate& candidate) {
      return std::ranges::binary_search(delays, candidate.place, {}, &Delay::place);
    });
  }
  return hints;
}

Delays Targets::delays_of(const std::set<PlanEntry>& entries) const {
  Delays delays;
  for (const PlanEntry& entry : entries) {
    const auto place = std::ranges::lower_bound(places_, entry.place()) - places_.begin();
    delays.push_back(
        {static_cast<std::uint64_t>(place), entry.microseconds / static_cast<std::uint64_t>(tick.count())});
  }
  return delays;
}

}  // namespace tickwise
