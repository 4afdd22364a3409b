#include "oracle/search/sampling.hpp"

#include "oracle/search/order_index.hpp"

namespace tickwise {
namespace {

constexpr Seed small_seeds = 2000;

/// Charges a seeded run to a budget.
class Meter final : public Watcher {
 public:
  explicit Meter(Budget& budget) : budget_(budget) {}
  void printed(std::string_view /*output*/) override { budget_.spend(20); }
  void pulse() override { budget_.spend(16'384); }

 private:
  Budget& budget_;
};

}  // namespace

void sample_seeds(Simulation& simulation, const Bounds& bounds, Seed first, Seed end, Budget& budget,
                  const std::function<bool(Seed, const Outcome&)>& visit) {
  SeededTimeline timeline(0, bounds);
  Meter meter(budget);
  for (Seed seed = first; seed < end; ++seed) {
    timeline.reseed(seed);
    const Outcome& outcome = simulation.run(timeline, {.watcher = &meter});
    budget.spend(200);
    if (outcome.end == End::limit || !visit(seed, outcome)) return;
    if (!timeline.consulted() || budget.exhausted() != Coverage::Gap::none) return;
  }
}

void find_seeds(Simulation& simulation, const Bounds& bounds, std::span<Witness* const> witnesses, Budget budget) {
  OrderIndex index;
  std::vector<Witness*> unseeded;
  for (Witness* witness : witnesses) {
    if (!witness->seed && index.add(witness->outcome).second) unseeded.push_back(witness);
  }
  std::size_t left = unseeded.size();
  if (left == 0) return;
  sample_seeds(simulation, bounds, 0, small_seeds, budget, [&](Seed seed, const Outcome& outcome) {
    const std::optional<std::size_t> number = index.find(outcome);
    if (number && !unseeded[*number]->seed) {
      unseeded[*number]->seed = seed;
      --left;
    }
    return left != 0;
  });
}

}  // namespace tickwise
