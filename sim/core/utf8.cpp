#include "sim/core/utf8.hpp"

#include <algorithm>
#include <boost/nowide/utf/utf.hpp>
#include <nlohmann/json.hpp>

namespace tickwise {

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

bool is_utf8(std::string_view bytes) {
  namespace utf = boost::nowide::utf;
  for (auto at = bytes.begin(); at != bytes.end();) {
    if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(at, bytes.end()))) return false;
  }
  return true;
}

std::string well_formed_utf8(std::string_view bytes) {
  if (is_utf8(bytes)) return std::string{bytes};
  using Json = nlohmann::json;
  return Json::parse(Json(bytes).dump(-1, ' ', false, Json::error_handler_t::replace)).get<std::string>();
}

}  // namespace tickwise
