#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/host.hpp"

namespace tickwise {

/// Concrete answers to all that one run asks of its timeline. Most are "as early as can be" or "the usual choice",
/// so only the others are kept.
struct Schedule {
  struct Answer {
    std::uint64_t question = 0;  ///< Counts the run's questions from 0.
    std::uint64_t excess = 0;    ///< Ticks after the earliest time, or the index of the choice.

    bool operator==(const Answer&) const = default;
  };

  Host host;
  std::vector<Answer> answers;  ///< In the order asked.
  std::uint64_t questions = 0;  ///< How many the run asks, which shows if a schedule belongs to another program.

  bool operator==(const Schedule&) const = default;
};

/// A token that is safe in a shell, a URL and a file name.
[[nodiscard]] std::string to_string(const Schedule& schedule);

/// Throws an InputError if `token` is not one.
[[nodiscard]] Schedule parse_schedule(std::string_view token);

}  // namespace tickwise
