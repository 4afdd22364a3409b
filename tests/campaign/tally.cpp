#include "tests/campaign/tally.hpp"

#include <fmt/core.h>

#include "tests/campaign/shrink.hpp"

namespace tickwise::campaign {

void Tally::add(std::string_view name, const std::string& scenario, Comparison found, const Compare& compare) {
  constexpr std::uint64_t most_shrunk = 12;
  if (found.result == Comparison::Result::agreed) ++agreed_;
  if (found.result == Comparison::Result::undecided) ++undecided_[found.detail];
  if (found.result != Comparison::Result::differed) return;
  const auto fails = [&](const std::string& smaller) {
    Comparison again = compare(smaller);
    const bool differs = again.result == Comparison::Result::differed;
    if (differs) found = std::move(again);
    return differs;
  };
  // A failure that is too rare to come again would only be shrunk by luck.
  const bool shrinks = ++differed_ <= most_shrunk && fails(scenario);
  const std::string smallest = shrinks ? "\n  " + shrink(scenario, fails) : "";
  fmt::print("{}, {}: {}{}\n", title_, name, found.detail, smallest);
}

bool Tally::report() const {
  fmt::print("{}: {} agreed, {} differed\n", title_, agreed_, differed_);
  for (const auto& [reason, count] : undecided_) fmt::print("  {} undecided: {}\n", count, reason);
  return differed_ == 0 && agreed_ != 0;
}

}  // namespace tickwise::campaign
