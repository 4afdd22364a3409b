#include "sim/scenario/quoting.hpp"

#include <nlohmann/json.hpp>

namespace tickwise::scenario {

std::string json_quoted(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::ignore);
}

std::string cited(std::string_view text) {
  constexpr std::size_t longest = 60;
  return text.size() <= longest ? json_quoted(text) : json_quoted(text.substr(0, longest)) + "...";
}

}  // namespace tickwise::scenario
