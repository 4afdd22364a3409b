#include <cstdint>
#include <cstdlib>
#include <string>

#include "tests/fuzz/targets.hpp"

/// What libFuzzer calls. TICKWISE_FUZZ names the target.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const target = std::getenv("TICKWISE_FUZZ");
  tickwise::testing::fuzz(target != nullptr ? target : "scenario", std::string(data, data + size));
  return 0;
}
