// One test for each rule of sim/node/rules.hpp, under its name. Scenarios have no sockets, so scripts test those.

#include <boost/test/unit_test.hpp>

#include "tests/support/orders.hpp"

namespace tickwise::testing {

BOOST_AUTO_TEST_CASE(script_runs_first) {
  constexpr auto scenario = R"({"slack": "any", "main": [{"setTimeout": "t"}, {"nextTick": "n"}, {"busy": 5}, "end"]})";
  BOOST_TEST(explored(scenario, "node") == "end n t");
}

BOOST_AUTO_TEST_CASE(module_body_is_a_microtask) {
  constexpr auto scenario = R"({"entry": "module", "main": [{"nextTick": "n"}, {"then": "p"}]})";
  BOOST_TEST(explored(scenario, "node") == "p n");
}

BOOST_AUTO_TEST_CASE(ticks_before_microtasks) {
  constexpr auto scenario = R"({"main": [{"then": "p"}, {"nextTick": ["n1", {"nextTick": "n2"}]}]})";
  BOOST_TEST(explored(scenario, "node") == "n1 n2 p");
}

BOOST_AUTO_TEST_CASE(microtasks_after_ticks) {
  constexpr auto scenario =
      R"({"main": [{"then": ["p1", {"nextTick": "n"}, {"queueMicrotask": "m"}]}, {"then": "p2"}]})";
  BOOST_TEST(explored(scenario, "node") == "p1 p2 m n");
}

BOOST_AUTO_TEST_CASE(timers_phase) {
  constexpr auto scenario = R"({"slack": "any", "main":
      {"setTimeout": [{"setTimeout": "t"}, {"setImmediate": "i"}, {"busy": 5}]}})";
  BOOST_TEST(explored(scenario, "node") == "i t");
}

BOOST_AUTO_TEST_CASE(timer_list_runs_whole) {
  constexpr auto scenario = R"({"main": [{"setTimeout": "10", "delay": 10}, {"setTimeout": "25", "delay": 25},
      {"busy": 35}, {"setTimeout": "45", "delay": 10}, {"busy": 20}]})";
  BOOST_TEST(explored(scenario, "node") == "10 45 25");
}

BOOST_AUTO_TEST_CASE(pending_phase) {
  constexpr auto scenario = R"({"main": {"stat": [{"setImmediate": "i"}, {"connectError": "e"}]}})";
  BOOST_TEST(explored(scenario, "node") == "e i");
  BOOST_TEST(explored(scenario, "node@10") == "i e");
}

BOOST_AUTO_TEST_CASE(poll_delivers_pool_jobs) {
  constexpr auto scenario = R"({"main": [{"stat": ["a", {"nextTick": "n"}]}, {"stat": "b"}]})";
  BOOST_TEST(explored(scenario, "node") == "a n b | b a n");
}

BOOST_AUTO_TEST_CASE(poll_empties_ports) {
  constexpr auto scenario = R"({"channels": [["one", "two"]], "main": [
      {"on": "message", "target": "two", "do": "to-two"},
      {"on": "message", "target": "one", "do": "to-one"},
      {"setImmediate": ["i", {"closePort": "one"}]},
      {"postMessage": "one"}, {"postMessage": "two"}, {"postMessage": "one"}]})";
  BOOST_TEST(explored(scenario, "node") == "to-one to-two to-two i");
}

BOOST_AUTO_TEST_CASE(check_phase) {
  constexpr auto scenario = R"({"main": [{"setImmediate": ["a", {"setImmediate": "c"}, {"close": "x"}]},
      {"setImmediate": "b"}]})";
  BOOST_TEST(explored(scenario, "node") == "a b x c");
}

BOOST_AUTO_TEST_CASE(close_phase) {
  constexpr auto scenario = R"({"main": [{"close": "a"}, {"close": "b"}, {"setImmediate": "i"}]})";
  BOOST_TEST(explored(scenario, "node") == "i b a");
}

BOOST_AUTO_TEST_CASE(uncaught_exception) {
  constexpr auto fatal = R"({"main": [{"on": "exit", "target": "process", "do": "exit"}, {"nextTick": "n"},
      {"throw": "boom"}]})";
  constexpr auto handled = R"({"main": [{"on": "uncaughtException", "target": "process", "do": "caught"},
      {"nextTick": "n"}, {"throw": "boom"}]})";
  BOOST_TEST(explored(fatal, "node") == "exit !1");
  BOOST_TEST(explored(handled, "node") == "caught n");
}

BOOST_AUTO_TEST_CASE(rejections_after_the_drain) {
  constexpr auto scenario = R"({"main": [{"on": "unhandledRejection", "target": "process", "do": "unhandled"},
      {"rejected": "boom", "as": "early"}, {"rejected": "boom"},
      {"then": {"nextTick": {"catch": "caught", "of": "early"}}}, {"setImmediate": "i"}]})";
  BOOST_TEST(explored(scenario, "node") == "caught unhandled i");
}

BOOST_AUTO_TEST_CASE(before_exit) {
  constexpr auto scenario = R"({"main": {"on": "beforeExit", "target": "process", "do":
      ["before", {"add": "n"}, {"if": ["n", "<", 2], "do": {"setTimeout": "t"}, "else": {"nextTick": "tick"}}]}})";
  BOOST_TEST(explored(scenario, "node") == "before t before tick");
}

BOOST_AUTO_TEST_CASE(exit_is_last) {
  constexpr auto scenario = R"({"main": {"on": "exit", "target": "process", "do":
      ["exit", {"nextTick": "n"}, {"setTimeout": "t"}, {"then": "p"}, {"exitCode": 3}]}})";
  BOOST_TEST(explored(scenario, "node") == "exit p !3");
}

BOOST_AUTO_TEST_CASE(timer_due_or_not) {
  constexpr auto scenario = R"({"slack": 0, "main": [{"setTimeout": "t"}, {"setImmediate": "i"}]})";
  BOOST_TEST(explored(scenario, "node") == "i t | t i");
}

BOOST_AUTO_TEST_CASE(timers_start_at_their_call) {
  constexpr auto near = R"({"main": [{"setTimeout": "2", "delay": 2}, {"setTimeout": "1", "delay": 1}]})";
  constexpr auto far = R"({"main": [{"setTimeout": "20", "delay": 20}, {"setTimeout": "1", "delay": 1}]})";
  BOOST_TEST(explored(near, "node") == "1 2 | 2 1");
  BOOST_TEST(explored(far, "node") == "1 20");
}

BOOST_AUTO_TEST_CASE(a_throw_leaves_the_other_messages_to_the_next_poll) {
  constexpr auto scenario = R"({"channels": [["one", "two"]], "main": [
      {"on": "uncaughtException", "target": "process", "do": "caught"}, {"setImmediate": "i"},
      {"on": "message", "target": "two", "do": ["m", {"unref": "two"}, {"throw": "x"}]},
      {"postMessage": "one"}, {"postMessage": "one"}, {"setTimeout": [], "delay": 100}]})";
  BOOST_TEST(explored(scenario, "node@24") == "m caught i m caught");
}

BOOST_AUTO_TEST_CASE(io_takes_its_own_time) {
  constexpr auto scenario = R"({"main": [{"stat": "s"}, {"setTimeout": "t", "delay": 20},
      {"setTimeout": "late", "delay": 200}]})";
  BOOST_TEST(explored(scenario, "node") == "s t late | t s late");
}

BOOST_AUTO_TEST_CASE(runtime_wakes_the_loop) {
  constexpr auto scenario = R"({"main": {"setTimeout": [{"setTimeout": "t", "delay": 30},
      {"setImmediate": {"setTimeout": "woken", "delay": 10}, "as": "idle"}, {"unref": "idle"}]}})";
  BOOST_TEST(explored(scenario, "node") == "t woken | woken t");
}

BOOST_AUTO_TEST_CASE(one_request_a_turn) {
  constexpr auto scenario = R"({"main": [{"readFile": "r"},
      {"setImmediate": ["1", {"setImmediate": ["2", {"setImmediate": ["3", {"setImmediate": "4"}]}]}]}]})";
  BOOST_TEST(explored(scenario, "node@24") == "1 2 3 4 r | 1 2 3 r 4");
  BOOST_TEST(explored(scenario, "node@26") == "1 2 3 4 r | 1 2 3 r 4 | 1 2 r 3 4 | 1 r 2 3 4 | r 1 2 3 4");
}

}  // namespace tickwise::testing
