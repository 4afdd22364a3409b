#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/host.hpp"
#include "sim/core/time.hpp"

namespace tickwise {

/// Concrete answers to all that one run asks of its timeline. Only those are kept that differ from its base.
struct Schedule {
  enum class Base : std::uint8_t {
    earliest,  ///< Each answer is "as early as can be" or "the usual choice", and time counts in ticks.
    usual,     ///< Each answer is that of seed 0, and time counts in microseconds.
  };

  struct Answer {
    std::uint64_t question = 0;  ///< Counts the run's questions from 0.
    std::uint64_t excess = 0;    ///< How much later it is, or the index of the choice.
    bool is_negative = false;

    bool operator==(const Answer&) const = default;
  };

  Host host;
  std::vector<Answer> answers;  ///< In the order asked.
  std::uint64_t questions = 0;  ///< How many the run asks, which shows if a schedule belongs to another program.
  Base base = Base::earliest;

  bool operator==(const Schedule&) const = default;
};

/// Keeps a made-up schedule from overflowing the clock.
inline constexpr Duration latest_scheduled_time{std::int64_t{1} << 60U};

/// Throws the InputError for a schedule that belongs to another program.
[[noreturn]] void reject_schedule();

/// A token that is safe in a shell, a URL and a file name.
[[nodiscard]] std::string to_string(const Schedule& schedule);

/// Throws an InputError if `token` is not one.
[[nodiscard]] Schedule parse_schedule(std::string_view token);

}  // namespace tickwise
