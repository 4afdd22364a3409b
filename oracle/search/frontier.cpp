#include "oracle/search/frontier.hpp"

#include <limits>

namespace tickwise {
namespace {

std::size_t bytes_of(const Branch& branch) {
  return 2 * sizeof(Branch) + sizeof(TimeState) + branch.time->graph.bytes();
}

}  // namespace

void Frontier::push(Branch branch) {
  ++size_;
  ++serial_;
  bytes_ += bytes_of(branch);
  auto shared = std::make_shared<Branch>(std::move(branch));
  if (rewards_progress_) {
    by_progress_.push({std::numeric_limits<std::size_t>::max() - shared->progress, ~serial_, shared});
  }
  by_depth_.push({shared->length, serial_, shared});
}

Branch Frontier::pop() {
  progress_is_next_ = rewards_progress_ && !progress_is_next_;
  std::priority_queue<Entry>& queue = progress_is_next_ ? by_progress_ : by_depth_;
  while (!queue.top().branch->time) queue.pop();
  Branch branch = std::exchange(*queue.top().branch, {});
  queue.pop();
  --size_;
  bytes_ -= bytes_of(branch);
  return branch;
}

}  // namespace tickwise
