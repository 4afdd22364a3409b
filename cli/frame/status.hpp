#pragma once

#include <cstdint>

namespace tickwise {

/// Tickwise's own exit status, never the simulated program's.
enum class Status : std::uint8_t {
  done = 0,
  failed = 1,     ///< A verdict or a test failed.
  bad_input = 2,  ///< Bad input or usage. Commands throw an InputError for it.
  limited = 3,    ///< A limit stopped the answer.
};

}  // namespace tickwise
