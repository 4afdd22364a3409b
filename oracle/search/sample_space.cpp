#include "oracle/search/sample_space.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>

#include "oracle/delays/draw.hpp"
#include "sim/core/hash.hpp"

namespace tickwise {
namespace {

constexpr std::int64_t least_haste_us = 100;
constexpr std::int64_t random_seeds_drawn = 1 << 16;
constexpr std::size_t largest_whole_kind = 64;
/// A drawn length is so many parts of how far its target can go.
constexpr std::int64_t length_parts = 64;

std::uint64_t kind_of_place(std::span<const Place> places, std::size_t index) {
  constexpr std::size_t neighbours = 2;
  std::uint64_t kind = places[index].signature;
  const std::size_t end = std::min(index + neighbours + 1, places.size());
  for (std::size_t near = index - std::min(index, neighbours); near < end; ++near) {
    kind = mix(kind) + places[near].signature;
  }
  return kind;
}

/// Slow I/O is behind most races, and is what a reader can best act on.
std::uint32_t promise_of(const Place& place) {
  switch (place.kind) {
    case Place::Kind::arrival: return place.least < 0 ? 6 : 4;
    case Place::Kind::choice:
    case Place::Kind::random: return 5;
    case Place::Kind::work: return 2;
    case Place::Kind::tie: break;
  }
  return 1;
}

}  // namespace

SampleSpace::SampleSpace(std::span<const Place> usual, Duration pause, Duration unbounded) : pause_(pause) {
  std::vector<Turn> kinds;
  std::unordered_map<std::uint64_t, std::size_t> kind_numbers;
  const auto add = [&](std::uint64_t kind, const Target& target) {
    const auto [number, is_new] = kind_numbers.try_emplace(kind, kinds.size());
    if (is_new) kinds.emplace_back();
    kinds[number->second].push_back(targets_.size());
    targets_.push_back(target);
  };
  for (std::size_t index = 0; index < usual.size(); ++index) {
    const Place& place = usual[index];
    const std::uint64_t kind = kind_of_place(usual, index);
    const std::int64_t most = place.most.value_or(place.is_about_time() ? unbounded.count() : random_seeds_drawn);
    // A stall just before a sleep does no more than one just after it.
    if (place.may_pause || (most > 0 && place.kind != Place::Kind::work)) {
      add(kind, {place.name, most, place.may_pause, place.is_about_time(), promise_of(place)});
    }
    if (place.least <= -least_haste_us) add(kind + 1, {place.name, place.least, false, true, 1});
  }
  constexpr std::uint32_t weight_of_kind = 1U << 16U;
  for (const Turn& kind : kinds) {
    for (const std::size_t index : kind) {
      candidates_.push_back(
          {index, 1 + targets_[index].promise * weight_of_kind / static_cast<std::uint32_t>(kind.size())});
    }
  }
  most_drawn_ = std::clamp<std::uint64_t>(kinds.size() / 8, 3, 32);
  take_turns(kinds);
}

// Within a kind, one place comes first, then the kind as a whole if it is small, then the other places. Kinds get their
// turns by the square of their promise. A pause of the thread holds up everything, so with a pause they get them alike.
void SampleSpace::take_turns(const std::vector<Turn>& kinds) {
  using Ranked = std::vector<std::tuple<std::size_t, std::uint64_t, Turn>>;
  Ranked ranked;
  Ranked paused;
  for (Turn kind : kinds) {
    const Target& first = targets_[kind.front()];
    const std::size_t stride = 3600 / (std::size_t{first.promise} * first.promise);
    if (kind.size() > 1 && kind.size() <= largest_whole_kind) ranked.emplace_back(2 * stride, kind.size(), kind);
    std::ranges::sort(kind.begin() + 1, kind.end(), {}, mix);
    for (std::size_t rank = 0; rank < kind.size(); ++rank) {
      ranked.emplace_back((2 * rank + 1) * stride, kind.size(), Turn{kind[rank]});
      if (first.takes_pause) paused.emplace_back(rank, mix(kind[rank]), Turn{kind[rank]});
    }
  }
  const auto in_order = [](Ranked& entries) {
    std::ranges::sort(entries);
    std::vector<Turn> turns;
    for (auto& entry : entries) turns.push_back(std::get<Turn>(std::move(entry)));
    return turns;
  };
  turns_ = in_order(ranked);
  paused_turns_ = in_order(paused);
}

std::int64_t SampleSpace::reach_of(const Target& target, bool pauses) const {
  return target.furthest + (pauses && target.takes_pause ? pause_.count() : 0);
}

DeparturePlan SampleSpace::in_turn(std::uint64_t turn, bool pauses, bool whole_kinds) const {
  const std::vector<Turn>& turns = pauses ? paused_turns_ : turns_;
  DeparturePlan plan;
  if (turn >= turns.size() || (turns[turn].size() > 1 && !whole_kinds)) return plan;
  for (const std::size_t index : turns[turn]) plan[targets_[index].name] = reach_of(targets_[index], pauses);
  return plan;
}

DeparturePlan SampleSpace::sample(std::uint64_t number) const {
  DeparturePlan plan = number % 2 == 0 ? in_turn(number / samples_a_round, may_pause(number), true) : DeparturePlan{};
  return plan.empty() ? drawn(number, may_pause(number)) : plan;
}

DeparturePlan SampleSpace::drawn(std::uint64_t seed, bool pauses) const {
  DeparturePlan plan;
  for (const Delay& delay : draw_delays(seed, candidates_, {.longest = length_parts, .most = most_drawn_})) {
    const Target& target = targets_[delay.place];
    const std::int64_t reach = reach_of(target, pauses);
    plan[target.name] = target.is_time ? reach * static_cast<std::int64_t>(delay.length) / length_parts
                                       : 1 + static_cast<std::int64_t>(mix(mix(seed) + delay.place) >> 1U) % reach;
  }
  return plan;
}

}  // namespace tickwise
