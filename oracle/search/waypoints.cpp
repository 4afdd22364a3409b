#include "oracle/search/waypoints.hpp"

#include "sim/core/limits.hpp"

namespace tickwise {
namespace {

/// Beyond this, branches replay from further back.
constexpr std::size_t most_bytes_of_checkpoints = 256 * mebibyte;

}  // namespace

Waypoint::~Waypoint() {
  drop_checkpoint();
  // A long chain would overflow the stack if each link freed the next.
  while (previous_.use_count() == 1) previous_ = Link{std::move(previous_->previous_)};
}

void Waypoint::drop_checkpoint() {
  if (checkpoint_) held_ -= checkpoint_->bytes();
  checkpoint_.reset();
}

const Checkpoint* Waypoint::nearest_checkpoint() const {
  for (const Waypoint* point = this; point != nullptr; point = point->previous_.get()) {
    if (point->checkpoint_ && point->checkpoint_->is_usable()) return &*point->checkpoint_;
  }
  return nullptr;
}

void Waypoint::pass(std::uint64_t turn, const std::function<Checkpoint()>& save) {
  if (turn != turn_ || (checkpoint_ && checkpoint_->is_usable())) return;
  drop_checkpoint();
  if (held_ > most_bytes_of_checkpoints) return;
  Checkpoint checkpoint = save();
  if (!checkpoint.is_usable()) return;
  held_ += checkpoint_.emplace(std::move(checkpoint)).bytes();
  previous_.reset();
}

}  // namespace tickwise
