#include "oracle/search/shortcut.hpp"

#include "oracle/search/untimed_search.hpp"

namespace tickwise {
namespace {

constexpr std::uint64_t exact_head_start = 100'000;

/// A relaxed search saves only the work that an exact one spends on states which it has been in before, at other times.
/// So its share is slight while those are few, and largest from when they are as many as the states.
/// It is largest too for a program that seems to have one order, which is then all that there is to confirm.
std::uint64_t steps_earned_by(const PathSearch& exact, bool seems_settled) {
  constexpr std::size_t few_branches = 32;
  constexpr std::uint64_t largest_share = 8;
  const auto [states, zones] = exact.zone_tally();
  if (exact.steps() < exact_head_start || states == 0) return 0;
  if (seems_settled) return largest_share * (exact.steps() - exact_head_start);
  const std::uint64_t repeats = std::min(zones - states, states);
  if (repeats < states && exact.open_branches() < few_branches) return 0;
  return largest_share * (exact.steps() - exact_head_start) * repeats / states * repeats / states;
}

}  // namespace

bool Shortcut::reaches(const SearchResult& bound, std::size_t& confirmed, Harvest& exact, std::uint64_t steps) {
  const auto is_reached = [&] {
    while (confirmed < bound.found.size() && exact.has_found(bound.found[confirmed].outcome)) ++confirmed;
    return confirmed == bound.found.size() && confirmed == exact.result().found.size() &&
           (!exact.goal().rewards_progress() || bound.miss.is_like(exact.result().miss));
  };
  while (!is_reached()) {
    if (variations_.steps() > steps || !variations_.advance(exact)) return false;
  }
  return true;
}

void Shortcut::search_untimed(const Goal& goal) {
  const std::optional<std::vector<Outcome>> orders = untimed_orders(simulation_, options_, budget_);
  if (!orders) return;
  Harvest bound(goal);
  for (const Outcome& order : *orders) {
    bound.add(order, {});
    if (bound.goal().needs_numbers()) return;
  }
  if (bound.result().coverage.complete()) untimed_ = std::move(bound.result());
}

bool Shortcut::proves_finished(PathSearch& exact) {
  if (exact.steps() >= exact_head_start && !std::exchange(has_searched_untimed_, true)) {
    search_untimed(exact.harvest().goal());
  }
  // Time often rules out some of its orders, so they get little work.
  if (untimed_ && reaches(*untimed_, untimed_confirmed_, exact.harvest(), exact_head_start)) {
    exact.coverage().omissions.include(untimed_->coverage.omissions);
    return true;
  }
  // With looser constraints, a loop that counts its turns while it waits may turn for ever.
  relaxed_.limit_trails(4 * exact.longest_trail());
  const auto seems_settled = [&] {
    return std::max(exact.harvest().result().found.size(), relaxed_.harvest().result().found.size()) <= 1;
  };
  while (relaxed_.steps() < steps_earned_by(exact, seems_settled()) && relaxed_.advance()) {
  }
  const bool is_finished = runs() != 0 && relaxed_.covered_all() &&
                           reaches(relaxed_.harvest().result(), relaxed_confirmed_, exact.harvest(), exact.steps() / 2);
  if (is_finished) exact.coverage().omissions.include(relaxed_.coverage().omissions);
  return is_finished;
}

bool relaxed_search_finds_one_order(Simulation& simulation, const SearchOptions& options, Budget& budget,
                                    Omissions& omissions) {
  constexpr std::size_t few_branches = 8;
  PathSearch search(simulation, Goal::every_order(), options, budget, PathSearch::Kind::unbounded);
  search.limit_branches(few_branches);
  const std::vector<FoundRun>& found = search.harvest().result().found;
  while (found.size() < 2 && search.advance()) {
  }
  const bool has_one = found.size() == 1 && search.covered_all() && !search.harvest().has_hidden_result() &&
                       !has_unsettled_text(found.front().outcome);
  if (has_one) omissions.include(search.coverage().omissions);
  return has_one;
}

}  // namespace tickwise
