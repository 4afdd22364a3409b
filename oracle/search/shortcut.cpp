#include "oracle/search/shortcut.hpp"

#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

constexpr std::size_t least_branches_for_shortcut = 32;
/// The relaxed search is usually the smaller, but it may never end.
constexpr std::uint64_t relaxed_share = 2;
constexpr std::uint64_t exact_head_start = 100'000;

bool misses_alike(const NearestMiss& left, const NearestMiss& right) {
  return left.lines == right.lines && left.wrong_lines == right.wrong_lines && left.exit_codes == right.exit_codes;
}

}  // namespace

bool Shortcut::proves_finished(PathSearch& exact) {
  if (runs() == 0 && exact.open_branches() < least_branches_for_shortcut) return false;
  // With no bound on lag, a loop that waits for a timer or a response may turn for ever.
  relaxed_.limit_trails(4 * exact.longest_trail());
  const SearchResult& result = relaxed_.harvest().result();
  while (usable_ && relaxed_.steps() / relaxed_share + exact_head_start < exact.steps()) {
    while (confirmed_ < result.found.size() && exact.harvest().has_found(result.found[confirmed_].outcome))
      ++confirmed_;
    if (confirmed_ < result.found.size()) return false;
    if (advance()) continue;
    usable_ = usable_ && relaxed_.covered_all();
    const bool compares_misses = exact.harvest().goal().rewards_progress();
    return usable_ && (!compares_misses || misses_alike(result.miss, exact.harvest().result().miss));
  }
  return false;
}

bool relaxed_search_finds_one_order(Simulation& simulation, const SearchOptions& options, Budget& budget) {
  constexpr std::size_t few_branches = 8;
  PathSearch search(simulation, Goal::every_order(), options, budget, PathSearch::Kind::relaxed);
  search.limit_branches(few_branches);
  const std::vector<FoundRun>& found = search.harvest().result().found;
  try {
    while (found.size() < 2 && !search.has_observed() && search.advance()) {
    }
  } catch (const Unsupported&) {
    return false;
  }
  return found.size() == 1 && !search.has_observed() && search.covered_all();
}

bool Shortcut::advance() {
  try {
    // A number that the program sees is tried at a few values, and under other bounds those are other values.
    usable_ = !relaxed_.has_observed();
    return usable_ && relaxed_.advance();
  } catch (const Unsupported&) {
    return usable_ = false;  // Only a long stall may reach that API.
  }
}

}  // namespace tickwise
