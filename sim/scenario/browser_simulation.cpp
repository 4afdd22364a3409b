#include "sim/core/input_error.hpp"
#include "sim/scenario/simulations.hpp"

namespace tickwise::scenario {

std::unique_ptr<Simulation> simulate_in_browser(const Scenario& /*scenario*/, Host /*host*/, const Limits& /*limits*/) {
  throw Unsupported("this build has no browser loop");
}

}  // namespace tickwise::scenario
