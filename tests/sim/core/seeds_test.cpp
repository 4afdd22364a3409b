// Users pin seeds in golden files, so the order of a seed must be the same from every compiler and every release.

#include <boost/test/unit_test.hpp>

#include "oracle/search/replay.hpp"
#include "sim/scenario/scenario.hpp"
#include "tests/support/orders.hpp"

namespace tickwise::testing {
namespace {

constexpr auto on_node = R"({"main": [{"setTimeout": "a"}, {"setTimeout": "b", "delay": 2}, {"readFile": "r"},
    {"stat": "s"}, {"setImmediate": ["i", {"setImmediate": "j"}]}]})";
constexpr auto in_browser = R"({"main": [{"setTimeout": "a"}, {"setTimeout": "b", "delay": 10}, {"fetch": "f"},
    {"requestAnimationFrame": "r"}, {"requestIdleCallback": "i"}, {"postTask": "p"}]})";

std::string first_seeds(std::string_view scenario, std::string_view host) {
  std::string orders;
  for (Seed seed = 0; seed < 10; ++seed) {
    std::string order = seeded(scenario, host, seed);
    std::erase(order, ' ');
    orders += (seed == 0 ? "" : " ") + order;
  }
  return orders;
}

}  // namespace

BOOST_AUTO_TEST_CASE(seeds_keep_their_orders) {
  BOOST_TEST(first_seeds(on_node, "node@10") ==
             "siabjr abijrs absijr asibjr absijr siabjr ijabsr ijabrs siabjr iabjrs");
  BOOST_TEST(first_seeds(on_node, "node@24") ==
             "siabjr abijrs asibjr asibjr absijr siabjr ijabsr ijabrs siabjr iabjrs");
  BOOST_TEST(first_seeds(on_node, "node@26") ==
             "rsiabj abrijs arsibj arsibj abrsij siabrj ijabrs rijabs siabrj iabjrs");
  BOOST_TEST(first_seeds(in_browser, "browser") ==
             "aprifb afpibr rapifb rapifb apirfb pfraib pabrif pfaibr rapibf piarbf");
  BOOST_TEST(first_seeds(in_browser, "chromium") ==
             "aprifb afpibr rapifb rapifb apirfb arpfib apbrif afpibr rapifb apirbf");
  BOOST_TEST(first_seeds(in_browser, "firefox") ==
             "apribf afpibr rapibf rapibf apirbf rapfib apfbri apfibr rapibf apirfb");
}

BOOST_AUTO_TEST_CASE(a_run_leaves_nothing_behind_for_the_next) {
  for (const Host host : all_hosts()) {
    const std::string scenario = host.family == Family::node ? on_node : in_browser;
    const std::unique_ptr<Source> source = read_scenario("test.json", scenario);
    const std::unique_ptr<Simulation> reused = source->simulate(host, {});
    for (Seed seed = 0; seed < 50; ++seed) {
      BOOST_TEST(order_of(replay(*reused, seed, {})) == seeded(scenario, host.name, seed));
    }
  }
}

}  // namespace tickwise::testing
