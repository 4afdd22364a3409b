// Usage: tickwise_probe HOST NAME TEXT
//
// Prints what seeds, a search and its schedules make of a program, for compare.mjs to hold one build against another.

#include <fmt/core.h>

#include "oracle/search/explore.hpp"
#include "oracle/search/replay.hpp"
#include "oracle/search/sweep.hpp"
#include "sim/core/input_error.hpp"
#include "sim/scenario/scenario.hpp"
#include "sim/script/script.hpp"

namespace tickwise {
namespace {

/// No answer may depend on how fast the machine is.
constexpr std::chrono::minutes ample_time{10};

std::unique_ptr<Source> source_of(const std::string& name, const std::string& text) {
  if (name.ends_with(".json")) return read_scenario(name, text);
  return read_script({.name = name,
                      .text = text,
                      .kind = name.ends_with(".html") ? ScriptKind::html : ScriptKind::detect,
                      .path = name});
}

void print_outcome(const Outcome& outcome) {
  for (const std::string_view line : split_lines(outcome.output)) fmt::print("  | {}\n", line);
  for (const Thrown& error : outcome.errors) fmt::print("  {}: {}\n", to_string(error.site), error.text);
  if (!outcome.limit.empty()) fmt::print("  {}\n", outcome.limit);
  fmt::print("  ends by {} with {}\n", to_string(outcome.end), outcome.exit_code);
}

void print_search(Simulation& simulation, const Bounds& bounds) {
  const Exploration found = explore(simulation, {.bounds = bounds, .time_limit = ample_time});
  fmt::print("search: {} orders, {} runs, {}\n", found.orders.size(), found.coverage.runs,
             found.coverage.complete() ? "complete" : "incomplete");
  for (const Witness& order : found.orders) {
    fmt::print("schedule {}, seed {}\n", to_string(order.schedule), order.seed ? std::to_string(*order.seed) : "none");
    print_outcome(order.outcome);
    const Outcome& again = replay(simulation, order.schedule, bounds);
    fmt::print("  replays {} in {} us\n", again.output == order.outcome.output ? "alike" : "otherwise",
               again.time.count());
  }
}

void print_sweep(const Source& source, Host host, const Limits& limits) {
  // Enough seeds for a second thread, where there can be one.
  const Sweep sweep = sweep_seeds(source, host, limits, {.last = 520, .bounds = source.settings().bounds, .jobs = 2});
  for (const Sweep::Order& order : sweep.orders) {
    fmt::print("seed {}, the first of {}\n", order.seed, order.count);
    print_outcome(order.outcome);
  }
}

void print_findings(const Source& source, Host host) {
  const Limits limits{.until = source.settings().until, .max_real_time = ample_time};
  print_search(*source.simulate(host, limits), source.settings().bounds);
  print_sweep(source, host, limits);
}

}  // namespace
}  // namespace tickwise

int main(int count, char** words) {
  if (count != 4) return 2;
  try {
    tickwise::print_findings(*tickwise::source_of(words[2], words[3]), tickwise::host_named(words[1]));
  } catch (const tickwise::InputError& error) {
    fmt::print("refused: {}\n", error.what());
  }
}
