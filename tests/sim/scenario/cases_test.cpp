#include <boost/test/unit_test.hpp>

#include "oracle/search/replay.hpp"
#include "oracle/system/files.hpp"
#include "sim/scenario/scenario.hpp"
#include "tests/campaign/step_rules.hpp"
#include "tests/generator/random_scenario.hpp"
#include "tests/sim/scenario/seeded_orders.hpp"
#include "tests/support/files.hpp"

namespace tickwise::testing {
namespace {}  // namespace

BOOST_AUTO_TEST_CASE(two_thousand_seeds_give_exactly_the_set_of_each_reference_case) {
  std::size_t checked = 0;
  for (const auto& file : std::filesystem::directory_iterator{project_path("tests/data/cases")}) {
    if (!file.is_regular_file()) continue;
    const std::unique_ptr<Source> source = read_scenario(file.path().filename(), read_file(file.path()));
    for (const Settings::Expectation& expectation : source->settings().expect) {
      BOOST_TEST_INFO(source->name() << " on " << expectation.host.name);
      BOOST_TEST(joined(seeded_orders(*source, expectation.host, 2000)) == expected_orders(expectation));
      ++checked;
    }
  }
  BOOST_TEST(checked >= 20U);
}

BOOST_AUTO_TEST_CASE(each_rule_of_a_step_gives_exactly_its_orders) {
  const std::vector<std::string> rules = campaign::step_rules(project_path("tests/data/steps.txt"));
  BOOST_TEST(rules.size() >= 40U);
  for (const std::string& rule : rules) {
    const std::unique_ptr<Source> source = read_scenario("steps.txt", rule);
    for (const Settings::Expectation& expectation : source->settings().expect) {
      BOOST_TEST_INFO(source->settings().title << ", on " << expectation.host.name);
      BOOST_TEST(explored(rule, expectation.host.name) == expected_orders(expectation));
    }
  }
}

BOOST_AUTO_TEST_CASE(the_short_cuts_of_a_run_without_a_trace_change_nothing) {
  for (Seed seed = 0; seed < 900; ++seed) {
    const Host host = all_hosts()[seed % all_hosts().size()];
    const std::unique_ptr<Source> source = read_scenario("a.json", random_scenario(seed, {.host = host, .size = 12}));
    const std::unique_ptr<Simulation> simulation = source->simulate(host, {});
    const Outcome traced = trace_run(*simulation, seed, {}).outcome;
    const Outcome& plain = replay(*simulation, seed, {});
    BOOST_TEST_INFO(source->text());
    BOOST_TEST((order_of(plain) == order_of(traced) && plain.errors.size() == traced.errors.size()));
  }
}

}  // namespace tickwise::testing
