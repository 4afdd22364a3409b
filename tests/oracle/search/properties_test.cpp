#include <algorithm>
#include <boost/test/unit_test.hpp>

#include "oracle/search/check.hpp"
#include "oracle/search/explore.hpp"
#include "oracle/search/path_search.hpp"
#include "oracle/search/replay.hpp"
#include "oracle/search/sampler.hpp"
#include "sim/scenario/scenario.hpp"
#include "tests/generator/random_scenario.hpp"
#include "tests/support/orders.hpp"

namespace tickwise::testing {
namespace {

using namespace std::chrono_literals;

/// A random scenario, joined to a host.
struct Subject {
  Simulation& simulation;
  SearchOptions options;

  [[nodiscard]] Orders orders(const SearchOptions& with) const {
    const Exploration found = explore(simulation, with);
    BOOST_TEST(found.coverage.complete());
    return orders_of(found);
  }
};

/// Scenarios with thousands of orders are passed over.
template <typename Property>
void for_random_scenarios(std::uint64_t first_seed, std::size_t size, Property property) {
  const std::uint64_t count = programs_for_each_host(24);
  for (const Host host : all_hosts()) {
    for (std::uint64_t seed = first_seed; seed < first_seed + count; ++seed) {
      const auto steps =
          seed % 3 == 0 ? RandomScenarioOptions::Steps::timers_and_immediates : RandomScenarioOptions::Steps::all;
      const std::unique_ptr<Source> source = read_scenario("random.json", random_scenario(seed, {host, steps, size}));
      const std::unique_ptr<Simulation> simulation = source->simulate(host, {});
      const SearchOptions few{.bounds = Bounds::any(), .time_limit = 10min, .max_orders = 2000, .details = false};
      if (explore(*simulation, few).coverage.gap == Coverage::Gap::order_limit) continue;
      const Bounds bounds = seed % 4 == 0 ? Bounds::any() : seed % 4 == 1 ? Bounds{1ms} : Bounds{};
      BOOST_TEST_CONTEXT(host.name << ", seed " << seed << ": " << source->text()) {
        property(Subject{*simulation, {.bounds = bounds, .time_limit = 10min, .details = false}});
      }
    }
  }
}

Orders sampled_orders(const Subject& subject) {
  const Goal goal = Goal::every_order();
  Sampler sampler(subject.simulation, goal, subject.options);
  sampler.sample(Sampler::Depth::early, Budget{subject.options});
  Orders orders;
  for (const Witness& order : sampler.all_found()) orders.insert(order_of(order.outcome));
  return orders;
}

PrintsExactly claim_for(const Outcome& outcome) { return {LineList::of(outcome.output), outcome.exit_code}; }

}  // namespace

BOOST_AUTO_TEST_CASE(every_seeded_order_is_among_the_explored_ones) {
  for_random_scenarios(0, 6, [](const Subject& subject) {
    const Orders seeded = orders_of_seeds(subject.simulation, subject.options.bounds);
    BOOST_TEST(missing_from(subject.orders(subject.options), seeded) == "");
  });
}

BOOST_AUTO_TEST_CASE(every_schedule_and_seed_of_an_exploration_replays) {
  for_random_scenarios(1'000'000, 5, [](Subject subject) {
    subject.options.details = true;
    for (const Witness& order : explore(subject.simulation, subject.options).orders) {
      const Schedule schedule = parse_schedule(to_string(order.schedule));
      BOOST_TEST(order_of(replay(subject.simulation, schedule, {})) == order_of(order.outcome));
      if (!order.seed) continue;
      BOOST_TEST(order_of(replay(subject.simulation, *order.seed, subject.options.bounds)) == order_of(order.outcome));
    }
  });
}

BOOST_AUTO_TEST_CASE(an_order_is_legal_at_its_least_stall_and_not_below) {
  for_random_scenarios(2'000'000, 4, [](Subject subject) {
    if (!subject.options.bounds.slack) return;
    SearchOptions detailed = subject.options;
    detailed.details = true;
    for (const Witness& order : explore(subject.simulation, detailed).orders) {
      subject.options.bounds.slack = order.lag;
      BOOST_TEST(subject.orders(subject.options).contains(order_of(order.outcome)));
      if (order.lag == 0ms) continue;
      subject.options.bounds.slack = order.lag - 1ms;
      BOOST_TEST(!subject.orders(subject.options).contains(order_of(order.outcome)));
    }
  });
}

BOOST_AUTO_TEST_CASE(check_agrees_with_explore) {
  for_random_scenarios(3'000'000, 5, [](const Subject& subject) {
    const Exploration found = explore(subject.simulation, subject.options);
    const Orders legal = orders_of(found);
    const Verdict if_legal = legal.size() == 1 ? Verdict::always : Verdict::sometimes;
    const auto holds = [&](const Outcome& outcome) {
      const Verdict verdict = check(subject.simulation, claim_for(outcome), subject.options).verdict;
      BOOST_TEST_INFO(order_of(outcome));
      BOOST_TEST(to_string(verdict) == to_string(legal.contains(order_of(outcome)) ? if_legal : Verdict::never));
    };
    for (std::size_t index = 0; index < found.orders.size(); index += 1 + found.orders.size() / 4) {
      Outcome outcome = found.orders[index].outcome;
      holds(outcome);
      std::vector<std::string_view> lines = split_lines(found.orders[index].outcome.output);
      if (lines.size() < 2) continue;
      std::swap(lines[index % (lines.size() - 1)], lines.back());
      outcome.output.clear();
      for (const std::string_view line : lines) (outcome.output += line) += "\n";
      holds(outcome);
    }
  });
}

BOOST_AUTO_TEST_CASE(pruning_changes_no_set_of_orders) {
  for_random_scenarios(4'000'000, 4, [](const Subject& subject) {
    SearchOptions unpruned = subject.options;
    unpruned.prune = false;
    BOOST_TEST(joined(subject.orders(subject.options)) == joined(subject.orders(unpruned)));
  });
}

BOOST_AUTO_TEST_CASE(a_relaxed_search_finds_all_that_an_exact_one_does) {
  for_random_scenarios(6'000'130, 6, [](const Subject& subject) {
    const Orders exact = orders_by(PathSearch::Kind::exact, subject.simulation, subject.options);
    BOOST_TEST(missing_from(orders_by(PathSearch::Kind::bounded, subject.simulation, subject.options), exact) == "");
    BOOST_TEST(missing_from(orders_by(PathSearch::Kind::unbounded, subject.simulation, subject.options), exact) == "");
  });
}

BOOST_AUTO_TEST_CASE(more_slack_never_loses_an_order) {
  for_random_scenarios(5'000'000, 5, [](Subject subject) {
    Orders fewer;
    for (const Bounds& bounds : {Bounds{0ms}, Bounds{1ms}, Bounds{}, Bounds{30ms}, Bounds::any()}) {
      subject.options.bounds = bounds;
      const Orders more = subject.orders(subject.options);
      BOOST_TEST(missing_from(more, fewer) == "");
      fewer = more;
    }
  });
}

BOOST_AUTO_TEST_CASE(every_sampled_order_is_among_the_explored_ones) {
  for_random_scenarios(9'000'000, 5, [](const Subject& subject) {
    BOOST_TEST(missing_from(subject.orders(subject.options), sampled_orders(subject)) == "");
  });
}

BOOST_AUTO_TEST_CASE(nearly_every_order_shrinks_to_departures_that_replay_and_are_all_needed) {
  std::size_t orders = 0;
  std::size_t shrunk = 0;
  for_random_scenarios(10'000'000, 3, [&](Subject subject) {
    subject.options.details = true;
    subject.options.max_orders = 6;
    const Bounds& bounds = subject.options.bounds;
    const Budget budget(subject.options);
    for (const Witness& order : explore(subject.simulation, subject.options).orders) {
      const Goal goal = Goal::same_order_as(order.outcome);
      const std::optional<SmallWitness> small = shrink_witness(subject.simulation, goal, order, bounds, budget);
      ++orders;
      if (!small) continue;
      ++shrunk;
      const Schedule schedule = parse_schedule(to_string(small->run.witness.schedule));
      BOOST_TEST(order_of(replay(subject.simulation, schedule, {})) == order_of(order.outcome));
      BOOST_TEST(find_cause(subject.simulation, goal, *small, bounds, budget).has_value() == !schedule.answers.empty());
      for (const Departure& departure : small->run.departures) {
        DeparturePlan rest = plan_of(small->run.departures);
        rest.erase(departure.place.name);
        BOOST_TEST(!Prober(subject.simulation, goal, bounds).run(rest, budget).has_value());
      }
    }
  });
  BOOST_TEST_MESSAGE(shrunk << " of " << orders << " orders shrank");
  BOOST_TEST(100 * shrunk >= 97 * orders);
}

BOOST_AUTO_TEST_CASE(a_pause_gives_orders_between_those_of_no_pause_and_of_many) {
  for_random_scenarios(7'000'000, 3, [](Subject subject) {
    if (!subject.options.bounds.slack) return;
    const Orders without = subject.orders(subject.options);
    subject.options.bounds.pause = 20ms;
    const Bounds once = subject.options.bounds;
    const Orders paused = subject.orders(subject.options);
    BOOST_TEST(missing_from(paused, without) == "");
    BOOST_TEST(missing_from(orders_by(PathSearch::Kind::bounded, subject.simulation, subject.options), paused) == "");

    BOOST_TEST(missing_from(paused, sampled_orders(subject)) == "");
    subject.options.bounds = once.with_pause_as_slack();
    BOOST_TEST(missing_from(subject.orders(subject.options), paused) == "");
  });
}

BOOST_AUTO_TEST_CASE(a_claim_that_a_pause_breaks_needs_just_that_pause_and_replays) {
  std::size_t broken = 0;
  for_random_scenarios(8'000'000, 3, [&](Subject subject) {
    if (!subject.options.bounds.slack || subject.orders(subject.options).size() != 1) return;
    const PrintsExactly claim = claim_for(replay(subject.simulation, Seed{0}, subject.options.bounds));
    SearchOptions asked = subject.options;
    asked.bounds.pause = Bounds::usual_pause;
    asked.details = true;
    const Judgement judgement = check(subject.simulation, claim, asked);
    const auto orders_with = [&](Duration pause) {
      subject.options.bounds.pause = pause;
      return subject.orders(subject.options).size();
    };
    if (!judgement.against_claim) {
      BOOST_TEST(to_string(judgement.verdict) == "always");
      BOOST_TEST(orders_with(Bounds::usual_pause) == 1U);
      return;
    }
    ++broken;
    const Witness& against = *judgement.against_claim;
    BOOST_TEST(order_of(replay(subject.simulation, against.schedule, {})) == order_of(against.outcome));
    BOOST_TEST_REQUIRE(against.pause.has_value());
    BOOST_TEST(orders_with(against.pause->length) > 1U);
    if (against.pause->is_least) BOOST_TEST(orders_with(against.pause->length - 1ms) == 1U);
  });
  BOOST_TEST(broken > 0U);
}

}  // namespace tickwise::testing
