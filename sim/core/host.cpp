#include "sim/core/host.hpp"

#include <fmt/format.h>

#include <array>
#include <boost/algorithm/string/predicate.hpp>
#include <vector>

#include "sim/core/input_error.hpp"
#include "sim/core/spelling.hpp"

namespace tickwise {
namespace {

constexpr Host newest_node{"node@26", Family::node};
constexpr Host any_browser{"browser", Family::browser};

constexpr std::array hosts{
    Host{"node@10", Family::node},
    Host{"node@18", Family::node},
    Host{"node@20", Family::node},
    Host{"node@22", Family::node},
    Host{"node@24", Family::node},
    newest_node,
    any_browser,
    Host{"chromium", Family::browser},
    Host{"firefox", Family::browser},
};

}  // namespace

std::span<const Host> all_hosts() { return hosts; }

Host host_named(std::string_view name, const Site& site) {
  if (boost::iequals(name, "node", std::locale::classic())) return newest_node;
  std::vector<std::string_view> names{"node"};
  for (const Host& host : hosts) {
    if (boost::iequals(name, host.name, std::locale::classic())) return host;
    names.push_back(host.name);
  }
  throw InputError(site, fmt::format("unknown host \"{}\" (the hosts are {}){}", name, fmt::join(names, ", "),
                                     did_you_mean(name, names)));
}

Host default_host(Family family) { return family == Family::node ? newest_node : any_browser; }

}  // namespace tickwise
