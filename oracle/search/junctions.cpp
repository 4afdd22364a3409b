#include "oracle/search/junctions.hpp"

#include <algorithm>
#include <utility>

namespace tickwise {
namespace {

constexpr std::uint64_t steps_per_point = 24;

/// Each cycle has a step back to an older junction, and only a cycle brings paths there again and again.
Hull::Yield yield_to_path_from(Cycles::Node from, const Junction& junction) {
  if (from < junction.first.mark.node || junction.departures <= 2) return Hull::Yield::as_needed;
  if (junction.departures <= 5) return Hull::Yield::to_one_tick;
  return junction.departures <= 12 ? Hull::Yield::with_room : Hull::Yield::wholly;
}

}  // namespace

const Junction& Junctions::join(const Fingerprint& print, const Points& points, TimeModel& model, Cycles::Node from,
                                Branch here) {
  steps_ += steps_per_point * points.instants.size();
  Digest key = print.digest();
  key.add(points.pattern);
  if (const auto known = junctions_.find(key); known != junctions_.end()) {
    Junction& junction = known->second;
    junction.first.merges_left = std::max(junction.first.merges_left, here.merges_left);
    steps_ += junction.hull.size();
    const bool has_grown = junction.hull.include(points, model, yield_to_path_from(from, junction));
    if (has_grown && !std::exchange(junction.is_waiting, true)) waiting_.push(&junction);
    return junction;
  }
  Junction& junction =
      junctions_.emplace(key, Junction{std::move(here), points, print.age(), Hull{points, model}}).first->second;
  waiting_.push(&junction);
  bytes_ += 2 * sizeof(Junction) + junction.hull.bytes() + junction.first.length * sizeof(Answer) +
            2 * points.instants.size() * sizeof(Instant);
  return junction;
}

const Junction& Junctions::depart() {
  Junction& junction = *waiting_.top();
  waiting_.pop();
  junction.is_waiting = false;
  ++junction.departures;
  steps_ += junction.hull.size();
  return junction;
}

}  // namespace tickwise
