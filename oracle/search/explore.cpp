#include "oracle/search/explore.hpp"

#include <algorithm>

#include "oracle/search/order_index.hpp"
#include "oracle/search/races.hpp"
#include "oracle/search/replay.hpp"
#include "oracle/search/sampler.hpp"
#include "oracle/search/sampling.hpp"
#include "oracle/search/shrink.hpp"
#include "oracle/search/stalls.hpp"
#include "oracle/search/witness.hpp"
#include "oracle/text/lines.hpp"

namespace tickwise {
namespace {

constexpr Seed sampled_seeds = 2000;
constexpr std::size_t lines_of_endless_run = 100;
constexpr std::size_t most_orders_explained = 256;
constexpr std::size_t most_events_explained = 50'000;

/// Gives schedules to the orders that a search has found, for as long as there is time. The list of an unfinished
/// search has gaps anyway, and so loses the rest.
std::vector<Witness> witnesses_of(Simulation& simulation, SearchResult& result, const SearchOptions& options,
                                  const Budget& budget) {
  std::vector<Witness> orders;
  for (FoundRun& run : result.found) {
    std::optional<Witness> witness;
    if (options.details && (orders.empty() || budget.exhausted() == Coverage::Gap::none)) {
      witness = make_witness(simulation, run.trail, options.bounds, budget);
    }
    const bool may_lose =
        result.coverage.gap == Coverage::Gap::time_limit || result.coverage.gap == Coverage::Gap::interrupted;
    if (options.details && !witness && may_lose && orders.size() > 1) break;
    orders.push_back(witness ? std::move(*witness) : Witness{std::move(run.outcome)});
  }
  return orders;
}

void add_samples(Simulation& simulation, const SearchOptions& options, const Budget& whole,
                 const std::optional<Outcome>& usual, Exploration& found) {
  std::vector<Witness>& orders = found.orders;
  Budget budget = whole.for_sampling(found.coverage.gap);
  OrderIndex index;
  for (const Witness& order : orders) index.add(order.outcome);
  const std::size_t searched = orders.size();
  // Seed 0's order is added even to a full list, since it is the one that people see.
  const auto visit = [&](Seed seed, const Outcome& outcome) {
    found.coverage.omissions.include(outcome.omissions);
    if (index.add(outcome).second) orders.push_back({.outcome = outcome, .seed = seed});
    return orders.size() < options.max_orders;
  };
  std::optional<std::string> limit;
  if (!usual || visit(0, *usual))
    limit = sample_seeds(simulation, options.bounds, usual ? 1 : 0, sampled_seeds, budget, visit);
  if (limit && found.coverage.gap == Coverage::Gap::time_limit) found.coverage.stop_at(*limit);
  if (!options.details) return;
  const Budget confirming = whole.for_witnesses();
  for (Witness& order : std::span{orders}.subspan(searched)) {
    if (confirming.abandons_run(true)) return;
    if (auto witness = make_witness(simulation, *order.seed, options.bounds, confirming)) order = std::move(*witness);
  }
}

void add_departures(Sampler& sampler, const SearchOptions& options, const Budget& budget, Exploration& found) {
  if (budget.exhausted() == Coverage::Gap::none)
    sampler.sample(Sampler::Depth::full, budget.for_sampling(found.coverage.gap));
  OrderIndex index;
  for (const Witness& order : found.orders) index.add(order.outcome);
  for (Witness& order : sampler.all_found()) {
    found.coverage.omissions.include(order.outcome.omissions);
    if (found.orders.size() < options.max_orders && index.add(order.outcome).second)
      found.orders.push_back(std::move(order));
  }
}

/// A long schedule gives way to a shorter one that departs from the usual run, and needs no more lag.
void shorten_schedules(Simulation& simulation, std::span<Witness> orders, Bounds bounds, const Budget& budget) {
  constexpr std::size_t most_answers_left_alone = 6;
  for (Witness& order : orders.first(std::min(orders.size(), most_orders_explained))) {
    if (order.schedule.answers.size() <= most_answers_left_alone || budget.exhausted() != Coverage::Gap::none) continue;
    bounds.slack = order.lag;
    const auto small = shrink_witness(simulation, Goal::same_order_as(order.outcome), order, bounds, budget);
    if (small && small->run.departures.size() < order.schedule.answers.size())
      order.schedule = small->run.witness.schedule;
  }
}

/// Compares each order with the one before it, which in sorted order shares the most lines with it.
std::vector<Race> races_between(Simulation& simulation, std::span<const Witness> sorted, const Bounds& bounds,
                                Budget budget) {
  const auto same_place = [](const std::optional<JobNote>& left, const std::optional<JobNote>& right) {
    return left && right ? left->site == right->site && left->code == right->code : !left && !right;
  };
  std::vector<Race> races;
  Trace previous;
  for (const Witness& order : sorted.first(std::min(sorted.size(), most_orders_explained))) {
    Trace trace = trace_witness(simulation, order, bounds, most_events_explained, budget);
    if (trace.empty()) break;
    const std::optional<Race> race = previous.empty() ? std::nullopt : first_race(previous, trace);
    const bool known = race && std::ranges::any_of(races, [&](const Race& other) {
                         return (same_place(other.left, race->left) && same_place(other.right, race->right)) ||
                                (same_place(other.left, race->right) && same_place(other.right, race->left));
                       });
    if (race && !known) races.push_back(*race);
    budget.spend(50 * trace.size());
    if (!previous.empty() && budget.exhausted() != Coverage::Gap::none) break;
    previous = std::move(trace);
  }
  std::ranges::stable_sort(races, {}, &Race::after_lines);
  return races;
}

/// If the usual run passes a limit, no search can finish. The answer is then the first lines of the run that is never
/// late.
std::optional<Exploration> explore_endless(Simulation& simulation, const Outcome& usual, const Budget& budget) {
  Witness start = earliest_witness(simulation, budget).value_or(Witness{.outcome = usual, .seed = 0});
  const Outcome& outcome = start.outcome;
  if (outcome.end != End::limit) return std::nullopt;
  start.outcome.output = leading_lines(outcome.output, lines_of_endless_run);
  return Exploration{
      {start}, {.gap = Coverage::Gap::run_limit, .limit = outcome.limit, .runs = 1, .omissions = outcome.omissions}};
}

void add_details(Simulation& simulation, const SearchOptions& options, const Budget& budget, Exploration& found) {
  std::vector<Witness*> witnesses;
  witnesses.reserve(found.orders.size());
  for (Witness& order : found.orders) witnesses.push_back(&order);
  find_seeds(simulation, options.bounds, witnesses, budget.for_details());
  lower_lags(simulation, Goal::every_order(), found.orders, options, budget.for_details());
  if (found.orders.size() > 1) {
    found.races = races_between(simulation, found.orders, options.bounds, budget.for_details());
  } else if (found.orders.size() == 1 && found.coverage.complete() && !cut_short(found.orders[0].outcome)) {
    found.margin =
        find_margin(simulation, Goal::other_order_than(found.orders[0].outcome), options, budget.for_margin());
  }
  const auto usual = std::ranges::find(found.orders, std::optional<Seed>{0}, &Witness::seed);
  if (usual != found.orders.end()) std::rotate(found.orders.begin(), usual, usual + 1);
  shorten_schedules(simulation, found.orders, options.bounds, budget.for_details());
}

}  // namespace

Exploration explore(Simulation& simulation, const SearchOptions& options) {
  Budget budget(options);
  const std::optional<Outcome> usual =
      options.details ? usual_run_in_time(simulation, options.bounds, budget) : std::nullopt;
  const bool is_endless = usual && usual->end == End::limit;
  if (auto endless = is_endless ? explore_endless(simulation, *usual, budget) : std::nullopt)
    return std::move(*endless);
  if (usual && !is_endless) budget.note_usual_run_ends();
  const Goal every_order = Goal::every_order();
  std::optional<Sampler> sampler{std::in_place, simulation, every_order, options};
  SearchResult result = sampler->search_beside(options, budget);
  Exploration found{witnesses_of(simulation, result, options, budget.for_witnesses()), result.coverage};
  for (Witness& order : found.orders) {
    if (usual && same_order(*usual, order.outcome)) order.seed = 0;
  }
  if (!found.coverage.complete()) add_samples(simulation, options, budget, is_endless ? std::nullopt : usual, found);
  if (!found.coverage.complete() && found.orders.size() < options.max_orders)
    add_departures(*sampler, options, budget, found);
  sampler.reset();
  if (found.orders.empty() && !budget.repeats().empty()) found.coverage.repeats = budget.repeats();
  std::ranges::sort(found.orders, {}, [](const Witness& order) {
    return std::tie(order.outcome.output, order.outcome.exit_code, order.outcome.end);
  });
  if (options.details) add_details(simulation, options, budget, found);
  return found;
}

}  // namespace tickwise
