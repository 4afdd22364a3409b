#include <array>
#include <boost/test/unit_test.hpp>

#include "sim/scenario/scenario.hpp"

namespace tickwise::testing {
namespace {

constexpr Limits low_limits{.max_callbacks = 50'000, .max_output_bytes = mebibyte, .max_heap_bytes = 4 * mebibyte};

Outcome outcome_of(std::string_view text, std::string_view host) {
  const std::unique_ptr<Source> source = read_scenario("a.json", std::string{text});
  SeededTimeline timeline;
  return source->simulate(host_named(host), low_limits)->run(timeline, {});
}

struct Runaway {
  std::string_view text;
  std::string_view limit;
};

constexpr std::array runaways = std::to_array<Runaway>({
    {R"({"main": {"repeat": 1e15, "do": []}})", "\"repeat\" cannot end within the limit of 10000 ms"},
    {R"({"main": {"repeat": 1e9, "do": {"repeat": 1e9, "do": []}}})", "\"repeat\" cannot end within the limit"},
    {R"({"main": {"repeat": 1e9, "do": "line"}})", "the limit of 1 MiB of output"},
    {R"({"main": {"repeat": 1e9, "do": {"setTimeout": []}}})", "waiting callbacks and promises passed the limit"},
    {R"({"functions": {"f": {"repeat": 100, "do": {"setTimeout": {"call": "f"}}}}, "main": {"call": "f"}})",
     "waiting callbacks and promises passed the limit"},
    {R"({"functions": {"f": {"call": "f"}}, "main": {"call": "f"}})", "calls nest deeper than the limit of 10000"},
    {R"({"functions": {"f": {"async": {"call": "f"}}}, "main": {"call": "f"}})", "nest deeper than the limit of 1000"},
    {R"({"main": [{"set": "n", "to": 1}, {"repeat": 99, "do": {"add": "n", "by": "n"}}]})",
     "a counter passed the limit"},
    {R"({"main": {"repeat": 99, "do": {"busy": 1e12}}})", "\"busy\" steps passed the limit"},
    {R"({"main": {"setInterval": [], "delay": 2147483647}})", "the limit of 50000 callbacks"},
});

}  // namespace

BOOST_AUTO_TEST_CASE(a_runaway_ends_at_a_limit_that_names_itself) {
  for (const Runaway& runaway : runaways) {
    for (const std::string_view host : {"node", "browser"}) {
      const Outcome outcome = outcome_of(runaway.text, host);
      BOOST_TEST_INFO(runaway.text << " on " << host << " gave " << outcome.limit);
      BOOST_TEST((outcome.end == End::limit && outcome.limit.find(runaway.limit) != std::string::npos));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_huge_repeat_may_still_be_left) {
  constexpr std::string_view text =
      R"({"main": {"try": {"repeat": 1e15, "do": [{"add": "i"}, {"if": ["i", ">", 20000], "do": {"throw": ""}}]},
                   "catch": "left"}})";
  BOOST_TEST(outcome_of(text, "node").output.view() == "left\n");
}

BOOST_AUTO_TEST_CASE(a_chain_holds_on_to_nothing) {
  // The heap has room for fewer objects than the chain makes.
  constexpr std::string_view text = R"({"main": {"async": [{"repeat": 15000, "do": [{"all": [], "as": "p"},
      {"race": [], "chain": [{"then": []}, {"then": []}, {"then": []}]}, {"await": {"sleep": 0}}]}, "end"]}})";
  for (const std::string_view host : {"node", "browser"}) BOOST_TEST(outcome_of(text, host).output.view() == "end\n");
}

BOOST_AUTO_TEST_CASE(starvation_names_the_queue_its_refiller_and_what_waits) {
  constexpr std::string_view text =
      R"({"functions": {"again": {"then": {"call": "again"}}}, "main": [{"setTimeout": "no"}, {"call": "again"}]})";
  for (const std::string_view host : {"node", "browser"}) {
    const Outcome outcome = outcome_of(text, host);
    BOOST_REQUIRE(outcome.starvation.has_value());
    const Starvation starvation = outcome.starvation.value_or(Starvation{});
    BOOST_TEST(to_string(starvation.queue) == "microtask");
    BOOST_TEST(starvation.refiller.name == "again");
    BOOST_TEST(starvation.waiting == std::vector<std::string>{"1 timer"});
  }
}

BOOST_AUTO_TEST_CASE(an_uncaught_error_has_its_text_its_place_and_the_hosts_exit_code) {
  constexpr std::string_view text = R"({"main": [{"setTimeout": {"throw": "boom"}}]})";
  for (const std::string_view host : {"node", "browser"}) {
    const Outcome outcome = outcome_of(text, host);
    BOOST_REQUIRE(outcome.errors.size() == 1U);
    BOOST_TEST(outcome.errors.front().text == "Error: boom");
    BOOST_TEST(to_string(outcome.errors.front().site) == "a.json:1:26");
    BOOST_TEST(outcome.exit_code == (host == "node" ? 1 : 0));
  }
  BOOST_TEST(outcome_of(R"({"main": [{"exitCode": 3}, {"nextTick": {"exit": 4}}]})", "node").exit_code == 4);
}

}  // namespace tickwise::testing
