#pragma once

#include <optional>
#include <string>
#include <type_traits>

#include "oracle/search/budget.hpp"
#include "sim/core/simulation.hpp"

namespace tickwise {

/// Charges a run's effort to a budget, and abandons a long run when time is up, by throwing Abandoned.
class Timekeeper : public Watcher {
 public:
  struct Abandoned {};

  explicit Timekeeper(const Budget& budget) : budget_(budget) {}

  void printed(std::string_view /*output*/) override {}
  void pulse(const Outcome& /*so_far*/) override {
    constexpr std::chrono::milliseconds effort_per_pulse{1};
    computed(effort_per_pulse);
    working(true);
  }
  void working(bool in_new_callback) override {
    if (!budget_.abandons_run(in_new_callback)) return;
    if (!repeats_.empty()) budget_.note_repeats(repeats_);
    throw Abandoned{};
  }
  void computed(Duration effort) override { budget_.note_effort(effort); }
  [[nodiscard]] bool is_nearly_out_of_time() const override { return budget_.abandons_run_soon(); }
  void repeating(const std::string& repeats) override { repeats_ = repeats; }

 private:
  const Budget& budget_;
  std::string repeats_;
};

/// What `work` gives, or nothing if a Timekeeper abandons it.
template <typename Work>
std::optional<std::invoke_result_t<Work>> unless_abandoned(Work work) {
  try {
    return work();
  } catch (const Timekeeper::Abandoned&) {
    return std::nullopt;
  }
}

/// The outcome, which is valid until the next run, or null if time is up first.
[[nodiscard]] inline const Outcome* run_in_time(Simulation& simulation, Timeline& timeline, const Budget& budget) {
  Timekeeper keeper(budget);
  return unless_abandoned([&] { return &simulation.run(timeline, {.watcher = &keeper}); }).value_or(nullptr);
}

}  // namespace tickwise
