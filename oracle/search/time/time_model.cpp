#include "oracle/search/time/time_model.hpp"

#include <algorithm>

namespace tickwise {
namespace {

using namespace std::chrono_literals;
using Asked = Question::Kind;

/// With more live unknowns than this, dropping those that define them would join each to every other.
constexpr std::size_t most_dense_unknowns = 16;
/// Each of the first looks at the clock is tried at three values, later ones only at the usual one.
constexpr int most_varied_observations = 8;
constexpr Answer random_seeds = 4;
/// Stands for both answers to whether the thread sleeps.
constexpr Answer sleeps_or_not = 2;

}  // namespace

void TimeModel::start(Duration tick) {
  tick_ = tick;
  bounds_ = first_bounds_;
  relaxed_ = false;
  ConstraintGraph graph = std::move(state_.graph);
  graph.nodes.assign(1, {});
  graph.edges.clear();
  state_ = {.graph = std::move(graph)};
}

// A read may be later than any earlier read since the last sleep by the most work between them, the slack, and what
// rounding hides. One more unknown for each read, its credit, says that with three edges in place of one for each pair.
void TimeModel::add_read(Unknown read, const Cost& work) {
  ConstraintGraph& graph = state_.graph;
  const auto node = static_cast<ConstraintGraph::Index>(graph.nodes.size());
  const Unknown credit = read + static_cast<Unknown>(UnknownKind::credit);
  const ConstraintGraph::Index last = graph.at(state_.last.origin);
  const Duration least = state_.last.offset + round_down(work.least, tick_);
  const Duration value = graph.nodes[last].value + least;
  graph.nodes.push_back({read, bounds_.slack ? credit : read, ConstraintGraph::none, value});
  graph.link(last, node, least);
  if (bounds_.slack) {
    const Duration room = *bounds_.slack + tick_ - 1us;
    graph.nodes.push_back({credit, credit, ConstraintGraph::none, value - room});
    graph.link(node, node + 1, -room);
    graph.link(node + 1, node, 0us);
    graph.link(node + 1, graph.at(state_.credit.origin), -state_.credit.offset - work.most);
    state_.credit = {credit};
  }
  state_.last = {read};
  if (tick_ > 1us) add_small_work({read}, work.least);
}

// Costs below a tick must add up, or a loop that spins could keep a timer waiting for ever. The first tick of them is
// let go, so that short programs have no anchor, which would keep their paths from meeting.
void TimeModel::add_small_work(Instant read, Duration least) {
  state_.small_work += least % tick_;
  if (state_.small_work < tick_) return;
  if (state_.anchor) solver_.require(*state_.anchor + tick_, read);
  state_.anchor = read;
  state_.small_work = {};
}

void TimeModel::add_arrival(const Question& question) {
  ConstraintGraph& graph = state_.graph;
  const auto node = static_cast<ConstraintGraph::Index>(graph.nodes.size());
  const ConstraintGraph::Index cause = graph.at(question.subject.origin);
  const Duration least = round_down(question.subject.offset + question.window->cost.least, tick_);
  graph.nodes.push_back(
      {question.result, question.subject.origin, ConstraintGraph::none, graph.nodes[cause].value + least});
  graph.link(cause, node, least);
  if (const std::optional<Duration> latest = question.window->latest(bounds_)) {
    graph.link(node, cause, -std::max(least, round_up(question.subject.offset + *latest, tick_)));
  }
}

void TimeModel::pose(const Question& question) {
  if (question.kind == Asked::arrival) {
    add_arrival(question);
  } else if (question.kind == Asked::read || question.kind == Asked::moment || question.kind == Asked::reading) {
    add_read(question.result, question.work);
  }
}

const std::vector<Answer>& TimeModel::options(const Question& question) {
  options_.clear();
  if (question.plain_answer) {
    options_.push_back(*question.plain_answer);
    return options_;
  }
  switch (question.kind) {
    case Asked::sleep: add_sleep_options(question); break;
    case Asked::reached:
      if (allows(question.contenders[0].at, question.subject)) options_.push_back(1);
      if (allows(question.subject + 1us, question.contenders[0].at)) options_.push_back(0);
      break;
    case Asked::first: add_first_options(question); break;
    case Asked::observe: add_observe_options(question); break;
    case Asked::hide: options_.push_back(0); break;
    case Asked::pause:
      options_.push_back(0);
      if (bounds_.slack) options_.push_back(1);
      break;
    case Asked::choice:
    case Asked::random:
      for (Answer option = 0; option < (question.count == 0 ? random_seeds : static_cast<Answer>(question.count));
           ++option) {
        options_.push_back(option);
      }
      break;
    default: break;
  }
  return options_;
}

// Whether the thread sleeps matters only because a sleep renews the slack.
void TimeModel::add_sleep_options(const Question& question) {
  if (!bounds_.slack) return options_.push_back(0);
  const Instant wake = question.subject;
  const Instant earliest = earliest_wake(earliest_read(question.work), wake);
  if (allows(earliest, wake)) options_.push_back(1);
  if (options_.empty() || allows(wake + 1us, earliest) || !solver_.entails(credit_after(question.work), wake)) {
    options_.push_back(0);
  }
  if (relaxed_ && !question.spin && options_.size() == 2) options_.assign(1, sleeps_or_not);
}

Instant TimeModel::lead(const Question& question, std::size_t winner, std::size_t other) {
  return question.contenders[winner].at + (question.ties == Ties::first_listed && other < winner ? 1us : 0us);
}

bool TimeModel::can_be_first(const Question& question, std::size_t winner) {
  instants_.clear();
  for (std::size_t other = 0; other < question.contenders.size(); ++other) {
    const Instant later = question.contenders[other].at;
    instants_.push_back({later.origin, -in_ticks(lead(question, winner, other), later).offset});
  }
  return solver_.allows({question.contenders[winner].at.origin}, instants_);
}

void TimeModel::add_first_options(const Question& question) {
  if (const std::optional<std::size_t> first = relaxed_ ? std::nullopt : plain_first(question)) {
    return options_.push_back(static_cast<Answer>(*first));
  }
  const std::span<const Contender> contenders = question.contenders;
  const auto value_of = [this](const Contender& contender) { return solver_.value(contender.at); };
  const auto leader = static_cast<std::size_t>(std::ranges::min_element(contenders, {}, value_of) - contenders.begin());
  solver_.measure_from(contenders[leader].at);
  for (std::size_t other = 0; other < contenders.size(); ++other) {
    const std::optional<Duration> gap = solver_.least_gap_to(time_to_beat(question, leader, other));
    if (other == leader || !gap || *gap < 0us) options_.push_back(static_cast<Answer>(other));
  }
  if (options_.size() == 1) return;
  std::erase_if(options_, [&](Answer winner) { return !can_be_first(question, static_cast<std::size_t>(winner)); });
}

void TimeModel::add_observe_options(const Question& question) {
  const Instant at = question.reading->at;
  const Duration usual = state_.last_shown + std::max(question.reading->worked - state_.worked_when_shown, 1us);
  if (!state_.epoch) return options_.push_back(std::max(usual, solver_.value(at)).count());

  const auto [first, first_shown] = *state_.epoch;
  solver_.measure_from(first);
  const Duration least = first_shown + round_up(solver_.least_gap_to(at).value_or(0us), tick_);
  solver_.measure_from(at);
  const std::optional<Duration> back = solver_.least_gap_to(first);
  const Duration most = back ? first_shown + round_down(-*back, tick_) : std::max(usual, least) + 1s;
  const Duration hidden = tick_ - 1us;  // What rounding can hide.
  const auto offer = [this](Duration shown) {
    const Answer answer = std::max(shown, state_.last_shown).count();
    if (std::ranges::find(options_, answer) == options_.end()) options_.push_back(answer);
  };
  offer(std::min(std::max(usual, least), most + hidden));
  if (state_.observations > most_varied_observations) return;
  offer(least - hidden);
  offer(most);
}

bool TimeModel::take(const Question& question, Answer answer) {
  switch (question.kind) {
    case Asked::sleep: return answer == sleeps_or_not ? take_either_sleep(question) : take_sleep(question, answer != 0);
    case Asked::reached:
      return answer != 0 ? require(question.contenders[0].at, question.subject)
                         : require(question.subject + 1us, question.contenders[0].at);
    case Asked::first: return take_first(question, static_cast<std::size_t>(answer));
    case Asked::observe: return take_observation(question, Duration{answer});
    default: return true;
  }
}

bool TimeModel::take_sleep(const Question& question, bool sleeps) {
  const Instant wake = question.subject;
  if (!sleeps || !bounds_.slack) {
    add_read(question.result, question.work);
    return require(wake, {question.result});
  }
  if (question.spin) {
    Cost work = question.work;
    work.most += *question.spin;
    add_read(question.result, work);
    return require(wake, {question.result}) && require({question.result}, wake);
  }
  const bool possible = require(earliest_wake(earliest_read(question.work), wake), wake);
  state_.last = state_.credit = wake;
  state_.anchor.reset();
  state_.small_work = {};
  return possible;
}

// The credit is then the wake-up or the old credit. So it has each bound that both of those have.
bool TimeModel::take_either_sleep(const Question& question) {
  ConstraintGraph& graph = state_.graph;
  const auto gaps_from = [&](Instant start) {
    solver_.measure_from(start);
    std::vector<std::optional<Duration>> gaps;
    gaps.reserve(graph.nodes.size());
    for (const ConstraintGraph::Node& node : graph.nodes) gaps.push_back(solver_.least_gap_to({node.unknown}));
    return gaps;
  };
  const std::vector<std::optional<Duration>> from_wake = gaps_from(question.subject);
  const std::vector<std::optional<Duration>> from_credit = gaps_from(credit_after(question.work));

  const Unknown either = question.result - unknown_stride + static_cast<Unknown>(UnknownKind::stand_in);
  const auto node = static_cast<ConstraintGraph::Index>(graph.nodes.size());
  graph.nodes.push_back({either, either, ConstraintGraph::none, solver_.value(credit_after(question.work))});
  for (ConstraintGraph::Index other = 0; other < node; ++other) {
    if (const std::optional<Duration> gap = std::min(from_wake[other], from_credit[other]))
      graph.link(node, other, *gap);
  }
  state_.credit = {either};
  state_.anchor.reset();
  state_.small_work = {};
  add_read(question.result, {.least = question.work.least});
  return require(question.subject, {question.result});
}

bool TimeModel::take_first(const Question& question, std::size_t winner) {
  const std::span<const Contender> contenders = question.contenders;
  // In a long list most edges are implied, and would only make the graph dense.
  const bool sift = contenders.size() > most_dense_unknowns;
  bool measured = false;
  kept_.clear();
  for (std::size_t other = 0; other < contenders.size(); ++other) {
    const Instant earlier = lead(question, winner, other);
    if (other == winner || (!relaxed_ && plainly_ordered(earlier, contenders[other].at))) continue;
    if (sift) {
      if (!std::exchange(measured, true)) solver_.measure_from({earlier.origin});
      const std::optional<Duration> gap = solver_.least_gap_to({contenders[other].at.origin});
      if (gap && *gap >= in_ticks(earlier, contenders[other].at).offset) continue;
    }
    kept_.push_back(static_cast<ConstraintGraph::Index>(other));
  }
  return std::ranges::all_of(
      kept_, [&](std::size_t other) { return require(lead(question, winner, other), contenders[other].at); });
}

bool TimeModel::take_observation(const Question& question, Duration shown) {
  const Instant now = question.reading->at;
  ++state_.observations;
  state_.last_shown = shown;
  state_.worked_when_shown = question.reading->worked;
  if (!state_.epoch) state_.epoch = {now, shown};
  const auto [first, first_shown] = *state_.epoch;
  return require(first + round_down(shown - first_shown, tick_), now) &&
         require(now, first + round_up(shown - first_shown, tick_));
}

void TimeModel::append_supports(std::vector<Instant>& live) const {
  if (live.size() <= 2 * most_dense_unknowns) return;
  const ConstraintGraph& graph = state_.graph;
  // An arrival rests on its cause, and that on its credit.
  for (std::size_t index = 0, end = 3 * live.size(); index < live.size() && live.size() < end; ++index) {
    const Unknown parent = graph.nodes[graph.at(live[index].origin)].parent;
    if (parent != live[index].origin && graph.find(parent) != ConstraintGraph::none) live.push_back({parent});
  }
}

void TimeModel::compact(std::span<const Instant> live) {
  instants_.assign(live.begin(), live.end());
  instants_.insert(instants_.end(), {Instant{}, state_.last, state_.credit});
  if (state_.anchor) instants_.push_back(*state_.anchor);
  if (state_.epoch) instants_.push_back(state_.epoch->instant);
  append_supports(instants_);
  kept_.clear();
  for (const Instant& instant : instants_) kept_.push_back(state_.graph.at(instant.origin));
  projector_.project(state_.graph, kept_);
  state_.compact_size = state_.graph.nodes.size();
}

}  // namespace tickwise
