// Programs that go round while they wait: intervals, chains and polls against timeouts.

#include <fmt/core.h>

#include <array>
#include <boost/test/unit_test.hpp>

#include "oracle/search/check.hpp"
#include "oracle/search/variations.hpp"
#include "sim/scenario/scenario.hpp"
#include "tests/support/orders.hpp"

namespace tickwise::testing {
namespace {

using namespace std::chrono_literals;

/// Writes scenarios with two things that go round, mostly in silence, until the last of three timeouts stops them.
class WaitingScenario {
 public:
  WaitingScenario(std::uint64_t seed, Host host) : state_(mix(seed)), in_node_(host.family == Family::node) {}

  std::string text() {
    const std::string wheels = wheel("a") + "," + wheel("b");
    const std::string first = timeout(R"(["flag", {"set": "flag", "to": 1}])", 8);
    const std::string second = timeout(draw(2) == 0 ? R"({"log": "n is {n}"})" : timeout(R"("nested")", 3), 10);
    const std::string last = timeout(R"(["stop", {"set": "stop", "to": 1}, {"clear": "a"}, {"clear": "b"}])", 18);
    return fmt::format(R"({{"functions": {{{} "none": []}}, "main": [{{"set": "n", "to": 0}}, {}, {}, {}, {}]}})",
                       functions_, wheels, first, second, last);
  }

 private:
  std::uint64_t draw(std::uint64_t count) { return mix(++state_) % count; }

  std::string timeout(const std::string& body, std::uint64_t least_delay) {
    return fmt::format(R"({{"setTimeout": {}, "delay": {}}})", body, least_delay + draw(8));
  }

  std::string wheel(std::string_view name) {
    constexpr std::array delays{2, 3, 5, 9};
    const int delay = delays.at(draw(delays.size()));
    const std::array bodies{
        std::string{"[]"}, std::string{R"({"add": "n"})"},
        fmt::format(R"({{"if": ["flag", "==", 1], "do": ["{} saw it", {{"set": "flag", "to": 2}}]}})", name)};
    const std::uint64_t kind = draw(4);
    const bool polls = kind == 0;
    const std::string& body = bodies.at(polls ? 2 * draw(2) : draw(bodies.size()));
    if (kind > 1) return fmt::format(R"({{"setInterval": {}, "delay": {}, "as": "{}"}})", body, delay, name);
    const std::string_view verb = !polls ? "setTimeout" : in_node_ ? "setImmediate" : "requestAnimationFrame";
    const std::string options = polls ? "" : fmt::format(R"(, "delay": {})", delay);
    std::string again = fmt::format(R"({{"{}": {{"call": "{}"}}{}, "as": "{}"}})", verb, name, options, name);
    functions_ +=
        fmt::format(R"("{}": [{{"if": ["stop", "==", 0], "do": {}}}, {{"repeat": 1, "do": {}}}],)", name, again, body);
    return again;
  }

  std::uint64_t state_;
  bool in_node_;
  std::string functions_;
};

Exploration explore_main(const std::string& steps, std::string_view host) {
  const std::unique_ptr<Source> source = read_scenario("test.json", R"({"main": [)" + steps + "]}");
  return explore(*source->simulate(host_named(host), {}), {.time_limit = 10min, .details = false});
}

}  // namespace

BOOST_AUTO_TEST_CASE(joining_paths_loses_no_order_of_a_program_that_waits) {
  for (const auto* host : {"node@10", "node@24", "chromium", "firefox", "browser"}) {
    for (std::uint64_t seed = 0; seed < programs_for_each_host(6); ++seed) {
      const std::unique_ptr<Source> source =
          read_scenario("random.json", WaitingScenario(seed, host_named(host)).text());
      const std::unique_ptr<Simulation> simulation = source->simulate(host_named(host), {});
      const SearchOptions options{.bounds = {seed % 2 == 0 ? 1ms : 3ms}, .time_limit = 10min, .details = false};
      BOOST_TEST_CONTEXT(host << ", seed " << seed << ": " << source->text()) {
        Orders legal = orders_by(PathSearch::Kind::exact, *simulation, options, 500);
        legal.merge(orders_of_seeds(*simulation, options.bounds));
        BOOST_TEST(missing_from(orders_by(PathSearch::Kind::bounded, *simulation, options), legal) == "");
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(silent_intervals_take_as_many_runs_however_long_they_wait) {
  const auto runs_for = [](int wait, std::string_view host) {
    const Exploration found = explore_main(fmt::format(R"({{"setInterval": [], "delay": 10, "as": "a"}},
        {{"setInterval": [], "delay": 15, "as": "b"}},
        {{"setTimeout": [{{"clear": "a"}}, {{"clear": "b"}}, "done"], "delay": {}}})",
                                                       wait),
                                           host);
    BOOST_TEST(found.coverage.complete());
    BOOST_TEST(joined(orders_of(found)) == "done");
    return found.coverage.runs;
  };
  for (const auto* host : {"node@24", "browser"}) BOOST_TEST(runs_for(5000, host) < 2 * runs_for(500, host));
}

BOOST_AUTO_TEST_CASE(each_count_of_a_fast_interval_takes_a_few_runs) {
  const Exploration found = explore_main(R"({"setInterval": {"add": "n"}, "delay": 4, "as": "i"},
      {"setTimeout": [{"clear": "i"}, {"log": "{n}"}], "delay": 500})",
                                         "chromium");
  BOOST_TEST(found.coverage.complete());
  BOOST_TEST(found.orders.size() > 50U);
  BOOST_TEST(found.coverage.runs < 30 * found.orders.size());
}

BOOST_AUTO_TEST_CASE(a_race_that_can_leave_the_program_going_round_gives_no_verdict) {
  constexpr std::array endless{
      R"({"setInterval": [], "delay": 10}, {"setInterval": [], "delay": 15})",
      // This timeout could fire, but only after a long stall.
      R"({"setTimeout": {"clear": "i"}, "delay": 40, "as": "t"}, {"setInterval": [], "delay": 7, "as": "j"},
         {"setInterval": {"refresh": "t"}, "delay": 10, "as": "i"})"};
  for (const auto* steps : endless) {
    const Exploration found = explore_main(fmt::format(R"("a", {{"setTimeout": {{"add": "n"}}}},
        {{"setImmediate": {{"if": ["n", "==", 0], "do": [{}]}}}})",
                                                       steps),
                                           "node@24");
    BOOST_TEST(found.coverage.limit.starts_with("a run of the program may never end, as "), found.coverage.limit);
    BOOST_TEST(joined(orders_of(found)) == "a");
  }
}

BOOST_AUTO_TEST_CASE(a_message_that_nobody_listens_for_ends_no_cycle) {
  BOOST_TEST(explored(R"({"channels": [["a", "b"]], "main": ["a", {"postMessage": "a"}, {"setTimeout": {"add": "n"}},
      {"setImmediate": {"if": ["n", "==", 0], "do": [{"setTimeout": {"clear": "i"}, "delay": 12, "as": "t"},
                                                     {"setInterval": {"refresh": "t"}, "delay": 10, "as": "i"}]}}]})",
                      "node@24") == "a ...");
}

BOOST_AUTO_TEST_CASE(an_interval_may_wait_for_a_click) {
  BOOST_TEST(explored(R"({"elements": {"b": null}, "input": [{"at": 1000, "click": "b"}], "main": [
      {"on": "click", "target": "b", "do": [{"clear": "t"}, "done"]}, {"setInterval": [], "delay": 10, "as": "t"}]})",
                      "browser") == "done");
}

BOOST_AUTO_TEST_CASE(a_variation_cannot_do_much_work_in_no_time) {
  const std::unique_ptr<Source> source = read_scenario("test.json", R"({
      "functions": {"turn": [{"add": "n"}, {"repeat": 99, "do": {"setImmediate": []}},
                             {"if": ["n", "<", 40], "do": {"setImmediate": {"call": "turn"}}, "else": "end"}]},
      "main": [{"setTimeout": "timer"}, {"call": "turn"}]})");
  const std::unique_ptr<Simulation> simulation = source->simulate(host_named("node@24"), {});
  const SearchOptions options{.time_limit = 10min};
  Budget budget(options);
  Harvest harvest(Goal::every_order());
  Variations variations(*simulation, harvest.goal(), options, budget);
  for (int count = 0; count < 50; ++count) variations.advance(harvest);
  BOOST_TEST_REQUIRE(harvest.result().found.size() == 1U);
  BOOST_TEST(order_of(harvest.result().found.front().outcome) == "timer end");
}

BOOST_AUTO_TEST_CASE(two_endless_chains_that_race_give_no_verdict) {
  const std::unique_ptr<Source> source = read_scenario("test.json", R"({
      "functions": {"post": {"postMessage": "window"}, "task": {"postTask": {"call": "task"}}},
      "main": ["a", {"setTimeout": {"add": "n"}}, {"on": "message", "target": "window", "do": {"call": "post"}},
               {"postTask": {"if": ["n", "==", 0], "do": [{"call": "post"}, {"call": "task"}]}}]})");
  const Judgement judgement = check(*source->simulate(host_named("browser"), {.max_callbacks = 20'000}), ExitsWith{},
                                    {.time_limit = 10min, .details = false});
  BOOST_TEST(to_string(judgement.verdict) != "always");
}

}  // namespace tickwise::testing
