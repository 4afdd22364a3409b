#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "sim/core/checkpoint.hpp"

namespace tickwise {

/// A turn of the loop on some path. The branches after it go on from there, so that n forks do not cost n replays.
///
/// Its checkpoint is made by the first replay that passes it, so a turn with no branch after it costs nothing.
class Waypoint {
 public:
  using Link = std::shared_ptr<Waypoint>;

  /// `held` counts the bytes of all checkpoints, and must outlive it.
  Waypoint(Link previous, std::uint64_t turn, std::size_t& held)
      : previous_(std::move(previous)), turn_(turn), held_(held) {}
  Waypoint(const Waypoint&) = delete;
  Waypoint& operator=(const Waypoint&) = delete;
  ~Waypoint();

  /// The last one up to this that a run can go on from, or null.
  [[nodiscard]] const Checkpoint* nearest_checkpoint() const;

  /// Says that a replay on its way here has begun a turn. `save` gives a checkpoint of that, if it can.
  void pass(std::uint64_t turn, const std::function<Checkpoint()>& save);

 private:
  void drop_checkpoint();

  Link previous_;
  std::uint64_t turn_;
  std::size_t& held_;
  std::optional<Checkpoint> checkpoint_;
};

}  // namespace tickwise
