#include "sim/core/utf8.hpp"

#include <boost/nowide/utf/utf.hpp>
#include <cstdint>
#include <functional>
#include <nlohmann/json.hpp>
#include <numeric>

namespace tickwise {

bool is_ascii(std::string_view text) {
  // With no early exit, it is vectorized.
  return std::accumulate(text.begin(), text.end(), std::uint8_t{0}, std::bit_or<std::uint8_t>{}) < 0x80;
}

bool is_utf8(std::string_view bytes) {
  namespace utf = boost::nowide::utf;
  if (is_ascii(bytes)) return true;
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
