#include "tests/campaign/recordings.hpp"

#include <nlohmann/json.hpp>

#include "sim/core/hash.hpp"

namespace tickwise::campaign {

// A line is [hash, [[output, exit code], ...]].
Recordings::Recordings(const std::filesystem::path& file, const RuntimeInfo& info) : info_(info) {
  std::ifstream lines{file};
  for (std::string line; std::getline(lines, line);) {
    const nlohmann::json entry = nlohmann::json::parse(line, nullptr, /*allow_exceptions=*/false);
    if (entry.is_discarded()) continue;  // A campaign was killed as it wrote this.
    for (const nlohmann::json& order : entry.at(1)) orders_[entry.at(0)].insert({order.at(0), order.at(1)});
  }
  file_.open(file, std::ios::app);
}

RealOrders Recordings::orders_of(const std::string& scenario, Runtime& runtime) {
  Digest digest;
  for (const char byte : info_.version + export_scenario(*read_scenario("", scenario), info_.host).text) {
    digest.add(static_cast<unsigned char>(byte));
  }
  if (const auto found = orders_.find(digest.low); found != orders_.end()) return found->second;

  // A run on Node costs a whole process, which a new program repays better than a second run does.
  const Runs one_run = digest.high % 3 == 0 ? Runs::plain : Runs::shaken;
  RealOrders orders =
      real_orders(scenario, info_.host, runtime, info_.host.family == Family::node ? one_run : Runs::both);
  nlohmann::json list = nlohmann::json::array();
  for (const RealOrder& order : orders) list.push_back({order.output, order.exit_code});
  file_ << nlohmann::json::array({digest.low, list}) << '\n' << std::flush;
  return orders;
}

}  // namespace tickwise::campaign
