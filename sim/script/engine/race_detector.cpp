#include "sim/script/engine/race_detector.hpp"

#include <algorithm>
#include <map>

namespace tickwise {
namespace {

bool has(const Past& past, std::size_t step) { return step < past.size() && past[step]; }

bool arrives(const Use& use) { return use.part == Use::arrivals; }

}  // namespace

bool Mark::is_hidden_by(std::span<const Mark> sorted) const {
  const auto first = std::ranges::lower_bound(sorted, place, {}, &Mark::place);
  const auto last = std::find_if(first, sorted.end(), [this](const Mark& other) { return other.place != place; });
  return std::any_of(first, last, [this](const Mark& other) {
    return (other.access == access || other.access == Access::write) && (other.followers & ~followers) == 0;
  });
}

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
  const auto newer = std::ranges::lower_bound(steps_, variables, {}, &Step::variables);
  return std::any_of(steps_.begin(), newer, [&](const auto& step) { return !has(past, step->number); });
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
RaceDetector::Summary RaceDetector::summary(std::span<const Past* const> waiting, const HeapDigest& heap) const {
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
  constexpr std::size_t bits = 64;
  Summary summary;
  for (const auto& [name, past] : followers) summary.exact.add(name);
  std::vector<Mark> exact;
  for (const auto& step : steps_) {
    std::uint64_t followed_by = 0;
    for (std::uint64_t bit = 1; const auto& [name, past] : followers) {
      if (has(past, step->number)) followed_by += followers.size() <= bits ? bit : mix(name);
      bit *= 2;
    }
    std::vector<Mark>& marks = followers.size() <= bits ? summary.marks : exact;
    // Whatever it has used, it keeps a state from being a barrier, and may have missed reads.
    marks.push_back({Use::first_element + step->variables, Access::read, followed_by});
    for (const Use& use : step->footprint) {
      if (number_of(use) == 0) continue;
      (arrives(use) ? exact : marks).push_back({number_of(use) << 32U | use.part, use.access, followed_by});
    }
  }
  for (std::vector<Mark>* marks : {&summary.marks, &exact}) {
    std::ranges::sort(*marks);
    marks->erase(std::unique(marks->begin(), marks->end()), marks->end());
  }
  for (const Mark& mark : exact)
    summary.exact.add(Digest{mark.place, mix(mark.followers) + static_cast<std::uint64_t>(mark.access)});
  return summary;
}

}  // namespace tickwise
