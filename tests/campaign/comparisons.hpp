#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "oracle/conform/runtime.hpp"

namespace tickwise::campaign {

/// What came of comparing two ways to run one scenario.
struct Comparison {
  enum class Result : std::uint8_t { agreed, differed, undecided };

  Result result = Result::agreed;
  std::string detail;
};

/// Compares the interpreter's full set of orders with that of the export on the JavaScript engine.
[[nodiscard]] Comparison compare_with_engine(const std::string& scenario, Host host, const Bounds& bounds);

using RealOrders = std::set<RealOrder>;

enum class Runs : std::uint8_t { plain, shaken, both };

/// Runs the export for real. Empty if a run does not end.
[[nodiscard]] RealOrders real_orders(const std::string& scenario, Host host, Runtime& runtime, Runs runs);

enum class Side : std::uint8_t { interpreter, engine };

/// Looks for each real order among the runs of the scenario, or of its export on the JavaScript engine.
[[nodiscard]] Comparison compare_with_real(const RealOrders& orders, const std::string& scenario, Host host, Side side);

/// An outcome on one line.
[[nodiscard]] std::string one_line(std::string output, int exit_code);

}  // namespace tickwise::campaign
