#include <boost/test/unit_test.hpp>

#include "sim/scenario/read/reader.hpp"
#include "sim/scenario/vocabulary.hpp"
#include "tests/campaign/comparisons.hpp"
#include "tests/campaign/shrink.hpp"
#include "tests/generator/random_scenario.hpp"

namespace tickwise::testing {

BOOST_AUTO_TEST_CASE(random_scenarios_are_valid_and_cover_every_step_of_each_host) {
  for (const Host& host : all_hosts()) {
    std::set<scenario::Verb> used;
    for (Seed seed = 0; seed < 300; ++seed) {
      const scenario::Scenario made =
          scenario::compile_scenario({"a.json", random_scenario(seed, {.host = host, .size = 12})});
      made.check_host(host);
      for (const scenario::Step& step : made.code.steps) used.insert(step.verb);
    }
    for (const scenario::VerbEntry& entry : scenario::verb_entries()) {
      const bool needs_port = entry.verb == scenario::Verb::post_message || entry.verb == scenario::Verb::close_port;
      const bool available = includes(needs_port ? scenario::Hosts::all_but_node_10 : entry.hosts, host);
      BOOST_TEST(used.contains(entry.verb) == available, entry.key.name << " on " << host.name);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_failure_shrinks_to_the_steps_that_it_needs) {
  const std::string scenario =
      R"({"entry": "module", "main": ["a", {"setTimeout": ["b", {"then": [{"throw": "e"}, "c"]}], "delay": 3}, "d"]})";
  const auto throws = [](const std::string& text) { return text.find("throw") != std::string::npos; };
  BOOST_TEST(campaign::shrink(scenario, throws) == R"({"main":[{"throw":"e"}]})");
}

BOOST_AUTO_TEST_CASE(the_campaign_notices_a_real_order_that_the_model_lacks) {
  using Result = campaign::Comparison::Result;
  const auto result_for = [](const char* output) {
    return campaign::compare_with_real({{output}}, R"({"main": [{"then": "then"}, {"nextTick": "tick"}]})",
                                       host_named("node"), campaign::Side::interpreter)
        .result;
  };
  BOOST_TEST((result_for("tick\nthen\n") == Result::agreed));
  BOOST_TEST((result_for("then\ntick\n") == Result::differed));
}

}  // namespace tickwise::testing
