#include "sim/core/utf8.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace tickwise {

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

std::string well_formed_utf8(std::string_view bytes) {
  // JSON takes six bytes for each zero of a large, blank buffer.
  if (is_ascii(bytes)) return std::string{bytes};
  using Json = nlohmann::json;
  return Json::parse(Json(bytes).dump(-1, ' ', false, Json::error_handler_t::replace)).get<std::string>();
}

}  // namespace tickwise
