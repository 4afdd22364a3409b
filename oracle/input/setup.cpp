#include "oracle/input/setup.hpp"

#include <utility>

#include "sim/node/node_profile.hpp"

namespace tickwise {

Host nearest_node(std::uint64_t major) {
  for (const Host& host : all_hosts()) {
    if (host.family == Family::node && std::cmp_greater_equal(node_profile(host).major, major)) return host;
  }
  return default_host(Family::node);
}

Setup choose_setup(const Source& source, const Overrides& overrides) {
  const Settings& settings = source.settings();
  Setup setup{
      .host_chosen = overrides.host || !settings.hosts.empty(), .bounds = settings.bounds, .limits = overrides.limits};
  if (overrides.host) {
    setup.host = *overrides.host;
  } else if (!settings.hosts.empty()) {
    setup.host = settings.hosts.front();
  } else {
    const Family family = source.usual_family();
    const bool suits = overrides.default_host && overrides.default_host->family == family;
    setup.host = suits ? *overrides.default_host : default_host(family);
  }
  if (overrides.any_slack_by_default && !overrides.slack && !settings.slack_given) {
    setup.bounds.slack.reset();
    if (settings.bounds == Bounds{}) setup.bounds.latency.reset();
  }
  if (overrides.slack) {
    setup.bounds.slack = *overrides.slack;
    if (!setup.bounds.slack) {
      setup.bounds.latency.reset();
    } else if (!settings.bounds.slack && !settings.bounds.latency) {
      setup.bounds.latency = Bounds{}.latency;  // It was the file's "any" that lifted it.
    }
  }
  if (overrides.latency) setup.bounds.latency = *overrides.latency;
  const bool bounds_given = overrides.slack || overrides.latency || settings.slack_given || settings.latency_given;
  if (overrides.pause_by_default && !bounds_given) setup.bounds.pause = Bounds::usual_pause;
  if (!setup.limits.until) setup.limits.until = settings.until;
  return setup;
}

}  // namespace tickwise
