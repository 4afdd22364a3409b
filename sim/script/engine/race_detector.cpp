#include "sim/script/engine/race_detector.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace tickwise {
namespace {

bool has(const Past& past, std::size_t step) { return step < past.size() && past[step]; }

bool arrives(const Use& use) { return use.part == Use::arrivals; }

/// The names of what follows a step, in order.
using Followers = std::vector<std::uint64_t>;

/// What is left of a use.
struct Mark {
  std::uint64_t place = 0;
  Access access = Access::read;
  const Followers* followers = nullptr;

  auto operator<=>(const Mark&) const = default;

  /// Whether each step that races with `other` races with this one.
  [[nodiscard]] bool hides(const Mark& other) const {
    return (access == other.access || access == Access::write) && std::ranges::includes(*other.followers, *followers);
  }
};

Digest digest_of(std::vector<Mark> marks) {
  std::ranges::sort(marks);
  marks.erase(std::unique(marks.begin(), marks.end()), marks.end());
  Digest sum;
  for (const Mark& mark : marks) {
    const auto hides_it = [&](const Mark& other) { return &other != &mark && other.hides(mark); };
    const bool is_arrival = static_cast<std::uint32_t>(mark.place) == Use::arrivals;
    if (!is_arrival && std::ranges::any_of(std::ranges::equal_range(marks, mark.place, {}, &Mark::place), hides_it)) {
      continue;
    }
    Digest one;
    one.add(mark.place, static_cast<std::uint64_t>(mark.access));
    for (const std::uint64_t name : *mark.followers) one.add(name);
    sum = {sum.low + one.low, sum.high + one.high};
  }
  return sum;
}

}  // namespace

void extend(Past& past, Past more) {
  const std::size_t size = std::max(past.size(), more.size());
  past.resize(size);
  more.resize(size);
  past |= more;
}

std::span<const RaceDetector::Step* const> RaceDetector::users(const Use& use, Access access) {
  for (; index_.steps < steps_.size(); ++index_.steps) {
    const Step& step = *steps_[index_.steps];
    for (const Use& its : step.footprint) {
      index_.users[{its.node.address, its.part}].at(static_cast<std::size_t>(its.access)).push_back(&step);
    }
  }
  const auto found = index_.users.find({use.node.address, use.part});
  if (found == index_.users.end()) return {};
  return found->second.at(static_cast<std::size_t>(access));
}

std::vector<StepName> RaceDetector::rivals(Past& past, const Footprint& footprint) {
  std::vector<StepName> names;
  past.resize(count_);
  Past raced(count_);
  for (const Use& use : footprint) {
    for (const Access access : {Access::read, Access::add, Access::write}) {
      if (!conflict(use.access, access)) continue;
      for (const Step* other : users(use, access)) {
        if (!past[other->number] && !raced.test_set(other->number)) names.push_back(other->name);
      }
    }
  }
  past |= raced;
  return names;
}

bool RaceDetector::follows_all(const Past& past) const {
  return std::ranges::all_of(steps_, [&](const auto& step) { return has(past, step->number); });
}

bool RaceDetector::may_miss_reads(const Past& past, std::size_t variables) const {
  const auto older =
      std::ranges::subrange(steps_.begin(), std::ranges::lower_bound(steps_, variables, {}, &Step::variables));
  return std::ranges::any_of(older, [&](const auto& step) { return !has(past, step->number); });
}

void RaceDetector::add(StepName name, Footprint footprint, std::size_t variables, Past& past) {
  past.resize(count_);
  past.push_back(true);
  const bool has_arrived = std::ranges::any_of(footprint, arrives);
  steps_.push_back(
      std::make_shared<const Step>(Step{count_++, name, std::move(footprint), variables, has_arrived ? past : Past{}}));
}

bool RaceDetector::follow_arrivals(TwNode count, Past& past) {
  past.resize(count_);
  const std::size_t known = past.count();
  for (const Step* arrival : users({count, Use::arrivals}, Access::add)) {
    if (!past[arrival->number]) extend(past, arrival->past);
  }
  return past.count() != known;
}

void RaceDetector::forget(const Past& past, const std::function<void(const Footprint&)>& release) {
  const auto is_past = [&](const std::shared_ptr<const Step>& step) {
    if (has(past, step->number)) release(step->footprint);
    return has(past, step->number);
  };
  if (std::erase_if(steps_, is_past) != 0) index_.clear();
}

// A later step follows some of those that are waiting, and the arrivals at some counts. So each use counts together
// with which of these it happens before. A node that the program cannot reach will not be used again.
Digest RaceDetector::digest(std::span<const Past* const> waiting, const HeapDigest& heap) const {
  const auto number_of = [&](const Use& use) -> std::uint64_t {
    return use.node.address == nullptr ? UINT32_MAX : heap.number_of(use.node.address);
  };
  std::map<std::uint64_t, Past> followers;
  for (const Past* past : waiting) followers.emplace(followers.size(), *past);
  for (const auto& step : steps_) {
    for (const Use& use : step->footprint) {
      if (arrives(use) && number_of(use) != 0) extend(followers[number_of(use) << 32U], step->past);
    }
  }
  std::set<Followers> sets;
  std::vector<Mark> marks;
  for (const auto& step : steps_) {
    Followers followed_by;
    for (const auto& [name, past] : followers) {
      if (has(past, step->number)) followed_by.push_back(name);
    }
    const Followers& set = *sets.insert(std::move(followed_by)).first;
    // Whatever it has used, it keeps a state from being a barrier, and may have missed reads.
    marks.push_back({Use::first_element + step->variables, Access::read, &set});
    for (const Use& use : step->footprint) {
      if (number_of(use) != 0) marks.push_back({number_of(use) << 32U | use.part, use.access, &set});
    }
  }
  return digest_of(std::move(marks));
}

}  // namespace tickwise
