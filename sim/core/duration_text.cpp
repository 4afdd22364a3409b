#include "sim/core/duration_text.hpp"

#include <algorithm>
#include <sstream>
#include <string>

namespace tickwise {

std::optional<Duration> read_duration(std::string_view text) {
  // Emscripten's std::from_chars reads only integers.
  const std::size_t length = std::min(text.find_first_not_of("0123456789.eE+-"), text.size());
  std::istringstream digits{std::string{text.substr(0, length)}};
  digits.imbue(std::locale::classic());
  double number = 0;
  if (text.starts_with('+') || !(digits >> number) || !digits.eof()) return std::nullopt;
  const std::string_view unit = text.substr(std::min(text.find_first_not_of(" \t", length), text.size()));
  if (unit == "s") number *= 1000;
  if (number < 0 || number > most_typed_ms || !(unit.empty() || unit == "ms" || unit == "s")) return std::nullopt;
  return from_milliseconds(number);
}

}  // namespace tickwise
