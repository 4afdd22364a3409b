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

/// Keeps what a run prints, and abandons it once that is enough.
class OutputCap final : public Timekeeper {
 public:
  OutputCap(std::size_t enough_bytes, const Budget& budget) : Timekeeper(budget), enough_bytes_(enough_bytes) {}

  void printed(std::string_view output) override {
    output_ += output.substr(output_.size());
    if (output.size() > enough_bytes_) throw Abandoned{};
  }

  [[nodiscard]] const std::string& output() const { return output_; }

 private:
  std::size_t enough_bytes_;
  std::string output_;
};

}  // namespace

std::optional<Outcome> usual_run_in_time(Simulation& simulation, const Bounds& bounds, const Budget& budget) {
  SeededTimeline timeline(0, bounds);
  const Outcome* outcome = run_in_time(simulation, timeline, budget);
  return outcome == nullptr ? std::nullopt : std::optional{*outcome};
}

std::string usual_output(Simulation& simulation, const SearchOptions& options, std::size_t enough_bytes) {
  SeededTimeline timeline(0, options.bounds);
  const Budget budget(options);
  OutputCap cap(enough_bytes, budget);
  try {
    return std::string{simulation.run(timeline, {.watcher = &cap}).output};
  } catch (const Timekeeper::Abandoned&) {
    return cap.output();
  }
}

std::optional<std::string> sample_seeds(Simulation& simulation, const Bounds& bounds, Seed first, Seed end,
                                        Budget& budget, const std::function<bool(Seed, const Outcome&)>& visit,
                                        Goal* wanted) {
  SeededTimeline timeline(0, bounds);
  for (Seed seed = first; seed < end; ++seed) {
    timeline.reseed(seed);
    Meter meter(budget, wanted);
    try {
      const Outcome& outcome = simulation.run(timeline, {.watcher = &meter});
      if (outcome.end == End::limit) return outcome.limit;
      if (!visit(seed, outcome)) break;
    } catch (const Timekeeper::Abandoned&) {
      break;
    }
    budget.spend(200);
    if (!timeline.consulted() || budget.exhausted() != Coverage::Gap::none) break;
  }
  return std::nullopt;
}

void find_seeds(Simulation& simulation, const Bounds& bounds, std::span<Witness* const> witnesses, Budget budget) {
  OrderIndex index;
  std::vector<Witness*> unseeded;
  for (Witness* witness : witnesses) {
    if (!witness->seed && !witness->pause && index.add(witness->outcome).second) unseeded.push_back(witness);
  }
  std::size_t left = unseeded.size();
  if (left == 0) return;
  // A seed seldom gives a rare order of a long run, so the longer that is, the fewer are tried.
  const std::uint64_t steps_a_seed = 50 * std::min<std::uint64_t>(unseeded.front()->schedule.questions, 100'000);
  sample_seeds(simulation, bounds, 0, small_seeds, budget, [&](Seed seed, const Outcome& outcome) {
    budget.spend(steps_a_seed);
    const std::optional<std::size_t> number = index.find(outcome);
    if (number && !unseeded[*number]->seed) {
      unseeded[*number]->seed = seed;
      --left;
    }
    return left != 0;
  });
}

}  // namespace tickwise
