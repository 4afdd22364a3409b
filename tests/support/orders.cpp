#include "tests/support/orders.hpp"

#include <algorithm>
#include <boost/algorithm/string/join.hpp>
#include <cstdlib>

#include "oracle/search/replay.hpp"
#include "sim/scenario/scenario.hpp"

namespace tickwise::testing {

std::string order_of(const Outcome& outcome) {
  std::string order{outcome.output.view().substr(0, outcome.output.size() - 1)};
  std::ranges::replace(order, '\n', ' ');
  return outcome.exit_code == 0 ? order : order + " !" + std::to_string(outcome.exit_code);
}

Orders orders_of(const Exploration& exploration) {
  Orders orders;
  for (const Witness& order : exploration.orders) orders.insert(order_of(order.outcome));
  return orders;
}

Orders orders_by(PathSearch::Kind kind, Simulation& simulation, const SearchOptions& options, std::uint64_t most_runs) {
  Budget budget(options);
  PathSearch search(simulation, Goal::every_order(), options, budget, kind);
  while (search.coverage().runs < most_runs && search.advance()) {
  }
  Orders orders;
  for (const FoundRun& run : search.finish().found) orders.insert(order_of(run.outcome));
  return orders;
}

Orders orders_of_seeds(Simulation& simulation, const Bounds& bounds) {
  Orders orders;
  for (Seed seed = 0; seed < 300; ++seed) orders.insert(order_of(replay(simulation, seed, bounds)));
  return orders;
}

std::string missing_from(const Orders& all, const Orders& some) {
  Orders missing;
  std::ranges::set_difference(some, all, std::inserter(missing, missing.end()));
  return joined(missing);
}

std::string joined(const Orders& orders) {
  std::string text;
  for (const std::string& order : orders) text += (order == *orders.begin() ? "" : " | ") + order;
  return text;
}

std::string expected_orders(const Settings::Expectation& expectation) {
  Orders expected;
  for (const std::vector<std::string>& lines : expectation.orders) expected.insert(boost::join(lines, " "));
  return joined(expected);
}

std::string explored(std::string_view scenario, std::string_view host) {
  const std::unique_ptr<Source> source = read_scenario("test.json", std::string{scenario});
  const Settings& settings = source->settings();
  const Exploration found =
      explore(*source->simulate(host_named(host), {.until = settings.until}),
              {.bounds = settings.bounds, .time_limit = std::chrono::minutes{10}, .details = false});
  return joined(orders_of(found)) + (found.coverage.complete() ? "" : " ...");
}

std::string seeded(std::string_view scenario, std::string_view host, Seed seed) {
  const std::unique_ptr<Source> source = read_scenario("test.json", std::string{scenario});
  const Settings& settings = source->settings();
  return order_of(replay(*source->simulate(host_named(host), {.until = settings.until}), seed, settings.bounds));
}

std::uint64_t programs_for_each_host(std::uint64_t usual) {
  const char* asked = std::getenv("TICKWISE_SCENARIOS");
  return asked != nullptr ? std::stoull(asked) : usual;
}

}  // namespace tickwise::testing
