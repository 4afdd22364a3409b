#include "sim/script/node/contention.hpp"

#include <algorithm>

namespace tickwise {
namespace {

std::uint64_t key_of(const StepName& step, std::size_t width) { return step.thread + (width == 0 ? step.kind : 0); }

}  // namespace

Contention::Group Contention::Partition::find(std::uint64_t key) const {
  const auto known = numbers_.find(key);
  if (known == numbers_.end()) return {parents_.size(), key};
  std::size_t root = known->second;
  while (parents_[root] != root) root = parents_[root];
  return {root, 0};
}

bool Contention::Partition::unite(std::uint64_t left, std::uint64_t right) {
  if (find(left) == find(right)) return false;
  for (const std::uint64_t key : {left, right}) {
    if (numbers_.try_emplace(key, parents_.size()).second) parents_.push_back(parents_.size());
  }
  const auto [older, newer] = std::minmax({find(left).first, find(right).first});
  parents_[older] = newer;
  return true;
}

void Contention::Partition::renew(std::uint64_t key) {
  const std::size_t root = find(key).first;
  parents_.push_back(parents_.size());
  parents_[root] = parents_.size() - 1;
}

bool Contention::rearrange(const StepName& first) {
  constexpr int most_renewals = 2;
  if (width_ != 0 || ++renewals_ > most_renewals) return ++width_ <= partitions_.size();
  partitions_.front().renew(key_of(first, 0));
  return true;
}

Contention::Group Contention::group_of(const StepName& step) const {
  return width_ < partitions_.size() ? partitions_.at(width_).find(key_of(step, width_)) : Group{};
}

bool Contention::learn(const StepName& left, const StepName& right) {
  const std::size_t known = kinds_.size();
  kinds_.insert({left.kind, right.kind});
  bool is_new = kinds_.size() != known;
  for (std::size_t width = width_; width < partitions_.size(); ++width) {
    is_new |= partitions_.at(width).unite(key_of(left, width), key_of(right, width)) && width == width_;
  }
  return is_new;
}

}  // namespace tickwise
