// Usage: tickwise_probe HOST NAME TEXT
//        tickwise_probe HOST --files PATH...
//
// Prints what seeds, searches and their schedules make of a program, for compare.mjs to hold one build against another.
// The second form does less for each of many programs, and HOST is for those that name none.

#include <fmt/core.h>

#include <span>

#include "oracle/input/load.hpp"
#include "oracle/input/setup.hpp"
#include "oracle/search/check.hpp"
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

void print_search(Simulation& simulation, const SearchOptions& options) {
  const Bounds& bounds = options.bounds;
  const Exploration found = explore(simulation, options);
  fmt::print("search: {} orders, {} runs, {}\n", found.orders.size(), found.coverage.runs,
             found.coverage.complete() ? "complete" : "incomplete");
  for (const Witness& order : found.orders) {
    fmt::print("schedule {}, seed {}\n", to_string(order.schedule), order.seed ? std::to_string(*order.seed) : "none");
    print_outcome(order.outcome);
    if (!order.has_schedule()) continue;
    const Outcome& again = replay(simulation, order.schedule, bounds);
    fmt::print("  replays {} in {} us\n", again.output == order.outcome.output ? "alike" : "otherwise",
               again.time.count());
  }
}

/// Judges the claim that the program prints what it usually does.
void print_check(Simulation& simulation, const SearchOptions& options) {
  const Outcome usual = replay(simulation, Seed{0}, options.bounds);
  if (cut_short(usual)) return;
  const Judgement judged = check(simulation, PrintsExactly{LineList::of(usual.output), usual.exit_code}, options);
  fmt::print("check: {}, {} runs\n", to_string(judged.verdict), judged.coverage.runs);
  if (judged.margin) fmt::print("  margin {} ms\n", judged.margin->stall.count());
  if (judged.against_claim) fmt::print("  against {}\n", to_string(judged.against_claim->schedule));
}

void print_sweep(const Source& source, Host host, const Limits& limits, std::uint64_t last) {
  const Sweep sweep = sweep_seeds(source, host, limits, {.last = last, .bounds = source.settings().bounds, .jobs = 2});
  for (const Sweep::Order& order : sweep.orders) {
    fmt::print("seed {}, the first of {}\n", order.seed, order.count);
    print_outcome(order.outcome);
  }
}

void print_findings(const Source& source, Host host) {
  const Limits limits{.until = source.settings().until, .max_real_time = ample_time};
  print_search(*source.simulate(host, limits), {.bounds = source.settings().bounds, .time_limit = ample_time});
  print_sweep(source, host, limits, 520);  // Enough seeds for a second thread, where there can be one.
}

void print_file(const std::string& path, Host usual_host) {
  const std::unique_ptr<Source> source = load_source({.path = path});
  const Setup setup = choose_setup(*source, {.limits = {.max_real_time = ample_time}});
  const Host host = setup.host_chosen ? setup.host : usual_host;
  print_sweep(*source, host, setup.limits, 3);
  SearchOptions options{.bounds = setup.bounds,
                        .time_limit = ample_time,
                        .effort_limit = std::chrono::milliseconds{100},
                        .max_orders = 8,
                        .simulate = [&] { return source->simulate(host, setup.limits); },
                        .jobs = 2};
  print_search(*options.simulate(), options);
  options.bounds.pause = Bounds::usual_pause;
  print_check(*options.simulate(), options);
}

void print_refusal_of(const std::function<void()>& print) {
  try {
    print();
  } catch (const InputError& error) {
    fmt::print("refused: {}\n", error.what());
  }
}

}  // namespace
}  // namespace tickwise

int main(int count, char** words) {
  using namespace tickwise;
  if (count < 4) return 2;
  const Host host = host_named(words[1]);
  if (std::string_view{words[2]} != "--files") {
    print_refusal_of([&] { print_findings(*source_of(words[2], words[3]), host); });
    return 0;
  }
  for (const char* path : std::span{words + 3, words + count}) {
    fmt::print("== {}\n", path);
    print_refusal_of([&] { print_file(path, host); });
  }
}
