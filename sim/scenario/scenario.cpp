#include "sim/scenario/scenario.hpp"

#include <algorithm>
#include <utility>

#include "sim/core/input_error.hpp"
#include "sim/scenario/export/export.hpp"
#include "sim/scenario/read/reader.hpp"
#include "sim/scenario/run/simulations.hpp"

namespace tickwise {
namespace {

using scenario::Scenario;

class ScenarioSource final : public Source {
 public:
  explicit ScenarioSource(Scenario scenario) : scenario_(std::move(scenario)) {}

  [[nodiscard]] const Scenario& scenario() const { return scenario_; }
  [[nodiscard]] const std::string& name() const override { return scenario_.source.name(); }
  [[nodiscard]] const std::string& text() const override { return scenario_.source.text(); }
  [[nodiscard]] const Settings& settings() const override { return scenario_.settings; }

  [[nodiscard]] Family usual_family() const override {
    const auto needs_browser = [](const scenario::Need& need) { return need.hosts == scenario::Hosts::browser; };
    return std::ranges::any_of(scenario_.code.needs, needs_browser) ? Family::browser : Family::node;
  }

  [[nodiscard]] std::unique_ptr<Simulation> simulate(Host host, const Limits& limits) const override {
    scenario_.check_host(host);
    return host.family == Family::node ? simulate_on_node(scenario_, host, limits)
                                       : simulate_in_browser(scenario_, host, limits);
  }

 private:
  Scenario scenario_;
};

const Scenario& scenario_in(const Source& source) {
  if (!is_scenario(source)) throw InputError(Site{source.name()}, "this is no JSON scenario, and needs no export");
  return static_cast<const ScenarioSource&>(source).scenario();
}

}  // namespace

std::unique_ptr<Source> read_scenario(std::string name, std::string text) {
  return std::make_unique<ScenarioSource>(scenario::compile_scenario({std::move(name), std::move(text)}));
}

bool is_scenario(const Source& source) { return dynamic_cast<const ScenarioSource*>(&source) != nullptr; }

std::unique_ptr<Source> without_pinned_latency(const Source& scenario) {
  using scenario::Verb;
  Scenario copy = scenario_in(scenario);
  for (scenario::Step& step : copy.code.steps) {
    if (step.verb == Verb::read_file || step.verb == Verb::stat || step.verb == Verb::fetch) step.has_number = false;
  }
  return std::make_unique<ScenarioSource>(std::move(copy));
}

std::string_view Export::extension() const {
  if (form == Form::page) return ".html";
  return form == Form::module ? ".mjs" : ".js";
}

Export export_scenario(const Source& scenario, Host host) {
  const Scenario& read = scenario_in(scenario);
  read.check_host(host);
  return write_export(read, host);
}

}  // namespace tickwise
