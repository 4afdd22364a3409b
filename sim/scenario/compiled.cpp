#include "sim/scenario/compiled.hpp"

#include <fmt/core.h>

#include "sim/core/input_error.hpp"
#include "sim/scenario/vocabulary.hpp"

namespace tickwise::scenario {

void Scenario::check_host(Host host) const {
  for (const Need& need : code.needs) {
    if (includes(need.hosts, host)) continue;
    throw Unsupported(source.site(need.offset), fmt::format("{} lacks {}, which is {}; choose another --host",
                                                            host.name, need.what, to_string(need.hosts)));
  }
}

}  // namespace tickwise::scenario
