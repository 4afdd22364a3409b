#pragma once

#include <array>
#include <boost/dynamic_bitset.hpp>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

#include "sim/script/engine/footprint.hpp"
#include "sim/script/engine/heap_digest.hpp"

namespace tickwise {

/// The steps that happen before something, by their numbers.
using Past = boost::dynamic_bitset<>;

void extend(Past& past, Past more);

/// What a step is known by from run to run.
struct StepName {
  std::uint64_t kind = 0;    ///< It is the same for steps that the same code has queued.
  std::uint64_t thread = 0;  ///< It is the same along a chain of steps, each queued by the one before.
};

/// What is left of a use at some state, in terms that do not depend on the path there.
struct Mark {
  std::uint64_t place = 0;
  Access access = Access::read;
  std::uint64_t followers = 0;  ///< A bit for each waiting step, or `Promise.all`, that it happens before.

  auto operator<=>(const Mark&) const = default;

  /// Whether each step that races with it races with one of `sorted`.
  [[nodiscard]] bool is_hidden_by(std::span<const Mark> sorted) const;
};

/// Keeps the steps of a run that do not happen before all that is still to come, and finds those that race with a new
/// one: neither happens before the other, and their footprints conflict.
class RaceDetector {
 public:
  /// It adds them to `past`, so that the steps after this one show only races of their own.
  [[nodiscard]] std::vector<StepName> rivals(Past& past, const Footprint& footprint);

  [[nodiscard]] std::size_t count() const { return count_; }
  [[nodiscard]] Past all() const { return ~Past(count_); }

  [[nodiscard]] bool follows_all(const Past& past) const;
  /// Whether a step that is not in `past` was tracked with fewer variables. See `Tracker::variables`.
  [[nodiscard]] bool may_miss_reads(const Past& past, std::size_t variables) const;

  /// Keeps a step, and adds it to `past`.
  void add(StepName name, Footprint footprint, std::size_t variables, Past& past);

  /// Adds to `past` the steps that have arrived at the count of a `Promise.all`, and their pasts. False if it had them
  /// all.
  bool follow_arrivals(TwNode count, Past& past);

  /// Says that these steps happen before all that is still to come. `release` gets the footprint of each.
  void forget(const Past& past, const std::function<void(const Footprint&)>& release);

  /// All that bears on later races, where the steps that are waiting have these pasts.
  struct Summary {
    Digest exact;
    std::vector<Mark> marks;  ///< Sorted.
  };
  [[nodiscard]] Summary summary(std::span<const Past* const> waiting, const HeapDigest& heap) const;

 private:
  struct Step {
    std::size_t number = 0;
    StepName name;
    Footprint footprint;
    std::size_t variables = 0;
    Past past;  ///< With itself. It is kept only if the step arrives somewhere.
  };

  using Place = std::pair<const void*, std::uint32_t>;
  struct PlaceHash {
    std::size_t operator()(const Place& place) const {
      return mix(reinterpret_cast<std::uintptr_t>(place.first) + place.second);
    }
  };

  /// The steps that have used each place, by Access. It is made from `steps_`, so a copy starts empty.
  struct Index {
    Index() = default;
    Index(const Index& /*other*/) {}
    Index& operator=(const Index& /*other*/) {  // NOLINT(cert-oop54-cpp,bugprone-unhandled-self-assignment)
      clear();
      return *this;
    }

    void clear() {
      users.clear();
      steps = 0;
    }

    std::unordered_map<Place, std::array<std::vector<const Step*>, 3>, PlaceHash> users;
    std::size_t steps = 0;
  };

  [[nodiscard]] std::span<const Step* const> users(const Use& use, Access access);

  std::vector<std::shared_ptr<const Step>> steps_;
  std::size_t count_ = 0;
  Index index_;
};

}  // namespace tickwise
