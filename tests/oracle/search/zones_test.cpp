// Holds the solver, the projection, the hull and subsumption against a plain difference-bound matrix (DBM).

#include <boost/test/unit_test.hpp>

#include "oracle/search/time/hull.hpp"
#include "oracle/search/time/zone_store.hpp"
#include "tests/support/draws.hpp"

namespace tickwise::testing {
namespace {

using namespace std::chrono_literals;

/// The least that one instant is after another, if there is a bound.
using Gap = std::optional<Duration>;
using Gaps = std::vector<std::vector<Gap>>;

/// A DBM that is kept closed, as by Floyd and Warshall.
struct Matrix {
  explicit Matrix(std::size_t size) : gaps(size, std::vector<Gap>(size)) {
    for (std::size_t node = 0; node < size; ++node) gaps[node][node] = 0us;
  }

  [[nodiscard]] bool allows(Unknown from, Unknown to, Duration weight) const {
    return !gaps[to][from] || *gaps[to][from] + weight <= 0us;
  }

  void add(Unknown from, Unknown to, Duration weight) {
    const std::vector<Gap> onward = gaps[to];
    for (std::vector<Gap>& row : gaps) {
      const Gap first = row[from];
      for (std::size_t end = 0; first && end < row.size(); ++end) {
        if (onward[end]) row[end] = std::max(row[end], Gap{*first + weight + *onward[end]});
      }
    }
  }

  Gaps gaps;
};

Gaps gaps_between(std::span<const Instant> instants, ConstraintSolver& solver) {
  Gaps gaps;
  for (const Instant& start : instants) {
    solver.measure_from(start);
    gaps.emplace_back();
    for (const Instant& end : instants) gaps.back().push_back(solver.least_gap_to(end));
  }
  return gaps;
}

Duration span_within(Draws& draws, std::int64_t reach) {
  return Duration{static_cast<std::int64_t>(draws.draw(2 * reach + 1)) - reach};
}

/// A random graph beside its matrix. Each answer of the solver is checked as it is built.
struct CheckedGraph {
  CheckedGraph(Draws& draws, Unknown size) : matrix(size) {
    for (Unknown unknown = 0; unknown < size; ++unknown) {
      graph.nodes.push_back({unknown, unknown});
      instants.push_back({unknown});
    }
    for (Unknown count = 0; count < 3 * size; ++count) {
      const Instant earlier{static_cast<Unknown>(draws.draw(size)), span_within(draws, 4)};
      const Instant later{static_cast<Unknown>((earlier.origin + draws.draw(7) + 3 * size - 3) % size)};
      const bool is_possible = matrix.allows(earlier.origin, later.origin, earlier.offset);
      BOOST_TEST_REQUIRE(solver.allows(earlier, later) == is_possible);
      BOOST_TEST_REQUIRE(solver.entails(earlier, later) ==
                         (matrix.gaps[earlier.origin][later.origin] >= earlier.offset));
      BOOST_TEST_REQUIRE(solver.require(earlier, later) == is_possible);
      if (is_possible) matrix.add(earlier.origin, later.origin, earlier.offset);
    }
  }

  Matrix matrix;
  std::vector<Instant> instants;
  ConstraintGraph graph;
  StepCounter steps{nullptr};
  ConstraintSolver solver{graph, steps};
};

/// Some are past the sizes at which the solver and the hull take their shortcuts.
Unknown size_for(std::uint64_t seed) { return seed % 50 == 0 ? 70 : 2 + seed % 7; }

/// A path on which one read has started some requests, and races have then been settled at random.
struct RandomPath {
  RandomPath(Draws& draws, Unknown requests, const Bounds& bounds, std::uint64_t races,
             const Window& window = {{2us, 4us, 9us}})
      : model(bounds, nullptr) {
    model.start(1us);
    model.pose({.result = unknown_stride, .work = {1us, 2us, 3us}});
    for (Unknown request = 0; request < requests; ++request) {
      live.push_back({(request + 2) * unknown_stride + static_cast<Unknown>(UnknownKind::arrival)});
      model.pose({.kind = Question::Kind::arrival,
                  .result = live.back().origin,
                  .subject = {unknown_stride},
                  .window = &window});
    }
    while (races-- != 0) {
      const Instant earlier = live[draws.draw(requests)] + span_within(draws, 3);
      model.solver().require(earlier, live[draws.draw(requests)]);
    }
  }

  Points points() { return {live, model, {}}; }
  Gaps gaps() { return gaps_between(live, model.solver()); }

  TimeModel model;
  std::vector<Instant> live;
};

/// The tightest zone that has both.
Gaps hull_of(Gaps left, const Gaps& right) {
  for (std::size_t row = 0; row < left.size(); ++row) {
    for (std::size_t end = 0; end < left.size(); ++end) left[row][end] = std::min(left[row][end], right[row][end]);
  }
  return left;
}

bool subsumes(const Gaps& outer, const Gaps& inner) { return hull_of(outer, inner) == outer; }

Bounds bounds_for(std::uint64_t seed) { return seed % 3 == 0 ? Bounds::any() : Bounds{}; }

}  // namespace

BOOST_AUTO_TEST_CASE(the_solver_has_the_bounds_of_the_matrix_and_its_least_solution) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    Draws draws(seed);
    CheckedGraph checked(draws, size_for(seed));
    BOOST_TEST((gaps_between(checked.instants, checked.solver) == checked.matrix.gaps));
    for (const Instant& instant : checked.instants) {
      Gap least;
      for (const std::vector<Gap>& row : checked.matrix.gaps) least = std::max(least, row[instant.origin]);
      BOOST_TEST((checked.solver.value(instant) == least));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_projection_keeps_every_bound_between_what_is_left) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Draws draws(seed);
    CheckedGraph checked(draws, size_for(seed));
    std::vector<Instant> kept;
    std::vector<ConstraintGraph::Index> nodes;
    for (const Instant& instant : checked.instants) {
      if (draws.draw(3) != 0) continue;
      kept.push_back(instant);
      nodes.push_back(instant.origin);
    }
    const Gaps before = gaps_between(kept, checked.solver);
    Projector{checked.steps}.project(checked.graph, nodes);
    BOOST_TEST(checked.graph.nodes.size() == kept.size(), "seed " << seed);
    BOOST_TEST((gaps_between(kept, checked.solver) == before), "seed " << seed);
  }
}

BOOST_AUTO_TEST_CASE(a_hull_allows_both_of_its_paths_and_a_small_one_no_more_than_it_must) {
  using enum Hull::Yield;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    for (const Hull::Yield yield : {as_needed, to_one_tick, with_room, wholly}) {
      BOOST_TEST_INFO_SCOPE("seed " << seed << ", yield " << static_cast<int>(yield));
      Draws draws(seed);
      const Unknown size = size_for(seed);
      RandomPath first(draws, size, bounds_for(seed), size);
      RandomPath second(draws, size, bounds_for(seed), size);
      const Gaps tightest = hull_of(first.gaps(), second.gaps());
      const bool is_new = !subsumes(first.gaps(), second.gaps());
      const Points points = first.points();
      Hull hull(points, first.model);
      BOOST_TEST(!hull.include(points, first.model, yield));
      const bool has_loosened = hull.include(second.points(), second.model, yield);
      BOOST_TEST(!hull.include(second.points(), second.model, yield));
      hull.impose(points, first.model, {});
      BOOST_TEST(subsumes(first.gaps(), tightest));
      if (size > 32) continue;
      BOOST_TEST((has_loosened || !is_new));
      if (yield == as_needed) BOOST_TEST((first.gaps() == tightest));
    }
  }
}

BOOST_AUTO_TEST_CASE(widening_ends_a_drift_in_few_steps) {
  const auto steps_under = [](Hull::Yield yield) {
    std::optional<Hull> hull;
    int steps = 0;
    for (Duration drift = 0us; drift < 200us; ++drift) {
      Draws draws(0);
      RandomPath path(draws, 2, {}, 0, {{0us, 0us, 10ms}});
      path.model.solver().require(path.live[0], path.live[1] + drift);
      if (!hull) hull.emplace(path.points(), path.model);
      steps += hull->include(path.points(), path.model, yield) ? 1 : 0;
    }
    return steps;
  };
  BOOST_TEST(steps_under(Hull::Yield::as_needed) == 199);
  BOOST_TEST(steps_under(Hull::Yield::with_room) <= 5);
  BOOST_TEST(steps_under(Hull::Yield::wholly) == 1);
}

BOOST_AUTO_TEST_CASE(a_stored_zone_covers_just_the_paths_that_it_subsumes) {
  std::uint64_t covered = 0;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    Draws draws(seed);
    const Unknown size = 2 + seed % 3;
    RandomPath first(draws, size, bounds_for(seed / 3), 1);
    RandomPath second(draws, size, bounds_for(seed / 3), 4);
    Fingerprint print;
    print.add_all(first.live);
    ZoneStore store;
    BOOST_TEST(!store.find_cover(print, first.model, {}, 7).has_value());
    const bool is_covered = store.find_cover(print, second.model, {}, 8) == 7U;
    BOOST_TEST(is_covered == subsumes(first.gaps(), second.gaps()), "seed " << seed);
    covered += is_covered ? 1 : 0;
  }
  BOOST_TEST((covered > 100 && covered < 500), covered << " were covered");
}

}  // namespace tickwise::testing
