#pragma once

#include "oracle/search/path_search.hpp"
#include "oracle/search/variations.hpp"

namespace tickwise {

/// Many paths often differ only in how they spend the slack, which a relaxed search joins, or in the order of callbacks
/// that commute, of which a search without time takes one. If each order that either finds turns out to be legal, then
/// there is no other.
class Shortcut {
 public:
  Shortcut(Simulation& simulation, const Goal& goal, const SearchOptions& options, Budget& budget)
      : simulation_(simulation),
        options_(options),
        budget_(budget),
        relaxed_(simulation, goal, options, budget, PathSearch::Kind::bounded),
        variations_(simulation, goal, options, budget) {}

  [[nodiscard]] std::uint64_t runs() { return relaxed_.coverage().runs; }

  /// Works in step with `exact`, after that has had a head start, and may add to what that has found.
  [[nodiscard]] bool proves_finished(PathSearch& exact);

 private:
  void search_untimed(const Goal& goal);
  /// Whether `exact` has found all that `bound` has, if need be after variations of at most so many steps in all.
  /// `confirmed` counts the orders of `bound` that are known to be legal.
  [[nodiscard]] bool reaches(const SearchResult& bound, std::size_t& confirmed, Harvest& exact, std::uint64_t steps);

  Simulation& simulation_;
  const SearchOptions& options_;
  Budget& budget_;
  PathSearch relaxed_;
  Variations variations_;
  bool has_searched_untimed_ = false;
  std::optional<SearchResult> untimed_;
  std::size_t untimed_confirmed_ = 0;
  std::size_t relaxed_confirmed_ = 0;
};

/// Whether a relaxed search with few forks finds just one result, so that any run settles any claim. It often has no
/// fork where an exact search has one at every timer. If it does, `omissions` gets those of its runs.
[[nodiscard]] bool relaxed_search_finds_one_order(Simulation& simulation, const SearchOptions& options, Budget& budget,
                                                  Omissions& omissions);

}  // namespace tickwise
