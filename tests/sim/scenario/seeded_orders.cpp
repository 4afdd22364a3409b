#include "tests/sim/scenario/seeded_orders.hpp"

namespace tickwise::testing {

Orders seeded_orders(const Source& source, Host host, Seed seeds) {
  const std::unique_ptr<Simulation> simulation = source.simulate(host, {.until = source.settings().until});
  Orders orders;
  for (Seed seed = 0; seed < seeds; ++seed) {
    SeededTimeline timeline{seed, source.settings().bounds};
    orders.insert(order_of(simulation->run(timeline, {})));
  }
  return orders;
}

}  // namespace tickwise::testing
