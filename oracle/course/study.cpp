#include "oracle/course/study.hpp"

#include <algorithm>

#include "oracle/compare/missing_names.hpp"
#include "oracle/course/plumbing.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

constexpr std::size_t most_traced_runs = 128;
constexpr std::uint64_t callbacks_of_an_endless_run = 50;
constexpr std::size_t output_of_an_endless_run = mebibyte / 32;

TracedRun trace_for_learners(Simulation& simulation, const RunKey& key, const Bounds& bounds, std::size_t most_events) {
  TracedRun run = trace_run(simulation, key, bounds, most_events, true);
  drop_plumbing(run.trace);
  return run;
}

Study::Run opening_of(const Source& source, const Setup& setup, const RunKey& key, Outcome whole) {
  Limits limits = setup.limits;
  limits.max_callbacks = std::min(limits.max_callbacks, callbacks_of_an_endless_run);
  limits.max_output_bytes = std::min(limits.max_output_bytes, output_of_an_endless_run);
  const std::unique_ptr<Simulation> simulation = source.simulate(setup.host, limits);
  TracedRun traced = trace_for_learners(*simulation, key, setup.bounds, most_traced_events);
  whole.output = traced.outcome.output;
  return {{std::move(whole), std::move(traced.trace), true}};
}

void trace_other_orders(Simulation& simulation, Study& found, std::size_t most_events) {
  std::size_t events = found.runs.front().traced.trace.size();
  for (const Witness& order : found.exploration.orders) {
    Study::Run& first = found.runs.front();
    if (order.outcome.output == first.traced.outcome.output &&
        order.outcome.exit_code == first.traced.outcome.exit_code) {
      first.seed = order.seed;
      first.lag = order.lag;
    } else if (found.runs.size() < most_traced_runs && events + first.traced.trace.size() <= most_events &&
               !cut_short(order.outcome) && order.has_schedule()) {
      // A schedule is solved for the least stall, so its times are the easiest to follow.
      TracedRun traced = trace_for_learners(simulation, order.schedule, found.setup.bounds, most_events);
      events += traced.trace.size();
      found.runs.push_back({std::move(traced), order.seed, order.lag});
    }
  }
  // Those that follow the first for longest come next, which numbers the leaves of their tree from left to right.
  const std::string_view first = found.runs.front().traced.outcome.output;
  std::ranges::stable_sort(found.runs.begin() + 1, found.runs.end(), std::greater{}, [&](const Study::Run& run) {
    return std::count(first.begin(), std::ranges::mismatch(first, run.traced.outcome.output).in1, '\n');
  });
}

/// Whether a host runs the program for what it is, and does not merely trip over another host's API.
bool suits(const Study& other, const Study& usual) {
  const Outcome& there = other.runs.front().traced.outcome;
  const Outcome& here = usual.runs.front().traced.outcome;
  const Thrown* const missing = missing_name(there);
  if (missing != nullptr && std::ranges::find(here.errors, missing->text, &Thrown::text) == here.errors.end())
    return false;
  return there.errors.size() <= here.errors.size() || here.end == End::error;
}

}  // namespace

SearchOptions brief_search() { return {.time_limit = std::chrono::seconds{2}, .max_orders = 1000}; }

Study study(const Source& source, const Setup& setup, const RunKey& key, SearchOptions search,
            std::size_t most_events) {
  Study found{setup};
  const std::unique_ptr<Simulation> simulation = source.simulate(setup.host, setup.limits);
  // A schedule has been solved for a run that ends, or it would not fit the shortened one.
  const Outcome& outcome = replay(*simulation, key, setup.bounds);
  if (cut_short(outcome) && std::holds_alternative<Seed>(key)) {
    found.exploration.coverage = {.gap = Coverage::Gap::run_limit, .limit = outcome.limit};
    found.runs.push_back(opening_of(source, setup, key, outcome));
    return found;
  }
  search.bounds = setup.bounds;
  found.exploration = explore(*simulation, search);
  found.runs.push_back({trace_for_learners(*simulation, key, setup.bounds, most_events)});
  trace_other_orders(*simulation, found, most_events);
  return found;
}

std::vector<Study> study_hosts(const Source& source, Overrides overrides, std::vector<Host> hosts, const RunKey& key,
                               const SearchOptions& search) {
  if (hosts.empty() && overrides.host) hosts = {*overrides.host};
  if (hosts.empty()) hosts = source.settings().hosts;
  const std::size_t most_events = most_traced_events / (hosts.empty() ? 2 : hosts.size());
  const auto study_on = [&](Host host) {
    overrides.host = host;
    return study(source, choose_setup(source, overrides), key, search, most_events);
  };
  std::vector<Study> studies;
  studies.reserve(hosts.size());
  for (const Host host : hosts) studies.push_back(study_on(host));
  if (!hosts.empty()) return studies;

  const Family usual = source.usual_family();
  studies.push_back(study_on(default_host(usual)));
  try {
    Study other = study_on(default_host(usual == Family::node ? Family::browser : Family::node));
    if (suits(other, studies.front())) studies.push_back(std::move(other));
  } catch (const InputError&) {
    return studies;  // The program is for one family only.
  }
  return studies;
}

}  // namespace tickwise
