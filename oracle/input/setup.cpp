#include "oracle/input/setup.hpp"

namespace tickwise {

Setup choose_setup(const Source& source, const Overrides& overrides) {
  const Settings& settings = source.settings();
  Setup setup{
      .host_chosen = overrides.host || !settings.hosts.empty(), .bounds = settings.bounds, .limits = overrides.limits};
  if (overrides.host) {
    setup.host = *overrides.host;
  } else {
    setup.host = settings.hosts.empty() ? default_host(source.usual_family()) : settings.hosts.front();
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
  if (!setup.limits.until) setup.limits.until = settings.until;
  return setup;
}

}  // namespace tickwise
