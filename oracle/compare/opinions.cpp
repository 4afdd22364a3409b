#include "oracle/compare/opinions.hpp"

#include <algorithm>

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

bool misses_a_name(const Thrown& error) { return error.text.starts_with("ReferenceError"); }

/// Nothing if the program is not written for this host.
std::optional<Verdict> brief_verdict(const Source& source, const Setup& setup, Host host, const Claim& claim) {
  constexpr std::chrono::milliseconds brief{500};
  try {
    const std::unique_ptr<Simulation> simulation = source.simulate(host, setup.limits);
    const bool foreign = host.family != setup.host.family;
    if (foreign && std::ranges::any_of(replay(*simulation, Seed{0}, setup.bounds).errors, misses_a_name)) return {};
    return check(*simulation, claim, {.bounds = setup.bounds, .time_limit = brief, .details = false}).verdict;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

bool verdicts_disagree(Verdict left, Verdict right) {
  if (left == right || left == Verdict::unknown || right == Verdict::unknown) return false;
  if (left == Verdict::possible || right == Verdict::possible) return left == Verdict::never || right == Verdict::never;
  return true;
}

}  // namespace

std::vector<Opinion> other_opinions(const Source& source, const Overrides& overrides, const Claim& claim,
                                    Verdict verdict) {
  const Setup setup = choose_setup(source, overrides);
  std::vector<Opinion> opinions;
  if (verdict == Verdict::unknown) return opinions;

  // `browser` allows all that each engine does, so its "always" and "never" hold for them too.
  if (setup.host == default_host(Family::browser) && verdict != Verdict::always && verdict != Verdict::never) {
    for (const Host& engine : all_hosts()) {
      if (engine.family != Family::browser || engine == setup.host) continue;
      if (const auto own = brief_verdict(source, setup, engine, claim)) opinions.push_back({engine, *own});
    }
  }
  if (const auto other = other_family_host(source, setup.host); other && !overrides.host) {
    const auto own = brief_verdict(source, setup, *other, claim);
    if (own && verdicts_disagree(*own, verdict)) opinions.push_back({*other, *own});
  }
  return opinions;
}

}  // namespace tickwise
