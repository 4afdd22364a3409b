#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "tests/campaign/comparisons.hpp"

namespace tickwise::campaign {

/// Counts comparisons, and prints each that differs, the first few that come again at their smallest.
class Tally {
 public:
  using Compare = std::function<Comparison(const std::string& scenario)>;

  explicit Tally(std::string title) : title_(std::move(title)) {}

  /// `found` came of `scenario`, and `compare` is used to shrink it.
  void add(std::string_view name, const std::string& scenario, Comparison found, const Compare& compare);

  /// Prints the counts. True if some agreed and none differed.
  [[nodiscard]] bool report() const;

 private:
  std::string title_;
  std::uint64_t agreed_ = 0;
  std::uint64_t differed_ = 0;
  std::map<std::string, std::uint64_t> undecided_;
};

}  // namespace tickwise::campaign
