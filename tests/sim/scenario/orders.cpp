#include "tests/sim/scenario/orders.hpp"

#include <algorithm>

namespace tickwise::testing {

std::string order_of(const Outcome& outcome) {
  std::string order = outcome.output.substr(0, outcome.output.size() - 1);
  std::ranges::replace(order, '\n', ' ');
  return outcome.exit_code == 0 ? order : order + " !" + std::to_string(outcome.exit_code);
}

std::set<std::string> seeded_orders(const Source& source, Host host, Seed seeds) {
  const std::unique_ptr<Simulation> simulation = source.simulate(host, {.until = source.settings().until});
  std::set<std::string> orders;
  for (Seed seed = 0; seed < seeds; ++seed) {
    SeededTimeline timeline{seed, source.settings().bounds};
    orders.insert(order_of(simulation->run(timeline, {})));
  }
  return orders;
}

}  // namespace tickwise::testing
