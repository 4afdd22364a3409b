#include <algorithm>
#include <boost/test/unit_test.hpp>

#include "tests/support/orders.hpp"

namespace tickwise::testing {

BOOST_AUTO_TEST_CASE(the_fifth_job_waits_for_a_thread) {
  const std::string orders =
      explored(R"({"main": [{"repeat": 4, "do": {"stat": "early"}}, {"stat": "fifth"}]})", "node");
  BOOST_TEST(orders.starts_with("early early early early fifth | "));
  BOOST_TEST(orders.ends_with(" | early fifth early early early"));
  BOOST_TEST(std::ranges::count(orders, '|') == 3);
}

BOOST_AUTO_TEST_CASE(a_request_made_by_a_completion_waits_for_the_next_poll) {
  constexpr auto scenario =
      R"({"slack": "any", "main": {"stat": [{"stat": "s"}, {"setImmediate": "i"}, {"busy": 5}]}})";
  BOOST_TEST(explored(scenario, "node") == "i s");
}

BOOST_AUTO_TEST_CASE(a_pinned_latency_settles_the_race_with_a_timer) {
  constexpr auto scenario = R"({"main": [{"readFile": "r", "latency": 95}, {"setTimeout": "50", "delay": 50},
      {"setTimeout": "150", "delay": 150}]})";
  BOOST_TEST(explored(scenario, "node@24") == "50 r 150");
}

BOOST_AUTO_TEST_CASE(with_any_slack_a_job_can_lose_to_any_timer) {
  constexpr auto scenario = R"({"slack": "any", "main": [{"stat": "s"}, {"setTimeout": "t", "delay": 200}]})";
  BOOST_TEST(explored(scenario, "node") == "s t | t s");
}

}  // namespace tickwise::testing
