#include "oracle/search/sweep.hpp"

#include <algorithm>
#include <future>
#include <thread>

#include "oracle/search/order_index.hpp"
#include "oracle/search/replay.hpp"

namespace tickwise {
namespace {

/// Fewer seeds than this are not worth starting a thread for.
constexpr std::uint64_t least_seeds_a_thread = 256;

const Outcome* run_unless_interrupted(Simulation& simulation, Timeline& timeline) {
  try {
    return &simulation.run(timeline, {});
  } catch (const Interrupted&) {
    return nullptr;
  }
}

/// The orders of a run of consecutive seeds. It stops after the first seed that starves or meets a limit, since each
/// such run takes the whole budget of callbacks.
Sweep sweep_range(const Source& source, Host host, const Limits& limits, const SweepOptions& options) {
  const std::unique_ptr<Simulation> simulation = source.simulate(host, limits);
  SeededTimeline timeline(0, options.bounds);
  OrderIndex index;
  Sweep sweep;
  for (Seed seed = options.first;; ++seed) {
    timeline.reseed(seed);
    const Outcome* const ended = run_unless_interrupted(*simulation, timeline);
    if (ended == nullptr) break;
    const Outcome& outcome = *ended;
    const auto [number, added] = index.add(outcome);
    if (added) sweep.orders.push_back({outcome, 0, seed});
    ++sweep.runs;
    // A run that never looked at the seed is the run of every seed.
    const bool for_all = !timeline.consulted();
    sweep.orders[number].count += for_all ? options.last - seed + 1 : 1;
    if (for_all) sweep.runs += options.last - seed;
    if (for_all || seed == options.last) return sweep;
    if (cut_short(outcome) || (options.interrupted != nullptr && *options.interrupted)) break;
  }
  sweep.complete = false;
  return sweep;
}

}  // namespace

Sweep sweep_seeds(const Source& source, Host host, const Limits& limits, const SweepOptions& options) {
  const std::uint64_t span = options.last - options.first;
  const std::uint64_t parts = std::clamp<std::uint64_t>(span / least_seeds_a_thread, 1, std::max(options.jobs, 1U));
  // WebAssembly has one processor, and cannot start a thread.
  const bool in_turn = parts == 1 || std::thread::hardware_concurrency() == 1;
  std::vector<std::future<Sweep>> futures;
  for (std::uint64_t part = 0; part < parts; ++part) {
    SweepOptions range = options;
    range.first = options.first + part * (span / parts);
    if (part + 1 < parts) range.last = range.first + span / parts - 1;
    futures.push_back(std::async(part == 0 || in_turn ? std::launch::deferred : std::launch::async,
                                 [&, range] { return sweep_range(source, host, limits, range); }));
  }

  Sweep whole;
  OrderIndex index;
  for (std::future<Sweep>& future : futures) {
    Sweep part = future.get();
    for (Sweep::Order& order : part.orders) {
      const auto [number, added] = index.add(order.outcome);
      if (added) {
        whole.orders.push_back(std::move(order));
      } else {
        whole.orders[number].count += order.count;
      }
    }
    whole.runs += part.runs;
    whole.complete = part.complete;
    if (!whole.complete) break;  // Later parts are left out, so that the result does not depend on the threads.
  }
  return whole;
}

}  // namespace tickwise
