// The columns of sim/node/node_profile.cpp that a scenario can show. The recordings of scripts cover the others.

#include <boost/test/unit_test.hpp>

#include "tests/support/orders.hpp"

namespace tickwise::testing {

BOOST_AUTO_TEST_CASE(node_10_drains_after_the_batch) {
  constexpr auto timers = R"({"main": [{"setTimeout": ["a", {"then": "p"}]}, {"setTimeout": "b"}, {"busy": 5}]})";
  constexpr auto immediates = R"({"main": [{"setImmediate": ["a", {"then": "p"}]}, {"setImmediate": "b"}]})";
  for (const auto* scenario : {timers, immediates}) {
    BOOST_TEST(explored(scenario, "node@10") == "a b p");
    BOOST_TEST(explored(scenario, "node@18") == "a p b");
  }
}

BOOST_AUTO_TEST_CASE(on_node_10_unref_cancels_a_revived_timer) {
  constexpr auto scenario = R"({"main": [{"setTimeout": "t", "as": "t"},
      {"setTimeout": [{"refresh": "t"}, {"unref": "t"}, {"setTimeout": "end", "delay": 30}]}]})";
  BOOST_TEST(explored(scenario, "node@10") == "t end");
  BOOST_TEST(explored(scenario, "node@18") == "t t end");
}

BOOST_AUTO_TEST_CASE(an_unhandled_rejection_is_fatal_after_node_10) {
  constexpr auto scenario = R"({"main": ["s", {"rejected": "boom"}, {"setImmediate": "i"}]})";
  BOOST_TEST(explored(scenario, "node@10") == "s i");
  BOOST_TEST(explored(scenario, "node@18") == "s !1");
}

BOOST_AUTO_TEST_CASE(from_node_20_an_unreferenced_timer_gets_a_last_chance) {
  constexpr auto scenario = R"({"main":
      {"setImmediate": ["i", {"setTimeout": "t", "as": "t"}, {"unref": "t"}, {"busy": 5}]}})";
  BOOST_TEST(explored(scenario, "node@18") == "i");
  BOOST_TEST(explored(scenario, "node@20") == "i t");
}

BOOST_AUTO_TEST_CASE(before_node_22_a_timers_phase_can_run_a_timer_set_during_it) {
  constexpr auto scenario = R"({"main": {"setTimeout": {"nextTick":
      [{"setImmediate": "i"}, {"setTimeout": "t"}, {"busy": 5}, {"setTimeout": "late", "delay": 60}]}}})";
  BOOST_TEST(explored(scenario, "node@20") == "t i late");
  BOOST_TEST(explored(scenario, "node@22") == "i t late");
}

BOOST_AUTO_TEST_CASE(on_node_18_and_20_a_module_runs_in_the_poll_phase) {
  constexpr auto scenario = R"({"entry": "module", "main": [{"setTimeout": "t"}, {"setImmediate": "i"}, {"busy": 5}]})";
  BOOST_TEST(explored(scenario, "node@20") == "i t");
  BOOST_TEST(explored(scenario, "node@22") == "t i");
}

BOOST_AUTO_TEST_CASE(on_node_26_only_the_runtimes_own_task_drains_between_a_throw_in_poll_and_the_check_phase) {
  constexpr auto scenario = R"({"main": [{"on": "uncaughtException", "target": "process", "do": "caught"},
      {"stat": [{"nextTick": "n"}, {"setImmediate": "i"}, {"throw": "boom"}]}]})";
  BOOST_TEST(explored(scenario, "node@24") == "caught n i");
  BOOST_TEST(explored(scenario, "node@26") == "caught i n | caught n i");
}

BOOST_AUTO_TEST_CASE(node_26_usually_drains_in_its_first_poll_what_a_handled_throw_left) {
  constexpr auto scenario = R"({"main": [{"on": "uncaughtException", "target": "process", "do": "caught"},
      {"nextTick": [{"nextTick": "n"}, {"setImmediate": "i"}, {"throw": "boom"}]}]})";
  BOOST_TEST(seeded(scenario, "node@26") == "caught n i");
}

BOOST_AUTO_TEST_CASE(an_unsettled_top_level_await_exits_with_13) {
  constexpr auto scenario = R"({"entry": "module", "main": ["s", {"promise": [], "as": "p"}, {"await": "p"}, "end"]})";
  BOOST_TEST(explored(scenario, "node@20") == "s !13");
  BOOST_TEST(explored(scenario, "node@26") == "s !13");
}

BOOST_AUTO_TEST_CASE(node_18_does_not_report_a_rejection_that_a_listener_of_its_batch_handled) {
  constexpr auto scenario = R"({"main": [{"rejected": "one"}, {"rejected": "two", "as": "two"},
      {"on": "unhandledRejection", "target": "process", "do": ["unhandled", {"catch": [], "of": "two"}]}]})";
  BOOST_TEST(explored(scenario, "node@18") == "unhandled");
  BOOST_TEST(explored(scenario, "node@20") == "unhandled unhandled");
}

}  // namespace tickwise::testing
