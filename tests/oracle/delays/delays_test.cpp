#include <algorithm>
#include <array>
#include <boost/test/unit_test.hpp>
#include <set>
#include <string>

#include "oracle/delays/draw.hpp"
#include "oracle/delays/shrink.hpp"
#include "sim/core/hash.hpp"

namespace tickwise {
namespace {

std::string text_of(const Delays& delays) {
  std::string text;
  for (const Delay& delay : delays) text += std::to_string(delay.place) + "+" + std::to_string(delay.length) + " ";
  return text;
}

Delays at_every_place(std::uint64_t places) {
  Delays delays;
  for (std::uint64_t place = 0; place < places; ++place) delays.push_back({place, 100});
  return delays;
}

/// A bug that shows if each of `needs` is there, and at least that long.
std::function<Trial(const Delays&)> bug_needing(Delays needs) {
  return [needs = std::move(needs)](const Delays& delays) {
    const auto is_met = [&](const Delay& need) {
      const auto delay = std::ranges::lower_bound(delays, need);
      return delay != delays.end() && delay->place == need.place;
    };
    return std::ranges::all_of(needs, is_met) ? Trial::fails : Trial::passes;
  };
}

BOOST_AUTO_TEST_SUITE(delays)

BOOST_AUTO_TEST_CASE(a_seed_gives_the_same_delays_everywhere) {
  const std::array<DelayCandidate, 3> candidates{{{7, 1, 5}, {3, 4, 20}, {90, 2, 1}}};
  BOOST_TEST(text_of(draw_delays(1, 1000, {100, 3, 3})) == "219+100 409+100 435+100 ");
  BOOST_TEST(text_of(draw_delays(2, candidates, {100, 2, 2})) == "3+28 90+47 ");
}

BOOST_AUTO_TEST_CASE(draws_reach_every_count_place_and_length_and_no_other) {
  std::set<std::uint64_t> counts;
  std::set<std::uint64_t> places;
  std::set<std::uint64_t> lengths;
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    const Delays delays = draw_delays(seed, 6, {.longest = 7, .fewest = 2, .most = 5});
    BOOST_TEST((std::ranges::adjacent_find(delays, std::greater_equal{}, &Delay::place) == delays.end()));
    counts.insert(delays.size());
    for (const Delay& delay : delays) {
      places.insert(delay.place);
      lengths.insert(delay.length);
    }
  }
  BOOST_TEST((counts == std::set<std::uint64_t>{2, 3, 4, 5}));
  BOOST_TEST((places == std::set<std::uint64_t>{0, 1, 2, 3, 4, 5}));
  BOOST_TEST((lengths == std::set<std::uint64_t>{1, 2, 3, 4, 5, 6, 7}));
}

BOOST_AUTO_TEST_CASE(there_are_no_more_delays_than_places) {
  BOOST_TEST(draw_delays(1, 0, {100, 5, 5}).empty());
  BOOST_TEST(draw_delays(1, 2, {100, 5, 5}).size() == 2U);
  BOOST_TEST(draw_delays(1, 2, {0, 5, 5}).empty());
  const std::array<DelayCandidate, 3> candidates{{{1, 0, 1}, {2, 1, 100}, {3, 1, 101}}};
  BOOST_TEST(text_of(draw_delays(1, candidates, {100, 5, 5})) == "2+100 ");
}

BOOST_AUTO_TEST_CASE(candidates_are_drawn_by_weight_and_for_long_enough) {
  const std::array<DelayCandidate, 2> candidates{{{10, 1, 60}, {20, 9, 30}}};
  int light = 0;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    const Delay delay = draw_delays(seed, candidates, {100, 1, 1}).at(0);
    light += delay.place == 10 ? 1 : 0;
    BOOST_TEST((delay.length >= (delay.place == 10 ? 60U : 30U) && delay.length <= 100));
  }
  BOOST_TEST((light > 70 && light < 130));
}

BOOST_AUTO_TEST_CASE(one_delay_of_64_is_found_and_shortened_in_14_runs) {
  for (std::uint64_t place = 0; place < 64; ++place) {
    const Delays need{{place, place + 1}};
    const Shrunk shrunk = shrink_delays(at_every_place(64), bug_needing(need), {});
    BOOST_TEST(text_of(shrunk.delays) == text_of(need));
    BOOST_TEST(shrunk.is_minimal);
    BOOST_TEST(shrunk.runs <= 14U);
  }
}

BOOST_AUTO_TEST_CASE(delays_that_are_needed_together_are_all_kept) {
  const Delays needs{{3, 100}, {400, 1}, {901, 71}};
  const Shrunk shrunk = shrink_delays(at_every_place(1000), bug_needing(needs), {});
  BOOST_TEST(text_of(shrunk.delays) == text_of(needs));
  BOOST_TEST(shrunk.runs <= 3 * (11U + 7U + 1U));
}

BOOST_AUTO_TEST_CASE(a_right_hint_takes_two_runs_and_a_wrong_one_does_no_harm) {
  for (const std::uint64_t least : {1U, 70U, 71U, 72U, 500U}) {
    const std::array<DelayCandidate, 1> hints{{{0, 1, least}}};
    const Shrunk shrunk = shrink_delays(at_every_place(1), bug_needing({{0, 71}}), {.hints = hints});
    BOOST_TEST(text_of(shrunk.delays) == "0+71 ");
    BOOST_TEST(shrunk.runs <= (least == 71 ? 2U : 9U));
  }
}

BOOST_AUTO_TEST_CASE(lengths_are_shortened_in_whole_steps) {
  BOOST_TEST(text_of(shrink_delays({{0, 95}}, bug_needing({{0, 71}}), {.step = 10}).delays) == "0+80 ");
  BOOST_TEST(text_of(shrink_delays({{0, 95}}, bug_needing({{0, 91}}), {.step = 10}).delays) == "0+95 ");
}

BOOST_AUTO_TEST_CASE(shrinking_that_must_stop_still_gives_delays_that_fail) {
  const auto bug = bug_needing({{5, 9}, {40, 9}});
  for (std::uint64_t most_runs = 0; most_runs < 20; ++most_runs) {
    const Shrunk limited = shrink_delays(at_every_place(64), bug, {.most_runs = most_runs});
    BOOST_TEST((limited.runs == most_runs && !limited.is_minimal && bug(limited.delays) == Trial::fails));
    std::uint64_t runs = 0;
    const auto tiring = [&](const Delays& delays) { return runs++ == most_runs ? Trial::give_up : bug(delays); };
    BOOST_TEST(text_of(shrink_delays(at_every_place(64), tiring, {}).delays) == text_of(limited.delays));
    BOOST_TEST(runs == most_runs + 1);
  }
}

BOOST_AUTO_TEST_CASE(any_predicate_gives_a_minimal_failure_and_is_never_asked_twice) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Delays start = draw_delays(seed, 50, {100, 1, 20});
    const auto fails = [&](const Delays& delays) {
      std::uint64_t hash = seed;
      for (const Delay& delay : delays) hash = mix(hash + 1000 * delay.place + delay.length);
      return delays == start || (!delays.empty() && hash % 3 == 0);
    };
    std::set<Delays> asked{start, {}};
    const auto run = [&](const Delays& delays) {
      BOOST_TEST(asked.insert(delays).second);
      return fails(delays) ? Trial::fails : Trial::passes;
    };
    const Shrunk shrunk = shrink_delays(start, run, {.most_runs = 10'000});
    BOOST_TEST((shrunk.is_minimal && fails(shrunk.delays)));
    for (const Delay& delay : shrunk.delays) {
      Delays rest = shrunk.delays;
      std::erase(rest, delay);
      BOOST_TEST(!fails(rest));
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace tickwise
