#include "tests/campaign/shrink.hpp"

#include <nlohmann/json.hpp>
#include <vector>

#include "sim/core/input_error.hpp"
#include "sim/scenario/scenario.hpp"

namespace tickwise::campaign {
namespace {

using Json = nlohmann::ordered_json;

/// Appends each document that is `root` with one cut made at `place` or inside it, the largest cuts first.
void add_cuts(const Json& root, const Json::json_pointer& place, std::vector<Json>& cuts) {
  const Json& node = root[place];
  if (!node.is_structured()) return;
  std::ptrdiff_t position = 0;
  for (const auto& item : node.items()) {
    if (item.key() == "hosts") continue;
    Json& rest = cuts.emplace_back(root)[place];
    if (node.is_object()) {
      rest.erase(item.key());
      continue;
    }
    rest.erase(rest.begin() + position);
    // A step may also give way to one of its own bodies.
    const Json without = cuts.back();
    for (const Json& body : item.value().is_object() ? item.value() : Json::object()) {
      if (!body.is_array()) continue;
      Json& list = cuts.emplace_back(without)[place];
      list.insert(list.begin() + position, body.begin(), body.end());
    }
    ++position;
  }
  for (const auto& item : node.items()) {
    if (item.key() != "hosts") add_cuts(root, place / item.key(), cuts);
  }
}

bool is_valid(const std::string& scenario) {
  try {
    return read_scenario("", scenario) != nullptr;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

std::string shrink(const std::string& scenario, const std::function<bool(const std::string&)>& fails) {
  Json smallest = Json::parse(scenario);
  // After a cut that works, the search goes on from the same place, since the cuts before it have just failed.
  for (std::size_t next = 0, failed_in_a_row = 0;;) {
    std::vector<Json> cuts;
    add_cuts(smallest, Json::json_pointer{}, cuts);
    for (; failed_in_a_row < cuts.size(); ++next, ++failed_in_a_row) {
      next %= cuts.size();
      if (const std::string text = cuts[next].dump(); is_valid(text) && fails(text)) break;
    }
    if (failed_in_a_row == cuts.size()) return smallest.dump();
    smallest = cuts[next];
    failed_in_a_row = 0;
  }
}

}  // namespace tickwise::campaign
