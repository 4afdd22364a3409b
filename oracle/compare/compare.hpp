#pragma once

#include <optional>
#include <vector>

#include "oracle/input/setup.hpp"
#include "oracle/search/findings.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {

/// One program, run with one seed on several hosts.
struct Comparison {
  struct Side {
    Host host;
    std::optional<InputError> refusal;  ///< Why this host cannot run the program, in which case the rest is empty.
    Outcome outcome;
    /// At the first difference: the callback that prints this host's line, and the rule that made it next.
    std::optional<JobNote> printer;
    const Rule* rule = nullptr;
    bool has_other_orders = false;  ///< A brief search found another legal order.
    std::vector<Host> also_allows;  ///< The hosts whose order differs from this one's, and yet is legal here.
  };

  Seed seed = 0;
  std::vector<Side> sides;
  /// The first line, from 0, on which the hosts that ran differ. One past the last if only their endings do.
  std::optional<std::size_t> difference;
};

/// Throws an InputError if none of the hosts can run the program.
[[nodiscard]] Comparison compare_hosts(const Source& source, const std::vector<Host>& hosts, const Setup& setup,
                                       Seed seed);

}  // namespace tickwise
