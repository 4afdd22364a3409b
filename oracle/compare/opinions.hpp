#pragma once

#include <vector>

#include "oracle/input/setup.hpp"
#include "oracle/search/check.hpp"

namespace tickwise {

/// The verdict of another host than the one asked.
struct Opinion {
  Host host;
  Verdict verdict = Verdict::unknown;
};

/// What a verdict should be read beside, each from a brief search: on `browser`, what Chromium and Firefox do; and
/// unless `overrides` name a host, the verdict of the other family if it runs the program and disagrees.
[[nodiscard]] std::vector<Opinion> other_opinions(const Source& source, const Overrides& overrides, const Claim& claim,
                                                  Verdict verdict);

}  // namespace tickwise
