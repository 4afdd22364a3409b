#include "oracle/compare/opinions.hpp"

#include <algorithm>
#include <iterator>
#include <unordered_set>

#include "oracle/compare/missing_names.hpp"
#include "oracle/search/replay.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

/// The host of the other family, unless the file's list of hosts leaves that family out.
std::optional<Host> other_family_host(const Source& source, Host asked) {
  const Family other = asked.family == Family::node ? Family::browser : Family::node;
  const std::vector<Host>& listed = source.settings().hosts;
  if (listed.empty()) return default_host(other);
  const auto found = std::ranges::find(listed, other, &Host::family);
  return found == listed.end() ? std::nullopt : std::optional{*found};
}

std::vector<Host> engines_of(Host host) {
  std::vector<Host> engines;
  if (host != default_host(Family::browser)) return engines;
  std::ranges::copy_if(all_hosts(), std::back_inserter(engines),
                       [&](Host engine) { return engine.family == host.family && engine != host; });
  return engines;
}

/// Whether the usual run ends in the time of a side search, and finds every name that it uses.
bool suits_host(Simulation& simulation, const SearchOptions& options) {
  const Budget budget(options);
  NameWatcher watcher(budget);
  try {
    const Outcome& usual = replay(simulation, Seed{0}, options.bounds, {.watcher = &watcher});
    return usual.end != End::limit && missing_name(usual) == nullptr;
  } catch (const Timekeeper::Abandoned&) {
    return false;
  }
}

/// What `search` finds on another host, or nothing if the program is not written for that host.
template <typename Search>
auto search_on(const Source& source, const Setup& setup, Host host, const Budget& asked, Search search)
    -> std::optional<std::invoke_result_t<Search, Simulation&, const SearchOptions&>> {
  SearchOptions options = side_search(setup.bounds);
  options.interrupted = setup.limits.interrupted;
  if (asked.exhausted() != Coverage::Gap::none) return std::nullopt;
  const auto left = asked.deadline() - Budget::Clock::now() + options.effort_limit;
  options.time_limit = std::min(options.time_limit, std::chrono::ceil<std::chrono::milliseconds>(left));
  try {
    const std::unique_ptr<Simulation> simulation = source.simulate(host, setup.limits);
    if (host.family != setup.host.family && !suits_host(*simulation, options)) return std::nullopt;
    return search(*simulation, options);
  } catch (const InputError&) {
    return std::nullopt;
  } catch (const std::bad_alloc&) {
    return std::nullopt;  // A remark must not cost the answer.
  } catch (const Interrupted&) {
    return std::nullopt;
  }
}

std::optional<OtherOrders> orders_on(const Source& source, const Setup& setup, Host host, const Exploration& explored,
                                     const Budget& asked) {
  const auto found = search_on(source, setup, host, asked, explore);
  if (!found || !found->coverage.complete()) return std::nullopt;
  std::unordered_set<std::string_view> outputs;
  for (const Witness& order : found->orders) outputs.insert(order.outcome.output);
  OtherOrders other{host, found->orders.size()};
  for (const Witness& order : explored.orders) other.gives.push_back(outputs.contains(order.outcome.output));
  return other;
}

bool verdicts_disagree(Verdict left, Verdict right) {
  if (left == right || left == Verdict::unknown || right == Verdict::unknown) return false;
  if (left == Verdict::possible || right == Verdict::possible) return left == Verdict::never || right == Verdict::never;
  return true;
}

}  // namespace

SearchOptions side_search(const Bounds& bounds) {
  constexpr std::chrono::milliseconds brief{250};
  return {.bounds = bounds, .time_limit = 10 * brief, .effort_limit = brief, .details = false};
}

std::vector<Opinion> other_opinions(const Source& source, const Overrides& overrides, const Claim& claim,
                                    Verdict verdict, const SearchOptions& asked) {
  const Budget budget(asked);
  const Setup setup = choose_setup(source, overrides);
  std::vector<Opinion> opinions;
  if (verdict == Verdict::unknown) return opinions;
  const auto verdict_on = [&](Host host) {
    return search_on(source, setup, host, budget, [&](Simulation& simulation, const SearchOptions& options) {
      return check(simulation, claim, options).verdict;
    });
  };

  for (const Host engine : engines_of(setup.host)) {
    // `browser` allows all that each engine does, so its "always" and "never" hold for them too.
    const auto own = verdict == Verdict::always || verdict == Verdict::never ? verdict : verdict_on(engine);
    if (own) opinions.push_back({engine, *own});
  }
  if (const auto other = other_family_host(source, setup.host); other && !overrides.host) {
    const auto own = verdict_on(*other);
    if (own && verdicts_disagree(*own, verdict)) opinions.push_back({*other, *own});
  }
  return opinions;
}

std::vector<OtherOrders> other_orders(const Source& source, const Overrides& overrides, const Exploration& explored,
                                      const SearchOptions& asked) {
  const Budget budget(asked);
  // A search that was long on this host would be cut short on the others.
  constexpr std::uint64_t most_runs = 2000;
  std::vector<OtherOrders> others;
  if (!explored.coverage.complete() || explored.coverage.runs > most_runs) return others;
  const Setup setup = choose_setup(source, overrides);
  for (const Host engine : explored.orders.size() > 1 ? engines_of(setup.host) : std::vector<Host>{}) {
    if (auto own = orders_on(source, setup, engine, explored, budget)) others.push_back(std::move(*own));
  }
  if (const auto other = other_family_host(source, setup.host); other && !overrides.host) {
    auto own = orders_on(source, setup, *other, explored, budget);
    const bool differs = own && (own->count != own->gives.size() || std::ranges::count(own->gives, false) != 0);
    if (differs) others.push_back(std::move(*own));
  }
  return others;
}

}  // namespace tickwise
