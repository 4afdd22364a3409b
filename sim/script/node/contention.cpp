#include "sim/script/node/contention.hpp"

namespace tickwise {

std::uint64_t Contention::group_of(const StepName& step) const {
  if (is_one_group_) return 0;
  std::uint64_t thread = step.thread;
  for (auto parent = parents_.find(thread); parent != parents_.end(); parent = parents_.find(thread)) {
    thread = parent->second;
  }
  return thread;
}

bool Contention::learn(const StepName& left, const StepName& right) {
  const std::size_t known = kinds_.size() + parents_.size();
  kinds_.insert({left.kind, right.kind});
  if (const std::uint64_t group = group_of(left); group != group_of(right)) parents_.emplace(group_of(right), group);
  return kinds_.size() + parents_.size() != known;
}

}  // namespace tickwise
