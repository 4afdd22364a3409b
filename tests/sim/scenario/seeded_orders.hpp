#pragma once

#include "tests/support/orders.hpp"

namespace tickwise::testing {

/// The orders that the seeds below `seeds` give, under the source's own bounds.
[[nodiscard]] Orders seeded_orders(const Source& source, Host host, Seed seeds);

}  // namespace tickwise::testing
