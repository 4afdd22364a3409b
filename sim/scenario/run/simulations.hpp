#pragma once

#include <memory>

#include "sim/core/simulation.hpp"
#include "sim/scenario/run/machine.hpp"

namespace tickwise::scenario {

/// A callback with `Action::host` holds in its `data` a job, from an enum of the host's own, and a number.
inline constexpr unsigned job_shift = step_bits + 2;

template <typename HostJob>
[[nodiscard]] constexpr Callback host_job(HostJob job, Index step, Index number = 0) {
  return callback_of(Action::host, step, (static_cast<Index>(job) << job_shift) | number);
}
template <typename HostJob>
[[nodiscard]] constexpr HostJob job_of(Callback callback) {
  return static_cast<HostJob>(callback.data >> job_shift);
}
[[nodiscard]] constexpr Index number_of(Callback callback) { return callback.data & ((1U << job_shift) - 1); }

/// What a scenario is to every loop. `Interface` is the Program that its loop needs.
template <typename Interface>
class ScenarioProgram : public Simulation, public Interface, public Embedder {
 public:
  [[nodiscard]] Host host() const override { return host_; }

  Completion call(Callback callback) override { return machine_.call(callback); }
  void release(Callback callback) override { machine_.release(callback); }
  Completion run_microtasks() override { return machine_.run_microtasks(); }
  Thrown thrown() override { return machine_.thrown(); }
  CodeRef describe(Callback callback) override { return machine_.describe(callback); }
  std::vector<CodeRef> stack() override { return machine_.stack(); }

 protected:
  ScenarioProgram(const Scenario& scenario, Host host, const Limits& limits, const Dialect& dialect)
      : code_(scenario.code), host_(host), run_(limits), machine_(scenario, run_, *this, dialect) {}

  [[nodiscard]] const Code& code() const { return code_; }
  [[nodiscard]] Run& state() { return run_; }
  [[nodiscard]] Machine& machine() { return machine_; }
  [[nodiscard]] const Machine& machine() const { return machine_; }

  template <typename HostJob>
  [[nodiscard]] Callback lend_job(HostJob job, Index step, Index number = 0) {
    return machine_.lend(Action::host, step, host_job(job, step, number).data);
  }
  [[nodiscard]] Callback lend_settler(Action action, Index step, Index promise) {
    return machine_.lend(action, step, machine_.promises().retain(promise));
  }
  [[nodiscard]] Callback lend_promise(Index promise) {
    return lend_settler(Action::promise, machine_.promises()[promise].origin, promise);
  }
  /// Equals what `lend_promise` gave, and needs no release.
  [[nodiscard]] Callback promise_handle(Index promise) {
    return callback_of(Action::promise, machine_.promises()[promise].origin, promise);
  }

  [[nodiscard]] static std::optional<Duration> pinned_latency(const Step& step) {
    return step.has_number ? std::optional{from_milliseconds(step.number)} : std::nullopt;
  }

 private:
  const Code& code_;
  Host host_;
  Run run_;
  Machine machine_;
};

[[nodiscard]] std::unique_ptr<Simulation> simulate_on_node(const Scenario& scenario, Host host, const Limits& limits);
[[nodiscard]] std::unique_ptr<Simulation> simulate_in_browser(const Scenario& scenario, Host host,
                                                              const Limits& limits);

}  // namespace tickwise::scenario
