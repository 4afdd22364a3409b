#include "tests/campaign/comparisons.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "oracle/conform/conform.hpp"
#include "oracle/search/explore.hpp"
#include "oracle/system/deadline.hpp"
#include "sim/core/input_error.hpp"
#include "sim/script/script.hpp"

namespace tickwise::campaign {
namespace {

using namespace std::chrono_literals;
using enum Comparison::Result;

constexpr Limits small_limits{.max_callbacks = 20'000};
constexpr std::uint64_t runs_for_all_orders = 1'000;
constexpr std::uint64_t runs_for_one_order = 50'000;
/// A campaign may run at the lowest priority on a busy machine.
constexpr auto patience = 60s;

std::unique_ptr<Source> source_of(const Export& code) {
  const ScriptKind kind = code.form == Export::Form::page     ? ScriptKind::html
                          : code.form == Export::Form::module ? ScriptKind::module
                                                              : ScriptKind::commonjs;
  const std::string name = fmt::format("main{}", code.extension());
  return read_script({.name = name, .text = code.text, .kind = kind, .path = name});
}

/// Interrupts a search after a number of runs, which, unlike a time limit, is the same on every machine.
class RationedSimulation final : public Simulation {
 public:
  RationedSimulation(const Source& source, Host host, std::uint64_t runs)
      : simulation_(source.simulate(host, small_limits)), runs_left_(runs) {}

  [[nodiscard]] Host host() const override { return simulation_->host(); }

  const Outcome& run(Timeline& timeline, const Listeners& listeners) override {
    if (--runs_left_ == 0) spent_ = true;
    return simulation_->run(timeline, listeners);
  }

  void save(Checkpoint& checkpoint) override { simulation_->save(checkpoint); }

  [[nodiscard]] SearchOptions search(const Bounds& bounds = {}) const {
    return {.bounds = bounds, .time_limit = 10min, .details = false, .interrupted = &spent_};
  }

 private:
  std::unique_ptr<Simulation> simulation_;
  std::uint64_t runs_left_;
  std::atomic<bool> spent_ = false;
};

std::optional<std::set<std::string>> all_orders(const Source& source, Host host, const Bounds& bounds) {
  RationedSimulation simulation{source, host, runs_for_all_orders};
  const Exploration found = explore(simulation, simulation.search(bounds));
  if (!found.coverage.complete()) return std::nullopt;
  std::set<std::string> orders;
  for (const Witness& witness : found.orders)
    orders.insert(one_line(std::string{witness.outcome.output}, witness.outcome.exit_code));
  return orders;
}

}  // namespace

std::string one_line(std::string output, int exit_code) {
  std::ranges::replace(output, '\n', ' ');
  return fmt::format("[{}exit {}]", output, exit_code);
}

Comparison compare_with_engine(const std::string& scenario, Host host, const Bounds& bounds) {
  const std::unique_ptr<Source> source = read_scenario("main.json", scenario);
  try {
    const auto interpreted = all_orders(*source, host, bounds);
    const auto compiled =
        interpreted ? all_orders(*source_of(export_scenario(*source, host)), host, bounds) : std::nullopt;
    if (!interpreted || !compiled) return {undecided, "the search did not finish"};
    std::vector<std::string> either;
    std::ranges::set_symmetric_difference(*interpreted, *compiled, std::back_inserter(either));
    if (either.empty()) return {};
    return {differed, fmt::format("only the {} has {}",
                                  interpreted->contains(either.front()) ? "interpreter" : "engine", either.front())};
  } catch (const Unsupported& error) {
    return {undecided, error.cause()};
  }
}

RealOrders real_orders(const std::string& scenario, Host host, Runtime& runtime, Runs runs) {
  const std::unique_ptr<Source> source = read_scenario("main.json", scenario);
  const RealProgram program = real_program(*source, {}, {.host = host, .limits = small_limits});
  RealOrders orders;
  try {
    if (runs != Runs::shaken) orders.insert(runtime.run(program, {.time_limit = patience}));
    if (runs != Runs::plain) orders.insert(runtime.run(program, {.shake = true, .time_limit = patience}));
  } catch (const OutOfTime&) {
    return {};
  }
  return orders;
}

Comparison compare_with_real(const RealOrders& orders, const std::string& scenario, Host host, Side side) {
  if (orders.empty()) return {undecided, "a real run did not end"};
  std::unique_ptr<Source> source = read_scenario("main.json", scenario);
  try {
    if (side == Side::engine) source = source_of(export_scenario(*source, host));
    for (const RealOrder& order : orders) {
      RationedSimulation simulation{*source, host, runs_for_one_order};
      const Verdict verdict = judge_real_order(simulation, order, simulation.search()).verdict;
      if (verdict == Verdict::never) return {differed, "lacks the real " + one_line(order.output, order.exit_code)};
      if (verdict == Verdict::unknown) return {undecided, "the search did not finish"};
    }
  } catch (const Unsupported& error) {
    return {undecided, error.cause()};
  }
  return {};
}

}  // namespace tickwise::campaign
