#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "oracle/conform/runtime.hpp"
#include "oracle/search/check.hpp"

namespace tickwise {

/// Where a real order stands with the model.
enum class Standing : std::uint8_t {
  predicted,  ///< Legal within the bounds.
  stalled,    ///< Legal, but only with more lag or latency than the bounds allow.
  outside,    ///< Not legal under any stall: the model is wrong.
  undecided,  ///< It could not be judged.
};

[[nodiscard]] std::string_view to_string(Standing standing);

struct ConformOptions {
  std::uint64_t runs = 20;
  RealRunOptions real;
  SearchOptions search;
  std::function<void(std::uint64_t)> on_run;  ///< Told how many runs are done.
};

struct Conformance {
  struct Order {
    Outcome outcome;  ///< For an order with no witness, only its output and exit code.
    std::uint64_t count = 0;
    Standing standing = Standing::predicted;
    std::optional<Witness> witness;
    std::optional<Mismatch> mismatch;  ///< For `outside`.
    std::string_view doubt;            ///< For `undecided`: why.
  };

  std::vector<Order> orders;  ///< Those seen, the commonest first, and then those only predicted.
  Coverage coverage;          ///< Of the search that predicted them.
  std::uint64_t runs = 0;     ///< That finished.
  bool out_of_time = false;   ///< A run passed its limit or was interrupted, and no more were made.

  [[nodiscard]] std::size_t count(Standing standing) const;
};

/// Looks for a real order in the model, under any stall. `search` gives the limits of that search, but not its bounds.
[[nodiscard]] Judgement judge_real_order(Simulation& simulation, const RealOrder& order, SearchOptions search);

/// Runs a program for real many times, and holds each order that it prints against its simulation.
[[nodiscard]] Conformance conform(Simulation& simulation, Runtime& runtime, const RealProgram& program,
                                  const ConformOptions& options);

}  // namespace tickwise
