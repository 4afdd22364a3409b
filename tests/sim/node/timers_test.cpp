#include <boost/test/unit_test.hpp>

#include "tests/support/orders.hpp"

namespace tickwise::testing {

BOOST_AUTO_TEST_CASE(seed_0_puts_the_immediate_first_until_the_script_has_printed) {
  BOOST_TEST(seeded(R"({"main": [{"setTimeout": "t"}, {"setImmediate": "i"}]})", "node") == "i t");
  BOOST_TEST(seeded(R"({"main": ["s", {"setTimeout": "t"}, {"setImmediate": "i"}]})", "node") == "s t i");
  BOOST_TEST(seeded(R"({"main": [{"setTimeout": "t"}, {"setImmediate": "i"}, "s"]})", "node") == "s t i");
}

BOOST_AUTO_TEST_CASE(odd_delays_become_one_millisecond) {
  constexpr auto scenario = R"({"slack": "any", "main": [{"setTimeout": "1.9", "delay": 1.9},
      {"setTimeout": "huge", "delay": 2147483648}, {"setTimeout": "1", "delay": 1}, {"setTimeout": "0"}]})";
  BOOST_TEST(explored(scenario, "node") == "1.9 huge 1 0");
}

BOOST_AUTO_TEST_CASE(a_cleared_timer_leaves_its_place_to_the_next_of_its_list) {
  constexpr auto scenario = R"({"main": [{"setTimeout": "cleared", "delay": 10, "as": "t"},
      {"setTimeout": "25", "delay": 25}, {"busy": 35}, {"setTimeout": "45", "delay": 10}, {"clear": "t"},
      {"busy": 20}]})";
  BOOST_TEST(explored(scenario, "node") == "45 25");
}

BOOST_AUTO_TEST_CASE(an_interval_drops_the_periods_that_it_missed) {
  constexpr auto scenario = R"({"main": ["s", {"setInterval": ["tick", {"add": "n"},
      {"if": ["n", "==", 1], "do": [{"busy": 200}, {"setTimeout": {"clear": "i"}, "delay": 25}]}],
      "delay": 50, "as": "i"}]})";
  BOOST_TEST(explored(scenario, "node") == "s tick tick");
}

BOOST_AUTO_TEST_CASE(refresh_restarts_a_waiting_timer_and_revives_a_fired_one) {
  constexpr auto scenario = R"({"main": ["s", {"setTimeout": "t", "delay": 60, "as": "t"},
      {"setTimeout": {"refresh": "t"}, "delay": 40}, {"setTimeout": "80", "delay": 80},
      {"setTimeout": ["150", {"refresh": "t"}], "delay": 150}]})";
  BOOST_TEST(explored(scenario, "node") == "s 80 t 150 t");
}

BOOST_AUTO_TEST_CASE(an_unreferenced_timer_runs_only_while_something_else_keeps_the_loop_alive) {
  constexpr auto alone = R"({"main": [{"setTimeout": "t", "as": "t"}, {"unref": "t"}, {"busy": 5}, "s"]})";
  constexpr auto kept =
      R"({"main": [{"setTimeout": "t", "as": "t"}, {"unref": "t"}, {"setTimeout": "30", "delay": 30}]})";
  BOOST_TEST(explored(alone, "node") == "s");
  BOOST_TEST(explored(kept, "node") == "t 30");
}

BOOST_AUTO_TEST_CASE(a_tick_can_clear_the_next_timer_or_immediate) {
  constexpr auto timers = R"({"main": [{"setTimeout": ["a", {"nextTick": {"clear": "b"}}]},
      {"setTimeout": "b", "as": "b"}, {"busy": 5}]})";
  constexpr auto immediates = R"({"main": [{"setImmediate": ["a", {"nextTick": {"clear": "b"}}]},
      {"setImmediate": "b", "as": "b"}]})";
  BOOST_TEST(explored(timers, "node") == "a");
  BOOST_TEST(explored(immediates, "node") == "a");
}

BOOST_AUTO_TEST_CASE(after_a_handled_throw_the_next_timer_runs_before_the_throwers_ticks) {
  constexpr auto scenario = R"({"main": [{"on": "uncaughtException", "target": "process", "do": "caught"},
      {"setTimeout": [{"nextTick": "n"}, {"throw": "boom"}]}, {"setTimeout": "b"}, {"busy": 5}]})";
  BOOST_TEST(explored(scenario, "node") == "caught b n");
}

BOOST_AUTO_TEST_CASE(many_immediates_can_outlast_a_timer) {
  constexpr auto scenario = R"({"functions": {"spin": {"if": ["n", "<", 100000],
      "do": [{"add": "n"}, {"setImmediate": {"call": "spin"}}], "else": "done"}},
      "main": [{"setTimeout": "t", "delay": 20}, {"call": "spin"}]})";
  BOOST_TEST(seeded(scenario, "node") == "t done");
}

}  // namespace tickwise::testing
