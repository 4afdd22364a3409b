// The differential campaign. docs/conformance.md describes its modes, and scripts/campaign runs them all.

#include <fmt/core.h>

#include <csignal>
#include <cstdio>

#include "oracle/conform/conform.hpp"
#include "oracle/conform/reproduce.hpp"
#include "oracle/search/explore.hpp"
#include "sim/core/input_error.hpp"
#include "sim/script/script.hpp"
#include "tests/campaign/recordings.hpp"
#include "tests/campaign/step_rules.hpp"
#include "tests/campaign/tally.hpp"
#include "tests/generator/random_scenario.hpp"

namespace tickwise::campaign {
namespace {

constexpr std::string_view usage = R"(usage: tickwise_campaign MODE ...
  engine FIRST COUNT                     the interpreter and the JavaScript engine give the same set of orders
  real FIRST COUNT RUNTIME [RECORDINGS]  each order that RUNTIME prints is legal for both
  rules FILE RUNTIME                     the same for the scenarios in FILE
  reproduce FIRST COUNT NODE             the share of predicted orders that NODE can be made to print
  shake FIRST COUNT RUNTIME              the share of predicted orders that shaking RUNTIME brings out
  show SEED HOST                         the scenario that `real` makes of a seed
)";

constexpr int skipped_status = 77;

/// A campaign that is told to stop finishes its scenario, clears its runtime away and reports its counts.
volatile std::sig_atomic_t stopping = 0;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

struct Seeds {
  Seed first = 0;
  Seed count = 0;

  void each(const std::function<void(Seed)>& visit) const {
    for (Seed seed = first; seed < first + count && stopping == 0; ++seed) visit(seed);
  }
};

std::string real_scenario(Seed seed, Host host) { return random_scenario(seed, {.host = host, .size = 5 + seed % 12}); }

bool against_engine(Seeds seeds) {
  Tally tally{"interpreter against engine"};
  seeds.each([&](Seed seed) {
    const Host host = all_hosts()[seed % all_hosts().size()];
    const Bounds bounds = seed % 2 == 0 ? Bounds{} : Bounds::any();
    const auto compare = [&](const std::string& text) { return compare_with_engine(text, host, bounds); };
    const std::string scenario = random_scenario(seed, {.host = host, .size = 3 + seed % 5});
    tally.add(fmt::format("seed {} on {}", seed, host.name), scenario, compare(scenario), compare);
  });
  return tally.report();
}

/// Holds the interpreter and the engine against one real runtime.
class ThreeWay {
 public:
  ThreeWay(const RuntimeInfo& info, const std::filesystem::path& recordings)
      : host_(info.host),
        runtime_(open_runtime(info)),
        recordings_(recordings, info),
        interpreter_(fmt::format("interpreter on {} against {}", host_.name, info.version)),
        engine_(fmt::format("engine on {} against {}", host_.name, info.version)) {}

  void add(std::string_view name, const std::string& scenario) {
    const RealOrders orders = recordings_.orders_of(scenario, *runtime_);
    const Comparison interpreted = compare_with_real(orders, scenario, host_, Side::interpreter);
    interpreter_.add(name, scenario, interpreted, [&](const std::string& text) {
      if (stopping != 0) return Comparison{};
      return compare_with_real(real_orders(text, host_, *runtime_, Runs::both), text, host_, Side::interpreter);
    });
    // A fault of the loop would show on both sides, and one of the engine alone shrinks without real runs.
    if (!has_script_engine() || interpreted.result == Comparison::Result::differed) return;
    engine_.add(name, scenario, compare_with_real(orders, scenario, host_, Side::engine),
                [&](const std::string& text) { return compare_with_engine(text, host_, {}); });
  }

  [[nodiscard]] bool report() const {
    const bool interpreter_agreed = interpreter_.report();
    return (!has_script_engine() || engine_.report()) && interpreter_agreed;
  }

 private:
  Host host_;
  std::unique_ptr<Runtime> runtime_;
  Recordings recordings_;
  Tally interpreter_;
  Tally engine_;
};

bool against_runtime(Seeds seeds, const RuntimeInfo& info, const std::filesystem::path& recordings) {
  ThreeWay three_way{info, recordings};
  seeds.each([&](Seed seed) { three_way.add(fmt::format("seed {}", seed), real_scenario(seed, info.host)); });
  return three_way.report();
}

bool rules_against_runtime(const std::filesystem::path& file, const RuntimeInfo& info) {
  ThreeWay three_way{info, {}};
  for (const std::string& rule : step_rules(file)) {
    const std::unique_ptr<Source> source = read_scenario(file, rule);
    try {
      std::ignore = source->simulate(info.host, {});
    } catch (const Unsupported&) {
      continue;
    }
    three_way.add(source->settings().title, rule);
  }
  return three_way.report();
}

/// How many predicted orders there were, and how many of them a real runtime printed.
struct Share {
  std::uint64_t printed = 0;
  std::uint64_t predicted = 0;

  void add(bool seen, Seed seed, const Witness& witness) {
    ++predicted;
    if (seen) {
      ++printed;
    } else {
      fmt::print("seed {}: missed {} {}\n", seed,
                 one_line(std::string{witness.outcome.output}, witness.outcome.exit_code), to_string(witness.schedule));
    }
  }

  void report(const RuntimeInfo& info) const {
    fmt::print("{} printed {} of {} predicted orders\n", info.version, printed, predicted);
  }
};

bool reproduce_all(Seeds seeds, const RuntimeInfo& info) {
  constexpr std::uint64_t attempts = 40;
  constexpr std::uint64_t least_percent = 95;
  NodeRuntime node{info};
  Share share;
  seeds.each([&](Seed seed) {
    const auto source = read_scenario(
        "main.json", random_scenario(seed, {info.host, RandomScenarioOptions::Steps::timers_and_immediates}));
    const std::unique_ptr<Simulation> simulation = source->simulate(info.host, {});
    const RealProgram program = real_program(*source, {}, {info.host});
    for (const Witness& witness : explore(*simulation, {}).orders) {
      share.add(reproduce(*simulation, witness.schedule, node, program, {}, attempts).succeeded(), seed, witness);
    }
  });
  share.report(info);
  return share.printed * 100 >= share.predicted * least_percent;
}

bool shake_all(Seeds seeds, const RuntimeInfo& info) {
  constexpr std::size_t most_orders = 6;
  const std::unique_ptr<Runtime> runtime = open_runtime(info);
  Share share;
  std::size_t outside = 0;
  std::size_t programs = 0;
  seeds.each([&](Seed seed) {
    const auto source = read_scenario("main.json", random_scenario(seed, {.host = info.host, .size = 7}));
    const std::unique_ptr<Simulation> simulation = source->simulate(info.host, {});
    // One order leaves nothing to bring out, and very many could not all show in so few runs.
    const Exploration predicted = explore(*simulation, {.max_orders = most_orders + 1, .details = false});
    if (predicted.orders.size() == 1 || predicted.orders.size() > most_orders || !predicted.coverage.complete()) return;
    ++programs;
    const Conformance result =
        conform(*simulation, *runtime, real_program(*source, {}, {info.host}), {.runs = 30, .real = {.shake = true}});
    outside += result.count(Standing::outside);
    for (const Conformance::Order& order : result.orders) {
      if (order.standing == Standing::predicted && order.witness) share.add(order.count != 0, seed, *order.witness);
    }
  });
  share.report(info);
  fmt::print("{} programs had 2 to {} orders; {} orders were outside the model\n", programs, most_orders, outside);
  return outside == 0;
}

/// Throws Unsupported if the runtime is missing or is none of the modelled ones.
RuntimeInfo modelled_runtime(const std::string& name) {
  RuntimeInfo info;
  try {
    info = find_runtime(name, {});
  } catch (const InputError& error) {
    throw Unsupported(error.what());
  }
  if (!info.caveat.empty()) throw Unsupported(info.caveat);
  return info;
}

bool run(const std::vector<std::string>& words) {
  const auto is = [&](std::string_view mode, std::size_t count) { return words.size() == count && words[0] == mode; };
  const auto seeds = [&] { return Seeds{std::stoull(words[1]), std::stoull(words[2])}; };
  if (is("engine", 3)) {
    if (!has_script_engine()) throw Unsupported("this build has no JavaScript engine");
    return against_engine(seeds());
  }
  if (is("real", 4)) return against_runtime(seeds(), modelled_runtime(words[3]), {});
  if (is("real", 5)) return against_runtime(seeds(), modelled_runtime(words[3]), words[4]);
  if (is("rules", 3)) return rules_against_runtime(words[1], modelled_runtime(words[2]));
  if (is("reproduce", 4)) return reproduce_all(seeds(), modelled_runtime(words[3]));
  if (is("shake", 4)) return shake_all(seeds(), modelled_runtime(words[3]));
  if (!is("show", 3)) throw std::invalid_argument(std::string{usage});
  fmt::print("{}", real_scenario(std::stoull(words[1]), host_named(words[2])));
  return true;
}

}  // namespace
}  // namespace tickwise::campaign

int main(int argc, char** argv) {
  std::ignore = std::signal(SIGPIPE, SIG_IGN);
  for (const int signal : {SIGINT, SIGTERM})
    std::ignore = std::signal(signal, [](int) { tickwise::campaign::stopping = 1; });
  std::ignore = std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  try {
    return tickwise::campaign::run({argv + 1, argv + argc}) ? 0 : 1;
  } catch (const tickwise::Unsupported& error) {
    std::ignore = std::printf("skipped: %s\n", error.what());
    return tickwise::campaign::skipped_status;
  } catch (const std::exception& error) {
    std::ignore = std::fputs(error.what(), stderr);
    return 2;
  }
}
