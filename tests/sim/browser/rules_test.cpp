// A test for each rule of the browser's loop that a scenario can show, named for it. Each gives the exact set of
// orders. tests/sim/script/browser has those that need a page.

#include <boost/test/unit_test.hpp>

#include "sim/scenario/scenario.hpp"
#include "tests/support/orders.hpp"

namespace tickwise::testing {
namespace {

/// Steps that run at once, or with `settled` in a task once the page has loaded and is still.
std::string at_load(const std::string& steps, const std::string& keys = "") {
  return R"({"main": [)" + steps + "]" + (keys.empty() ? "" : ", " + keys) + "}";
}

std::string settled(const std::string& steps, const std::string& keys = "") {
  return at_load(R"({"setTimeout": [)" + steps + R"(], "delay": 200})", keys);
}

const std::string no_slack = R"("slack": 0)";
const std::string two_channels = R"("channels": [["a1", "a2"], ["b1", "b2"]])";
const std::string nested_elements = R"("elements": {"outer": null, "inner": "outer"})";
const std::string hear_messages = R"({"on": "message", "target": "window", "do": "message"}, )";
const std::string post_message = R"({"postMessage": "window"})";

/// Sets a 3 ms timer and then a 0 ms one as the `level`th of a chain. The second wins until both are clamped.
std::string probe_at_level(int level, bool in_microtask = false) {
  std::string steps = R"({"setTimeout": "3", "delay": 3}, {"setTimeout": "0"})";
  for (int outer = 1; outer < level; ++outer) {
    steps.insert(0, in_microtask ? R"({"setTimeout": {"then": [)" : R"({"setTimeout": [)");
    steps += in_microtask ? "]}}" : "]}";
  }
  return at_load(steps, no_slack);
}

}  // namespace

BOOST_AUTO_TEST_CASE(which_browser_allows_what_either_engine_does_against_the_standard) {
  const std::string scenario = at_load(R"({"on": "error", "target": "window", "do": "error"},
                                          {"setTimeout": [{"then": "microtask"}, {"throw": "boom"}]})");
  BOOST_TEST(explored(scenario, "chromium") == "error microtask");
  BOOST_TEST(explored(scenario, "browser") == "error microtask | microtask error");
  BOOST_TEST(seeded(scenario, "browser") == "error microtask");
}

BOOST_AUTO_TEST_CASE(script_order_puts_content_loaded_before_load) {
  const std::string scenario = at_load(R"({"setTimeout": "timeout"}, {"on": "load", "target": "window", "do": "load"},
                                          {"on": "DOMContentLoaded", "target": "document", "do": "ready"})",
                                       no_slack);
  BOOST_TEST(explored(scenario, "chromium") == "ready load timeout");
  BOOST_TEST(explored(scenario, "firefox") == "timeout ready load");
  BOOST_TEST(explored(scenario, "browser") == "ready load timeout | ready timeout load | timeout ready load");
}

BOOST_AUTO_TEST_CASE(parser_yield_follows_a_slow_script) {
  const std::string scenario =
      at_load(R"({"setTimeout": "timeout"}, {"on": "load", "target": "window", "do": "load"}, {"busy": 60})");
  BOOST_TEST(seeded(scenario, "chromium") == "timeout load");
}

BOOST_AUTO_TEST_CASE(task_source_choice_is_free_but_each_source_keeps_its_order) {
  const std::string scenario = settled(hear_messages + R"({"setTimeout": "a"}, {"setTimeout": "b"}, )" + post_message);
  BOOST_TEST(explored(scenario, "browser") == "a b message | a message b | message a b");
}

BOOST_AUTO_TEST_CASE(task_source_choice_among_five_sources_takes_runs_in_step_with_the_orders) {
  const std::string scenario = settled(hear_messages + post_message + R"(, {"setTimeout": "timeout"},
      {"requestAnimationFrame": "frame"}, {"fetch": "response"}, {"postTask": "task"})");
  const auto source = read_scenario("five.json", scenario);
  const auto simulation = source->simulate(host_named("browser"), {});
  const Exploration found = explore(*simulation, {.details = false});
  BOOST_TEST(found.coverage.complete());
  BOOST_TEST(found.orders.size() == 120U);
  BOOST_TEST(found.coverage.runs < 120U * 12);
}

BOOST_AUTO_TEST_CASE(idle_period_that_only_polls_a_flag_comes_back_to_the_same_state) {
  const auto source = read_scenario("poll.json", R"({"main": [{"call": "poll"},
      {"setTimeout": [{"set": "stopped", "to": 1}, "stop"], "delay": 500}], "functions": {"poll":
      {"if": ["stopped", "==", 0], "do": {"requestIdleCallback": {"call": "poll"}, "as": "next"}, "else": "done"}}})");
  const Exploration found = explore(*source->simulate(host_named("browser"), {}), {.details = false});
  BOOST_TEST(found.coverage.complete());
  BOOST_TEST(joined(orders_of(found)) == "stop done");
}

BOOST_AUTO_TEST_CASE(a_timer_is_found_by_its_id_long_after_its_neighbours_have_gone) {
  const std::string scenario = R"({"main": [{"setTimeout": "cleared", "delay": 9000, "as": "first"},
      {"setTimeout": "kept", "delay": 9000}, {"call": "next"}], "functions": {"next": [{"add": "n"},
      {"if": ["n", "==", 70], "do": {"setTimeout": "cleared", "delay": 9000, "as": "middle"}},
      {"if": ["n", "<", 130], "do": {"setTimeout": {"call": "next"}, "delay": "n"},
       "else": [{"clear": "first"}, {"clear": "middle"}]}]}})";
  for (const char* host : {"chromium", "firefox"}) BOOST_TEST(seeded(scenario, host) == "kept");
}

BOOST_AUTO_TEST_CASE(task_fifo_is_shared_by_all_sources_in_an_engine) {
  const std::string scenario =
      settled(hear_messages + post_message + R"(, {"setTimeout": "timeout"}, {"postTask": "task"})");
  BOOST_TEST(explored(scenario, "chromium") == "message timeout task");
  BOOST_TEST(explored(scenario, "firefox") == "message timeout task");
}

BOOST_AUTO_TEST_CASE(task_priority_ranks_a_continuation_above_the_tasks_of_its_priority) {
  const std::string scenario = at_load(R"({"postTask": "background", "priority": "background"}, {"postTask": "visible"},
      {"yield": null, "chain": [{"then": "continuation"}]}, {"postTask": "blocking", "priority": "user-blocking"})");
  BOOST_TEST(explored(scenario, "browser") == "blocking continuation visible background");
}

BOOST_AUTO_TEST_CASE(task_priority_counts_a_delayed_tasks_age_from_the_call_only_in_firefox) {
  const std::string scenario = settled(R"({"postTask": "delayed", "delay": 1}, {"busy": 30}, {"postTask": "plain"})");
  BOOST_TEST(explored(scenario, "firefox") == "delayed plain");
  BOOST_TEST(explored(scenario, "chromium") == "plain delayed");
}

BOOST_AUTO_TEST_CASE(browser_wake_up_is_for_whatever_comes_first) {
  const std::string scenario = at_load(R"({"setTimeout": "late", "delay": 300}, {"fetch": "response", "latency": 200},
                                          {"setTimeout": "early", "delay": 100})");
  BOOST_TEST(explored(scenario, "browser") == "early response late");
}

BOOST_AUTO_TEST_CASE(microtask_checkpoint_follows_each_callback_that_empties_the_stack) {
  BOOST_TEST(explored(at_load(R"({"setTimeout": ["a", {"then": "micro"}]}, {"setTimeout": "b"})"), "browser") ==
             "a micro b");
  const std::string listeners = R"({"on": "click", "target": "inner", "do": ["a", {"then": "micro"}]},
                                   {"on": "click", "target": "outer", "do": "b"})";
  const std::string user_clicks = nested_elements + R"(, "input": [{"at": 100, "click": "inner"}])";
  BOOST_TEST(explored(at_load(listeners, user_clicks), "browser") == "a micro b");
  const std::string script_clicks = listeners + R"(, {"dispatch": "click", "target": "inner"})";
  BOOST_TEST(explored(at_load(script_clicks, nested_elements), "browser") == "a b micro");
}

BOOST_AUTO_TEST_CASE(browser_timer_due_coerces_the_delay_to_a_32_bit_integer) {
  const std::string scenario =
      at_load(R"({"setTimeout": "wraps to 80", "delay": 4294967376}, {"setTimeout": "40", "delay": 40},
      {"setTimeout": "wraps to 0", "delay": 2147483648}, {"setTimeout": "0.9", "delay": 0.9}, {"setTimeout": "0"})");
  BOOST_TEST(explored(scenario, "browser") == "wraps to 0 0.9 0 40 wraps to 80");
}

BOOST_AUTO_TEST_CASE(browser_timer_order_counts_from_each_call) {
  const std::string scenario =
      settled(R"({"setTimeout": "20", "delay": 20}, {"busy": 15}, {"setTimeout": "12", "delay": 12})");
  BOOST_TEST(explored(scenario, "chromium") == "20 12");
  BOOST_TEST(explored(scenario, "firefox") == "20 12");
}

BOOST_AUTO_TEST_CASE(timer_padding_may_hold_back_a_shorter_timer_that_was_set_later) {
  const std::string any_slack = R"("slack": "any")";
  BOOST_TEST(explored(at_load(R"({"setTimeout": "100", "delay": 100}, {"setTimeout": "0"})", any_slack), "browser") ==
             "0 100 | 100 0");
  BOOST_TEST(explored(at_load(R"({"setTimeout": "0"}, {"setTimeout": "1", "delay": 1})", any_slack), "browser") ==
             "0 1");
}

BOOST_AUTO_TEST_CASE(timer_leeway_lets_a_short_timer_pass_a_long_one) {
  const auto race = [](int long_ms) {
    return settled(R"({"setTimeout": "long", "delay": )" + std::to_string(long_ms) +
                       R"(}, {"busy": 20}, {"setTimeout": "short", "delay": 18})",
                   no_slack);
  };
  BOOST_TEST(explored(race(32), "chromium") == "short long");
  BOOST_TEST(explored(race(31), "chromium") == "long short");
  BOOST_TEST(explored(race(32), "firefox") == "long short");
}

BOOST_AUTO_TEST_CASE(timer_leeway_ends_once_the_long_timer_has_joined_the_queue) {
  const std::string scenario = settled(R"({"setTimeout": ["a", {"setTimeout": "short", "delay": 1}], "delay": 40},
                                          {"setTimeout": "b", "delay": 40}, {"busy": 41})",
                                       no_slack);
  BOOST_TEST(explored(scenario, "chromium") == "a b short");
}

BOOST_AUTO_TEST_CASE(timer_leeway_lasts_until_the_task_that_clears_the_short_timer_has_ended) {
  const std::string scenario = settled(R"({"setTimeout": "long", "delay": 40}, {"busy": 20},
      {"setTimeout": "short", "delay": 27, "as": "t"}, {"busy": 22}, {"setTimeout": [{"clear": "t"}, {"setTimeout": "0"}]})",
                                       no_slack);
  BOOST_TEST(explored(scenario, "chromium") == "0 long");
}

BOOST_AUTO_TEST_CASE(timer_leeway_applies_to_delayed_tasks_of_any_delay) {
  const std::string timers = R"(, {"setTimeout": "12", "delay": 12}, {"setTimeout": "16", "delay": 16},
                                  {"setTimeout": "28", "delay": 28})";
  BOOST_TEST(explored(settled(R"({"postTask": "task", "delay": 10})" + timers, no_slack), "chromium") ==
             "12 16 task 28");
  BOOST_TEST(explored(settled(R"({"postTask": "task", "delay": 10, "priority": "user-blocking"})" + timers, no_slack),
                      "chromium") == "12 task 16 28");
}

BOOST_AUTO_TEST_CASE(timer_clamp_starts_at_the_seventh_level_or_in_firefox_the_fifth) {
  BOOST_TEST(explored(probe_at_level(6), "chromium") == "0 3");
  BOOST_TEST(explored(probe_at_level(7), "chromium") == "3 0");
  BOOST_TEST(explored(probe_at_level(4), "firefox") == "0 3");
  BOOST_TEST(explored(probe_at_level(5), "firefox") == "3 0");
}

BOOST_AUTO_TEST_CASE(timer_clamp_reaches_through_microtasks_only_in_the_engines) {
  BOOST_TEST(explored(probe_at_level(7, true), "chromium") == "3 0");
  BOOST_TEST(explored(probe_at_level(7, true), "firefox") == "3 0");
  BOOST_TEST(explored(probe_at_level(7, true), "browser") == "0 3 | 3 0");
}

BOOST_AUTO_TEST_CASE(timer_joins_at_boundary_so_a_fresh_timer_passes_an_overdue_one) {
  const std::string scenario =
      settled(R"({"setTimeout": "overdue", "delay": 10}, {"busy": 50}, {"setTimeout": "fresh"})");
  BOOST_TEST(explored(scenario, "chromium") == "fresh overdue");
  BOOST_TEST(explored(scenario, "firefox") == "overdue fresh");
}

BOOST_AUTO_TEST_CASE(timer_streak_gives_a_waiting_task_a_turn) {
  const std::string scenario = settled(hear_messages + R"({"setTimeout": ["t", )" + post_message + R"(], "delay": 5},
      {"repeat": 5, "do": {"setTimeout": "t", "delay": 5}}, {"busy": 20})");
  BOOST_TEST(explored(scenario, "chromium") == "t t t t message t t | t t t t t t message");
  BOOST_TEST(seeded(scenario, "chromium") == "t t t t message t t");
}

BOOST_AUTO_TEST_CASE(timer_streak_may_be_filled_by_the_browsers_own_tasks_on_a_new_page) {
  const std::string steps =
      R"({"setTimeout": ["a", {"setTimeout": "0"}], "delay": 1}, {"setTimeout": "b", "delay": 1}, {"busy": 20})";
  BOOST_TEST(explored(at_load(steps), "chromium") == "a b 0");
  BOOST_TEST(explored(at_load(steps, R"("slack": 10)"), "chromium") == "a 0 b | a b 0");
  BOOST_TEST(explored(settled(steps, R"("slack": 10)"), "chromium") == "a b 0");
}

BOOST_AUTO_TEST_CASE(timer_batch_keeps_its_one_place_when_its_first_timer_is_cleared) {
  const std::string scenario =
      settled(hear_messages + R"({"setTimeout": [], "as": "first"}, {"setTimeout": "a"}, )" + post_message +
              R"(, {"clear": "first"}, {"setTimeout": "b"}, {"postTask": "task"})");
  BOOST_TEST(explored(scenario, "firefox") == "a message task b");
}

BOOST_AUTO_TEST_CASE(timer_batch_may_be_passed_by_a_response_after_a_stall) {
  const std::string steps = R"({"setTimeout": "timeout"}, {"fetch": "response"})";
  BOOST_TEST(explored(settled(steps), "firefox") == "timeout response");
  BOOST_TEST(explored(settled(steps, R"("slack": 10)"), "firefox") == "response timeout | timeout response");
}

BOOST_AUTO_TEST_CASE(timer_batch_usually_puts_a_delayed_task_ahead_of_the_shared_queue) {
  const std::string scenario =
      settled(hear_messages + R"({"postTask": "task", "delay": 1}, {"busy": 30}, )" + post_message);
  BOOST_TEST(seeded(scenario, "firefox") == "task message");
  BOOST_TEST(explored(scenario, "firefox") == "message task | task message");
  BOOST_TEST(explored(scenario, "chromium") == "message task");
}

BOOST_AUTO_TEST_CASE(interval_grid_drops_a_tick_that_would_come_at_once) {
  // The first tick is 19.5 ms late, so the second is not the one at 40 ms.
  const std::string scenario =
      settled(R"({"setInterval": [{"add": "n"}, {"log": "{n}"}, {"if": ["n", "==", 2], "do": {"clear": "i"}}],
      "delay": 20, "as": "i"}, {"fetch": "50 ms", "latency": 50}, {"busy": 39.5})",
              no_slack);
  BOOST_TEST(explored(scenario, "chromium") == "1 50 ms 2");
}

BOOST_AUTO_TEST_CASE(timer_batch_runs_all_due_timers_until_it_is_cut) {
  const auto batch = [](const std::string& work) {
    return settled(hear_messages + R"({"setTimeout": ["a")" + work + "]}, " + post_message + R"(, {"setTimeout": "b"})",
                   no_slack);
  };
  BOOST_TEST(explored(batch(""), "firefox") == "a b message");
  BOOST_TEST(explored(batch(R"(, {"busy": 5})"), "firefox") == "a message b");
  BOOST_TEST(explored(batch(R"(, {"postTask": []})"), "firefox") == "a message b");
  BOOST_TEST(explored(batch(""), "chromium") == "a message b");
}

BOOST_AUTO_TEST_CASE(interval_grid_drops_missed_ticks_where_firefox_drifts) {
  // The ticks come at 20, 70 and then 80 in Chromium, or 90 in Firefox.
  const std::string scenario =
      settled(R"({"setInterval": [{"add": "n"}, {"log": "{n}"}, {"if": ["n", "==", 1], "do": {"busy": 50}},
      {"if": ["n", "==", 3], "do": {"clear": "i"}}], "delay": 20, "as": "i"}, {"fetch": "85 ms", "latency": 85})",
              no_slack);
  BOOST_TEST(explored(scenario, "chromium") == "1 2 3 85 ms");
  BOOST_TEST(explored(scenario, "firefox") == "1 2 85 ms 3");
}

BOOST_AUTO_TEST_CASE(port_order_queues_a_backlog_together_in_chromium_and_singly_in_firefox) {
  const std::string scenario = settled(hear_messages + R"({"on": "message", "target": "a2", "do": ["p", )" +
                                           post_message + R"(]}, {"repeat": 3, "do": {"postMessage": "a1"}})",
                                       two_channels);
  BOOST_TEST(explored(scenario, "chromium") == "p message p p message message");
  BOOST_TEST(explored(scenario, "firefox") == "p message p message p message");
}

BOOST_AUTO_TEST_CASE(port_order_drops_the_backlog_of_a_closed_port_only_in_chromium) {
  const std::string scenario = settled(R"({"on": "message", "target": "a2", "do": ["p", {"closePort": "a2"}]},
                                          {"repeat": 2, "do": {"postMessage": "a1"}})",
                                       two_channels);
  BOOST_TEST(explored(scenario, "chromium") == "p");
  BOOST_TEST(explored(scenario, "firefox") == "p p");
}

BOOST_AUTO_TEST_CASE(response_arrival_is_in_any_order_within_the_latency) {
  const std::string scenario = settled(R"({"fetch": "a"}, {"fetch": "b"}, {"setTimeout": "100", "delay": 100})");
  BOOST_TEST(explored(scenario, "chromium") == "a b 100 | b a 100");
}

BOOST_AUTO_TEST_CASE(input_arrival_overtakes_waiting_tasks_in_an_engine) {
  const std::string scenario =
      settled(R"({"on": "click", "target": "inner", "do": "click"}, {"setTimeout": "timeout"}, {"busy": 100})",
              nested_elements + R"(, "input": [{"at": 250, "click": "inner"}])");
  BOOST_TEST(explored(scenario, "chromium") == "click timeout");
  BOOST_TEST(explored(scenario, "browser") == "click timeout | timeout click");
}

BOOST_AUTO_TEST_CASE(frame_due_is_at_once_on_a_still_page_and_then_a_period_apart) {
  const std::string still = settled(R"({"setTimeout": "timeout"}, {"requestAnimationFrame": "frame"})");
  BOOST_TEST(explored(still, "firefox") == "frame timeout");
  BOOST_TEST(explored(still, "chromium") == "frame timeout | timeout frame");
  const std::string running =
      settled(R"({"requestAnimationFrame": {"requestAnimationFrame": [{"requestAnimationFrame": "frame"},
      {"setTimeout": "10", "delay": 10}, {"setTimeout": "25", "delay": 25}]}})",
              no_slack);
  BOOST_TEST(explored(running, "chromium") == "10 frame 25");
}

BOOST_AUTO_TEST_CASE(frame_priority_holds_tasks_after_a_click_for_50_ms_at_most) {
  const std::string steps =
      R"({"on": "click", "target": "inner", "do": [{"setTimeout": "timeout"}, {"requestAnimationFrame": "frame"}]})";
  const std::string keys = nested_elements + R"(, "input": [{"at": 200, "click": "inner"}])";
  BOOST_TEST(explored(at_load(steps, keys), "chromium") == "frame timeout");
  BOOST_TEST(explored(at_load(steps, keys + R"(, "slack": 60)"), "chromium") == "frame timeout | timeout frame");
}

BOOST_AUTO_TEST_CASE(frame_priority_comes_with_a_long_wait_in_chromium_and_always_in_firefox) {
  const auto after = [](int busy_ms) {
    return settled(R"({"requestAnimationFrame": {"requestAnimationFrame": {"setTimeout": [{"setTimeout": "timeout"},
        {"requestAnimationFrame": "frame"}, {"busy": )" +
                   std::to_string(busy_ms) + "}]}}}");
  };
  BOOST_TEST(explored(after(40), "chromium") == "timeout frame");
  BOOST_TEST(explored(after(120), "chromium") == "frame timeout");
  BOOST_TEST(explored(after(40), "firefox") == "frame timeout");
}

BOOST_AUTO_TEST_CASE(frame_snapshot_leaves_new_requests_for_the_next_frame) {
  const std::string scenario =
      at_load(R"({"requestAnimationFrame": ["a", {"requestAnimationFrame": "next"}, {"clear": "gone"},
      {"then": "micro"}]}, {"requestAnimationFrame": "cancelled", "as": "gone"}, {"requestAnimationFrame": "b"})");
  BOOST_TEST(explored(scenario, "browser") == "a micro b next");
}

BOOST_AUTO_TEST_CASE(idle_period_starts_only_when_no_task_is_runnable) {
  const std::string scenario =
      settled(R"({"requestIdleCallback": ["a", {"requestIdleCallback": "nested"}, {"setTimeout": "between"}]},
      {"requestIdleCallback": "b"}, {"postTask": "background", "priority": "background"})");
  BOOST_TEST(explored(scenario, "chromium") == "background a between b nested");
}

BOOST_AUTO_TEST_CASE(idle_timeout_runs_the_callback_on_a_busy_page) {
  const std::string scenario =
      settled(R"({"requestIdleCallback": "patient"}, {"requestIdleCallback": "urgent", "timeout": 10},
      {"setTimeout": [{"busy": 30}, {"setTimeout": [{"setTimeout": "done"}]}]})",
              no_slack);
  BOOST_TEST(explored(scenario, "chromium") == "urgent done patient");
  BOOST_TEST(explored(scenario, "firefox") == "urgent done patient");
}

BOOST_AUTO_TEST_CASE(dispatch_order_captures_and_then_bubbles) {
  const std::string scenario = at_load(R"({"on": "click", "target": "outer", "do": "outer"},
      {"on": "click", "target": "inner", "do": "inner", "once": true},
      {"on": "click", "target": "inner", "do": "INNER", "capture": true},
      {"on": "click", "target": "outer", "do": "OUTER", "capture": true},
      {"dispatch": "click", "target": "inner"}, {"dispatch": "click", "target": "inner", "bubbles": false})",
                                       nested_elements);
  BOOST_TEST(explored(scenario, "browser") == "OUTER INNER inner outer OUTER INNER");
}

BOOST_AUTO_TEST_CASE(mutation_delivery_is_one_microtask_at_the_first_mutation) {
  const std::string scenario = at_load(R"({"observe": "outer", "do": "first"}, {"observe": "inner", "do": "second"},
      {"mutate": "inner"}, {"then": "promise"}, {"mutate": "outer"})",
                                       nested_elements);
  BOOST_TEST(explored(scenario, "chromium") == "first second promise");
  BOOST_TEST(explored(scenario, "browser") == "first second promise | second first promise");
}

BOOST_AUTO_TEST_CASE(error_report_stops_no_other_listener) {
  const std::string scenario = at_load(R"({"on": "error", "target": "window", "do": "error"},
      {"on": "click", "target": "inner", "do": {"throw": "boom"}}, {"on": "click", "target": "inner", "do": "next"},
      {"dispatch": "click", "target": "inner"}, "after")",
                                       nested_elements);
  BOOST_TEST(explored(scenario, "browser") == "error next after");
}

BOOST_AUTO_TEST_CASE(rejection_report_is_a_task_that_a_timer_can_prevent) {
  const std::string scenario = at_load(R"({"on": "unhandledrejection", "target": "window", "do": "unhandled"},
      {"on": "rejectionhandled", "target": "window", "do": "handled"}, {"rejected": "boom", "as": "p"},
      {"setTimeout": {"catch": "caught", "of": "p"}})");
  BOOST_TEST(explored(scenario, "chromium") == "caught");
  BOOST_TEST(explored(scenario, "browser") == "caught | unhandled caught handled");
}

BOOST_AUTO_TEST_CASE(in_firefox_an_overdue_delayed_task_may_let_the_timers_of_its_batch_go_first) {
  constexpr auto scenario = R"({"main": [{"postTask": "task", "delay": 3}, {"busy": 6}, {"setTimeout": "timer"}]})";
  BOOST_TEST(explored(scenario, "firefox") == "task timer | timer task");
}

BOOST_AUTO_TEST_CASE(in_firefox_a_message_can_pass_a_zero_timer_that_waits_with_an_overdue_one) {
  const std::string scenario = settled(
      hear_messages + R"({"setTimeout": "old", "delay": 3}, {"busy": 6}, {"setTimeout": "zero"}, )" + post_message);
  BOOST_TEST(explored(scenario, "firefox").find("message old zero") != std::string::npos);
}

}  // namespace tickwise::testing
