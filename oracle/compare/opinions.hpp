#pragma once

#include <vector>

#include "oracle/input/setup.hpp"
#include "oracle/search/check.hpp"
#include "oracle/search/explore.hpp"

namespace tickwise {

/// For a search whose result is only a remark beside the answer.
[[nodiscard]] SearchOptions side_search(const Bounds& bounds);

/// The verdict of another host than the one asked.
struct Opinion {
  Host host;
  Verdict verdict = Verdict::unknown;
};

/// What a verdict should be read beside, each from a brief search: on `browser`, what Chromium and Firefox do; and
/// unless `overrides` name a host, the verdict of the other family if it runs the program and disagrees.
/// No such search begins once the time of the one that was `asked` for is up.
[[nodiscard]] std::vector<Opinion> other_opinions(const Source& source, const Overrides& overrides, const Claim& claim,
                                                  Verdict verdict, const SearchOptions& asked = {});

/// The orders of another host than the one explored, all of them found.
struct OtherOrders {
  Host host;
  std::size_t count = 0;
  std::vector<bool> gives;  ///< For each explored order, whether this host has it too.
};

/// The same for a complete exploration: the engines if `browser` has several orders, and the other family if its set
/// is another.
[[nodiscard]] std::vector<OtherOrders> other_orders(const Source& source, const Overrides& overrides,
                                                    const Exploration& explored, const SearchOptions& asked);

}  // namespace tickwise
