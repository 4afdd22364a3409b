#include "oracle/search/sampling.hpp"

#include "oracle/search/order_index.hpp"
#include "oracle/search/timekeeper.hpp"

namespace tickwise {
namespace {

constexpr Seed small_seeds = 2000;

constexpr int most_unwanted_pulses = 16;

/// Charges a seeded run to a budget, and abandons one that goes on for long after it has stopped being wanted.
class Meter final : public Timekeeper {
 public:
  Meter(Budget& budget, Goal* wanted) : Timekeeper(budget), budget_(budget), wanted_(wanted) {
    if (wanted_ != nullptr) wanted_->restart();
  }

  void printed(std::string_view output) override {
    budget_.spend(20);
    unwanted_ = wanted_ != nullptr && !wanted_->follow(output);
  }

  void pulse(const Outcome& so_far) override {
    Timekeeper::pulse(so_far);
    budget_.spend(16'384);
    if (unwanted_ && ++unwanted_pulses_ > most_unwanted_pulses) throw Abandoned{};
  }

 private:
  Budget& budget_;
  Goal* wanted_;
  bool unwanted_ = false;
  int unwanted_pulses_ = 0;
};

/// Abandons a run once it has printed enough.
struct OutputCap final : Watcher {
  struct Reached {
    std::string output;
  };

  explicit OutputCap(std::size_t bytes) : enough_bytes(bytes) {}
  void printed(std::string_view output) override {
    if (output.size() > enough_bytes) throw Reached{std::string{output}};
  }
  void pulse(const Outcome& /*so_far*/) override {}

  std::size_t enough_bytes;
};

}  // namespace

std::optional<Outcome> usual_run_in_time(Simulation& simulation, const Bounds& bounds, const Budget& budget) {
  SeededTimeline timeline(0, bounds);
  Timekeeper keeper(budget);
  try {
    return simulation.run(timeline, {.watcher = &keeper});
  } catch (const Timekeeper::Abandoned&) {
    return std::nullopt;
  }
}

std::string usual_output(Simulation& simulation, const Bounds& bounds, std::size_t enough_bytes) {
  SeededTimeline timeline(0, bounds);
  OutputCap cap(enough_bytes);
  try {
    return std::string{simulation.run(timeline, {.watcher = &cap}).output};
  } catch (OutputCap::Reached& reached) {
    return std::move(reached.output);
  }
}

void sample_seeds(Simulation& simulation, const Bounds& bounds, Seed first, Seed end, Budget& budget,
                  const std::function<bool(Seed, const Outcome&)>& visit, Goal* wanted) {
  SeededTimeline timeline(0, bounds);
  for (Seed seed = first; seed < end; ++seed) {
    timeline.reseed(seed);
    Meter meter(budget, wanted);
    try {
      const Outcome& outcome = simulation.run(timeline, {.watcher = &meter});
      if (outcome.end == End::limit || !visit(seed, outcome)) return;
    } catch (const Timekeeper::Abandoned&) {
      return;
    }
    budget.spend(200);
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
