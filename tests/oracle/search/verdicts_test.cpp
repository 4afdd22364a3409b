#include <fmt/core.h>

#include <boost/test/unit_test.hpp>

#include "oracle/search/check.hpp"
#include "oracle/search/replay.hpp"
#include "oracle/search/sweep.hpp"
#include "sim/core/input_error.hpp"
#include "sim/scenario/scenario.hpp"
#include "tests/support/orders.hpp"

namespace tickwise::testing {
namespace {

using namespace std::chrono_literals;

/// A scenario on Node 24, searched with no regard to real time.
struct OnNode24 {
  explicit OnNode24(const std::string& steps, const Limits& limits = {})
      : source(read_scenario("test.json", R"({"main": [)" + steps + "]}")),
        simulation(source->simulate(host_named("node@24"), limits)) {}

  [[nodiscard]] Exploration orders() const { return explore(*simulation, options); }
  [[nodiscard]] Judgement judge(const Claim& claim) const { return check(*simulation, claim, options); }
  [[nodiscard]] std::string_view verdict(const Claim& claim) const { return to_string(judge(claim).verdict); }

  std::unique_ptr<Source> source;
  std::unique_ptr<Simulation> simulation;
  SearchOptions options{.time_limit = 10min};
};

/// `count` steps, in which {0} is the step's number and {1} ten times that.
std::string numbered(int count, std::string_view step) {
  std::string steps;
  for (int index = 0; index < count; ++index) {
    steps += (index == 0 ? "" : ",") + fmt::format(fmt::runtime(step), index, 10 * index);
  }
  return steps;
}

constexpr auto race = R"({"setTimeout": "t"}, {"setImmediate": "i"})";
constexpr auto far_apart = R"({"setTimeout": "slow", "delay": 20}, {"setTimeout": "fast", "delay": 5})";

}  // namespace

BOOST_AUTO_TEST_CASE(a_race_is_sometimes_with_a_schedule_for_each_side) {
  const OnNode24 program{race};
  const Judgement judgement = program.judge(PrintsExactly{{"t", "i"}});
  BOOST_TEST(to_string(judgement.verdict) == "sometimes");
  BOOST_TEST(order_of(replay(*program.simulation, judgement.for_claim.value().schedule, {})) == "t i");
  BOOST_TEST(order_of(replay(*program.simulation, judgement.against_claim.value().schedule, {})) == "i t");
  BOOST_TEST(judgement.race.value().rule->name == "timer-due-or-not");
}

BOOST_AUTO_TEST_CASE(a_margin_is_the_least_stall_that_changes_the_verdict) {
  OnNode24 program{far_apart};
  const Margin margin = program.judge(PrintsExactly{{"fast", "slow"}}).margin.value();
  BOOST_TEST((margin.kind == Margin::Kind::exact));
  BOOST_TEST(order_of(margin.witness.value().outcome) == "slow fast");
  program.options.bounds.slack = margin.stall - 1ms;
  BOOST_TEST(program.verdict(PrintsExactly{{"slow", "fast"}}) == "never");
  program.options.bounds.slack = margin.stall;
  BOOST_TEST(program.verdict(PrintsExactly{{"slow", "fast"}}) == "sometimes");
}

BOOST_AUTO_TEST_CASE(never_names_the_first_wrong_line_and_what_can_come_there) {
  const OnNode24 program{std::string{R"("s", {"then": "p"}, )"} + race};
  const Mismatch mismatch = program.judge(PrintsExactly{{"s", "t", "p", "i"}}).mismatch.value();
  BOOST_TEST(mismatch.line == 2U);
  BOOST_TEST(mismatch.possible_here == std::vector<std::string>{"p"});
  BOOST_TEST(mismatch.rule->name == "microtasks-after-ticks");
  BOOST_TEST(mismatch.claimed.value().api == "setTimeout");
}

BOOST_AUTO_TEST_CASE(a_prefix_is_not_the_output_and_a_wildcard_matches_any_text) {
  const OnNode24 program{far_apart};
  BOOST_TEST(program.verdict(PrintsExactly{{"fast"}}) == "never");
  BOOST_TEST(program.verdict(PrintsExactly{{"f[..]", "[..]l[..]w"}}) == "always");
  BOOST_TEST(program.verdict(PrintsBefore{"fast", "slow"}) == "always");
}

BOOST_AUTO_TEST_CASE(a_crash_in_one_order_breaks_the_claim_that_all_exit_0) {
  const OnNode24 program{
      R"({"setTimeout": {"add": "n"}}, {"setImmediate": {"if": ["n", ">", 0], "do": {"throw": "x"}}})"};
  const Judgement judgement = program.judge(ExitsWith{});
  BOOST_TEST(to_string(judgement.verdict) == "sometimes");
  BOOST_TEST(judgement.against_claim.value().outcome.exit_code == 1);
}

BOOST_AUTO_TEST_CASE(four_reads_finish_in_all_24_orders) {
  BOOST_TEST(OnNode24{numbered(4, R"({{"readFile": "r{0}"}})")}.orders().orders.size() == 24U);
}

BOOST_AUTO_TEST_CASE(check_follows_only_the_claim_among_billions_of_orders) {
  const OnNode24 program{numbered(14, R"({{"readFile": "{0}"}})") + R"(, {"setImmediate": "i"})"};
  std::vector<std::string> lines{"i", "3", "1", "2", "0", "7", "5", "6", "4", "10", "9", "8", "13", "12", "11"};
  BOOST_TEST(program.verdict(PrintsExactly{lines}) == "sometimes");
  std::swap(lines.front(), lines.back());
  const Judgement last = program.judge(PrintsExactly{lines});
  BOOST_TEST(to_string(last.verdict) == "never");
  BOOST_TEST(last.coverage.runs < 100U);
}

BOOST_AUTO_TEST_CASE(many_timers_with_one_order_take_few_runs) {
  for (const auto* step : {R"({{"setTimeout": "{0}", "delay": 5}})", R"({{"setTimeout": "{0}", "delay": {1}}})"}) {
    const Exploration found = OnNode24{numbered(5000, step)}.orders();
    BOOST_TEST(found.coverage.complete());
    BOOST_TEST(found.orders.size() == 1U);
    BOOST_TEST(found.coverage.runs < 10U);
    BOOST_TEST((found.margin.value().kind == Margin::Kind::guaranteed));
  }
}

BOOST_AUTO_TEST_CASE(many_timers_of_one_delay_take_few_runs_in_a_browser) {
  const std::unique_ptr<Source> source =
      read_scenario("test.json", R"({"main": [)" + numbered(10'000, R"({{"setTimeout": "{0}", "delay": 5}})") + "]}");
  const Exploration found =
      explore(*source->simulate(host_named("chromium"), {}), {.time_limit = 10min, .details = false});
  BOOST_TEST(found.coverage.complete());
  BOOST_TEST(found.orders.size() == 1U);
}

BOOST_AUTO_TEST_CASE(silent_timers_that_race_do_not_multiply_the_runs) {
  std::string steps = R"({"setTimeout": "end", "delay": 500})";
  for (int delay = 10; delay < 26; delay += 2) {
    steps += fmt::format(R"(, {{"setTimeout": {{"setTimeout": [], "delay": {0}}}, "delay": {0}}})", delay);
  }
  const Exploration found = OnNode24{steps + R"(, {"on": "exit", "target": "process", "do": "exit"})"}.orders();
  BOOST_TEST(found.coverage.complete());
  BOOST_TEST(joined(orders_of(found)) == "end exit");
  BOOST_TEST(found.coverage.runs < 3000U);
}

BOOST_AUTO_TEST_CASE(a_long_interval_in_chromium_takes_runs_in_proportion_to_its_ticks) {
  const auto runs_for = [](int ticks) {
    const std::unique_ptr<Source> source = read_scenario("test.json", fmt::format(R"({{"main": {{"as": "i", "delay": 1,
        "setInterval": [{{"add": "n"}}, {{"if": ["n", "==", {}], "do": {{"clear": "i"}}}}]}}}})",
                                                                                  ticks));
    return explore(*source->simulate(host_named("chromium"), {}), {.time_limit = 10min, .details = false})
        .coverage.runs;
  };
  BOOST_TEST(runs_for(200) < 2 * runs_for(100));
}

BOOST_AUTO_TEST_CASE(a_queue_that_outlasts_the_limit_may_still_empty) {
  const std::string steps = R"("a", {"async": [{"repeat": 2000, "do": {"await": null}}, "b"]})";
  BOOST_TEST(OnNode24{steps}.verdict(PrintsExactly{{"a", "b"}}) == "always");
  const OnNode24 starved{steps, {.max_callbacks = 1000}};
  BOOST_TEST(starved.verdict(PrintsExactly{{"a", "b"}}) == "unknown");
  BOOST_TEST(starved.verdict(PrintsExactly{{"a"}}) == "possible");
  BOOST_TEST(starved.verdict(PrintsBefore{"a", "b"}) == "unknown");
  BOOST_TEST(starved.verdict(ExitsWith{}) == "unknown");
  BOOST_TEST(starved.verdict(PrintsExactly{{"b", "a"}}) == "never");
}

BOOST_AUTO_TEST_CASE(a_search_that_is_cut_short_gives_no_verdict_either_way) {
  const OnNode24 endless{R"({"setInterval": "x", "delay": 10})", {.max_callbacks = 1000}};
  BOOST_TEST(endless.verdict(ExitsWith{}) == "unknown");
  BOOST_TEST(endless.verdict(PrintsExactly{{"y"}}) == "never");
  const Exploration found = endless.orders();
  BOOST_TEST(!found.coverage.complete());
  BOOST_TEST(split_lines(found.orders.at(0).outcome.output).size() == 100U);

  OnNode24 many{numbered(4, R"({{"readFile": "r{0}"}})")};
  many.options.max_orders = 5;
  BOOST_TEST((many.orders().coverage.gap == Coverage::Gap::order_limit));
}

BOOST_AUTO_TEST_CASE(a_tie_that_only_rounding_allows_still_has_a_witness) {
  const std::unique_ptr<Source> source = read_scenario("test.json", R"({"main": [{"setTimeout": "a", "as": "a"},
      {"setInterval": [{"add": "n"}, {"if": ["n", ">=", 3], "do": {"clear": "i"}}, "i"], "delay": 3, "as": "i"},
      {"setTimeout": {"refresh": "a"}}, {"setTimeout": "b"}]})");
  const std::unique_ptr<Simulation> simulation = source->simulate(host_named("node@10"), {});
  for (const Witness& order : explore(*simulation, {}).orders) {
    BOOST_TEST(order_of(replay(*simulation, order.schedule, {})) == order_of(order.outcome));
  }
}

BOOST_AUTO_TEST_CASE(virtual_time_ends_at_a_limit_before_it_overflows) {
  const OnNode24 program{R"({"setInterval": [], "delay": 2147483647})"};
  BOOST_TEST(replay(*program.simulation, Seed{0}, {}).limit.find("years of virtual time") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_schedule_of_another_program_or_host_is_refused) {
  const Schedule schedule = OnNode24{numbered(4, R"({{"readFile": "r{0}"}})")}.orders().orders.back().schedule;
  const OnNode24 other{race};
  BOOST_CHECK_THROW(replay(*other.simulation, schedule, {}), InputError);
  BOOST_CHECK_THROW(replay(*other.source->simulate(host_named("node@22"), {}), schedule, {}), InputError);
  for (const auto* token : {"", "s3-node24-1", "s1-node24", "s1-node24-2-5.1", "s1-node24-2-", "s1-deno-1"}) {
    BOOST_CHECK_THROW(static_cast<void>(parse_schedule(token)), InputError);
  }
}

BOOST_AUTO_TEST_CASE(a_sweep_counts_alike_on_any_number_of_threads) {
  const OnNode24 program{std::string{race} + R"(, {"stat": "s"})"};
  const auto summary = [&](unsigned jobs) {
    std::string text;
    for (const auto& order :
         sweep_seeds(*program.source, host_named("node"), {}, {.last = 4999, .jobs = jobs}).orders) {
      text += fmt::format("{} {} {}\n", order_of(order.outcome), order.count, order.seed);
    }
    return text;
  };
  BOOST_TEST(split_lines(summary(1)).size() == 5U);
  BOOST_TEST(summary(1) == summary(7));
}

}  // namespace tickwise::testing
