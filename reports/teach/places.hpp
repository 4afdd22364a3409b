#pragma once

#include <span>
#include <string_view>

#include "sim/core/host.hpp"
#include "sim/core/job.hpp"

// What a learner is told that the queues and the stops of a loop are called.

namespace tickwise {

struct QueueNames {
  std::string_view title;  ///< As in "Microtasks".
  std::string_view place;  ///< As in "the microtask queue".
};

[[nodiscard]] QueueNames names_of(Queue queue);

/// The stops of a family's cycle, in order.
[[nodiscard]] std::span<const std::string_view> stations_of(Family family);

/// The phase in which Node runs a queue's jobs. Empty for ticks and microtasks.
[[nodiscard]] std::string_view node_phase(Queue queue);

/// The stop of a browser's cycle at which a queue's jobs run. On Node the trace names the phase.
[[nodiscard]] std::string_view browser_station(Queue queue);

}  // namespace tickwise
