#include "reports/ci/log_guard.hpp"

#include <algorithm>

namespace tickwise {
namespace {

/// Whether what follows "::" may close a command, unlike the rest of an address such as "::1".
bool may_close_command(std::string_view rest) {
  const std::size_t end = rest.find_first_of("\r\n");
  return end == std::string_view::npos || rest.substr(0, end).find("::") != std::string_view::npos;
}

/// The runner trims all that Unicode calls white space.
bool may_be_blank(char byte) {
  return static_cast<unsigned char>(byte) <= ' ' || static_cast<unsigned char>(byte) > '~';
}

}  // namespace

std::string LogGuard::defuse(std::string_view piece) {
  std::string safe;
  safe.reserve(piece.size());
  for (std::size_t at = 0; at < piece.size(); ++at) {
    const char byte = piece[at];
    if (byte == '[' && hashes_ == 2) {
      safe += "\\u005b";
    } else if (byte == ':' && place_ == Place::after_first_colon && may_close_command(piece.substr(at + 1))) {
      safe += "\\u003a";
    } else {
      safe += byte;
    }
    hashes_ = byte == '#' ? std::min(hashes_ + 1, 2) : 0;
    if (byte == '\n' || byte == '\r') {
      place_ = Place::indent;
    } else if (place_ != Place::indent || !may_be_blank(byte)) {
      place_ = place_ == Place::indent && byte == ':' ? Place::after_first_colon : Place::later;
    }
  }
  return safe;
}

}  // namespace tickwise
