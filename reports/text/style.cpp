#include "reports/text/style.hpp"

#include <fmt/core.h>

namespace tickwise {

std::string Style::paint(std::string_view code, std::string_view text) const {
  return color && !text.empty() ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string{text};
}

}  // namespace tickwise
