#include "oracle/hunt/targets.hpp"

#include <algorithm>
#include <span>

#include "oracle/delays/draw.hpp"
#include "sim/core/hash.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

struct Target {
  PlanEntry place;
  SurveyedPoint point;
};

/// Whether the point stands for a callback. A timer and a job each have a second point for the same one.
bool is_callback(const SurveyedPoint& point) {
  return point.kind != EntryKind::timer_fire && point.kind != EntryKind::job_result &&
         point.kind != EntryKind::clock_read && point.kind != EntryKind::file_call;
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
  const std::uint32_t weight = rivals.lead ? 4096 : rivals.has_any ? 1024 : 128;
  const bool is_job = kind == EntryKind::job_start || kind == EntryKind::job_result;
  const Duration least = std::min(rivals.lead.value_or(0us) + (is_job ? 0ms : 1ms), slack);
  return {.weight = is_job ? weight / 2 : weight, .least = static_cast<std::uint64_t>(least / Targets::tick)};
}

/// Within a round of seeds, a place gets less likely each time that it is drawn, so the round covers many.
Delays draw_anew(std::uint64_t seed, ScopeId root, std::vector<DelayCandidate> candidates, std::uint64_t longest) {
  constexpr std::uint64_t seeds_in_round = 12;
  constexpr std::size_t points_for_a_delay = 8;
  const DrawOptions options{.longest = longest,
                            .most = std::clamp<std::uint64_t>(candidates.size() / points_for_a_delay, 2, 6)};
  for (std::uint64_t earlier = seed - (seed - 1) % seeds_in_round;; ++earlier) {
    Delays delays = draw_delays(mix(earlier) ^ root, candidates, options);
    if (earlier == seed) return delays;
    for (const Delay& delay : delays) {
      std::uint32_t& weight = std::ranges::lower_bound(candidates, delay.place, {}, &DelayCandidate::place)->weight;
      weight = std::max(weight / (delay.length == longest ? 8 : 2), 1U);
    }
  }
}

/// Delays of up to a millisecond at half of the places, which add up to no more than the slack. They shuffle what comes
/// at nearly the same time, and put a tick of the clock between two reads.
Delays draw_jitter(std::uint64_t seed, ScopeId root, std::vector<DelayCandidate> candidates, std::uint64_t slack) {
  constexpr std::uint64_t longest = Targets::longest_jitter / Targets::tick;
  for (DelayCandidate& candidate : candidates) candidate = {candidate.place};
  const std::uint64_t count = std::min<std::uint64_t>({(candidates.size() + 1) / 2, slack / longest, 100});
  return draw_delays(~mix(seed) ^ root, candidates, {.longest = longest, .fewest = count, .most = count});
}

}  // namespace

Targets::Targets(const Journal& survey, Duration slack, bool has_early_timers)
    : longest_(static_cast<std::uint64_t>(slack / tick)) {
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
      if (!places.insert(place).second) continue;
      if (point.kind != EntryKind::early_timers) {
        by_root[is_test ? scope : root].push_back({place, point});
      } else if (has_early_timers) {
        early_timers_.insert({scope, point.kind, point.index, Duration{1ms}.count()});
      }
    }
  }
  places_.assign(places.begin(), places.end());
  for (auto& [root, targets] : by_root) {
    std::vector<DelayCandidate>& candidates = candidates_[root];
    std::ranges::sort(targets, {}, [](const Target& target) { return target.point.due; });
    for (const Target& target : targets) {
      candidates.push_back(candidate_for(target, targets, slack));
      candidates.back().place =
          static_cast<std::uint64_t>(std::ranges::lower_bound(places_, target.place) - places_.begin());
    }
    std::ranges::sort(candidates, {}, &DelayCandidate::place);
  }
}

std::set<PlanEntry> Targets::draw(std::uint64_t seed) const {
  if (seed == 0) return {};
  // A long delay would make up for a timer that is early. So would most jitter, which the first such seed goes without.
  const bool is_early = !early_timers_.empty() && seed % 2 == 0;
  std::set<PlanEntry> entries = is_early ? early_timers_ : std::set<PlanEntry>{};
  const bool has_jitter = is_early ? seed != 2 : seed % 4 != 3;
  for (const auto& [root, candidates] : candidates_) {
    const Delays few = is_early ? Delays{} : draw_anew(seed, root, candidates, longest_);
    const Delays jitter = has_jitter ? draw_jitter(seed, root, candidates, longest_) : Delays{};
    Delays both;
    std::ranges::set_union(few, jitter, std::back_inserter(both), {}, &Delay::place, &Delay::place);
    entries.merge(entries_of(both));
  }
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
  for (const auto& [root, candidates] : candidates_) {
    std::ranges::copy_if(candidates, std::back_inserter(hints), [&](const DelayCandidate& candidate) {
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
