#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tickwise {

/// What one call printed, or an error that nothing caught.
struct Print {
  enum class Channel : std::uint8_t { output, standard_error, uncaught };

  Channel channel = Channel::output;
  std::string text;                  ///< Whole lines.
  std::vector<std::uint32_t> lines;  ///< Those of the program that were on the stack, the innermost first.
};

}  // namespace tickwise
