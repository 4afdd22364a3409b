#include "oracle/search/one_order.hpp"

#include <fmt/core.h>

#include <array>
#include <boost/test/unit_test.hpp>

#include "sim/core/hash.hpp"
#include "sim/scenario/scenario.hpp"
#include "tests/support/orders.hpp"

namespace tickwise::testing {
namespace {

using namespace std::chrono_literals;

/// Writes scenarios that are mostly timers, so that many have one order and many just miss that.
class TimerScenario {
 public:
  explicit TimerScenario(std::uint64_t seed) : state_(mix(seed)) {}

  std::string text() {
    std::string steps = R"({"on": "uncaughtException", "target": "process", "do": ["caught", {"add": "n"}]})";
    for (int name = 0; name < 4; ++name) steps += "," + timer(fmt::format(R"(, "as": "t{}")", name), 1);
    return fmt::format(R"({{"main": [{}, {}]}})", steps, step(0));
  }

 private:
  std::uint64_t draw(std::uint64_t count) { return mix(++state_) % count; }

  std::string timer(const std::string& options, int depth) {
    constexpr std::array delays{1, 20, 20, 20, 23, 40, 40, 90};
    const int delay = delays.at(draw(delays.size()));
    const int label = ++labels_;
    return fmt::format(R"({{"setTimeout": ["{}", {}], "delay": {}{}}})", label, step(depth), delay, options);
  }

  /// The first kinds act on the timers.
  std::string step(int depth, std::uint64_t kinds = 16) {
    const int label = ++labels_;
    const std::uint64_t kind = draw(kinds);
    const std::uint64_t name = draw(4);
    switch (kind) {
      case 0: return fmt::format(R"({{"clear": "t{}"}})", name);
      case 1: return fmt::format(R"({{"unref": "t{}"}})", name);
      case 2: return fmt::format(R"({{"if": ["n", "<", 1], "do": [{{"add": "n"}}, {{"refresh": "t{}"}}]}})", name);
      case 3: return fmt::format(R"({{"setImmediate": "{}"}})", label);
      case 4: return fmt::format(R"({{"busy": {}}})", 15 * name);
      case 5: return fmt::format(R"({{"close": "{}"}})", label);
      case 6: return R"({"nextTick": {"throw": "x"}})";
      case 7:
      case 8:
      case 9: return fmt::format(R"({{"nextTick": ["{}", {}]}})", label, step(depth, 5));
      case 10:
      case 11: return depth > 0 ? timer("", depth - 1) : R"({"add": "n"})";
      default: return R"({"add": "n", "by": 0})";
    }
  }

  std::uint64_t state_;
  int labels_ = 0;
};

/// Writes scenarios for browsers whose timers are mostly in line, with now and then a step that breaks that.
class LineScenario {
 public:
  explicit LineScenario(std::uint64_t seed) : state_(mix(seed)) {}

  std::string text() {
    std::string steps = R"({"set": "n", "to": 0})";
    for (int name = 0; name < 3; ++name) steps += "," + timer(fmt::format(R"(, "as": "t{}")", name), 2);
    return fmt::format(R"({{"main": [{}]}})", steps);
  }

 private:
  std::uint64_t draw(std::uint64_t count) { return mix(++state_) % count; }

  std::string timer(const std::string& options, int depth) {
    constexpr std::array delays{0, 0, 1, 3, 4, 30, 33, 33};
    rank_ = draw(8) == 0 ? draw(delays.size()) : std::min(rank_ + draw(3), delays.size() - 1);
    const int delay = delays.at(rank_);
    const int label = ++labels_;
    if (draw(6) != 0 || options.empty()) {
      return fmt::format(R"({{"setTimeout": ["{}", {}], "delay": {}{}}})", label, step(depth), delay, options);
    }
    return fmt::format(R"({{"setInterval": ["{}", {}, {{"add": "n"}}, {{"if": ["n", ">", 1], "do": [{{"clear": "t0"}},
        {{"clear": "t1"}}, {{"clear": "t2"}}]}}], "delay": {}{}}})",
                       label, step(0), delay, options);
  }

  std::string step(int depth) {
    const int label = ++labels_;
    const std::uint64_t name = draw(3);
    switch (draw(16)) {
      case 0:
      case 1:
      case 2: return fmt::format(R"({{"clear": "t{}"}})", name);
      case 3: return fmt::format(R"({{"requestAnimationFrame": "{}"}})", label);
      case 4: return fmt::format(R"({{"postTask": "{}", "delay": {}}})", label, 20 * name);
      case 5: return fmt::format(R"({{"busy": {}}})", 15 * name);
      case 6: return R"({"then": {"throw": "x"}})";
      case 7:
      case 8: return fmt::format(R"({{"then": ["{}", {}]}})", label, step(depth));
      case 9:
      case 10:
      case 11: return depth > 0 ? timer("", depth - 1) : R"({"add": "n"})";
      default: return R"({"add": "n", "by": 0})";
    }
  }

  std::uint64_t state_;
  std::size_t rank_ = 0;
  int labels_ = 0;
};

}  // namespace

BOOST_AUTO_TEST_CASE(timers_in_line_have_one_order_in_every_browser) {
  int proved = 0;
  const std::uint64_t count = 25 * programs_for_each_host(24);
  for (std::uint64_t seed = 0; seed < count; ++seed) {
    const std::string text = LineScenario{seed}.text();
    const std::unique_ptr<Source> source = read_scenario("timers.json", text);
    const std::unique_ptr<Simulation> simulation = source->simulate(host_named("browser"), {});
    const SearchOptions options{.bounds = Bounds::any(), .time_limit = 10min, .details = false};
    if (!has_only_timers_in_line(*simulation, Budget{options})) continue;
    ++proved;
    BOOST_TEST_INFO("seed " << seed << ": " << text);
    BOOST_TEST(orders_by(PathSearch::Kind::exact, *simulation, options).size() == 1U);
  }
  BOOST_TEST(proved > 100);
}

BOOST_AUTO_TEST_CASE(a_tick_that_refreshes_the_next_timer_leaves_the_order_open) {
  constexpr auto scenario = R"({"main": [{"repeat": 100, "do": {"setTimeout": [], "delay": 10}},
      {"setTimeout": {"nextTick": {"refresh": "b"}}, "delay": 10},
      {"setTimeout": "b", "delay": 10, "as": "b"}, {"setTimeout": "c", "delay": 10}]})";
  BOOST_TEST(explored(scenario, "node").find("c b") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(the_last_timer_leaves_open_whether_an_unreferenced_immediate_runs) {
  const std::unique_ptr<Source> source =
      read_scenario("timers.json",
                    R"({"main": [{"setTimeout": [{"setImmediate": "late", "as": "i"}, {"unref": "i"}], "delay": 1}]})");
  const std::unique_ptr<Simulation> simulation = source->simulate(host_named("node"), {});
  const SearchOptions options{.details = false, .prune = false};
  BOOST_TEST(explore(*simulation, options).orders.size() == 2U);
  BOOST_TEST(!has_one_order_when_hurried(*simulation, options.bounds, Budget{options}));
}

BOOST_AUTO_TEST_CASE(a_program_that_plainly_has_one_order_has_no_other) {
  int proved = 0;
  for (std::uint64_t seed = 0; seed < 10'000; ++seed) {
    const std::string text = TimerScenario{seed}.text();
    const std::unique_ptr<Source> source = read_scenario("timers.json", text);
    const std::unique_ptr<Simulation> simulation = source->simulate(host_named(seed % 3 == 0 ? "node@18" : "node"), {});
    const SearchOptions options{
        .bounds = seed % 2 == 0 ? Bounds{} : Bounds::any(), .time_limit = 10min, .details = false, .prune = false};
    if (!has_one_order_when_hurried(*simulation, options.bounds, Budget{options})) continue;
    ++proved;
    BOOST_TEST_INFO("seed " << seed << ": " << text);
    BOOST_TEST(explore(*simulation, options).orders.size() == 1U);
  }
  BOOST_TEST(proved > 200);
}

}  // namespace tickwise::testing
