#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "sim/core/hash.hpp"
#include "sim/core/job.hpp"
#include "sim/core/time.hpp"

namespace tickwise {

/// All that the rest of a run depends on, as a search needs it to merge paths that have met.
///
/// Add every value that can still affect the order and **every instant that may still be used**: the search forgets
/// the others. Leave out what cannot matter (job ids, serial numbers, stale fields), or paths will never meet.
class Fingerprint {
 public:
  /// Gives a digest of a program's state together with what these callbacks stand for.
  using Namer = std::function<Digest(std::span<const Callback>)>;

  /// For a program whose callbacks mean nothing by themselves. It gets all that are added after this call.
  void leave_callbacks_to(Namer namer) { namer_ = std::move(namer); }

  template <typename T>
  requires std::integral<T> || std::is_enum_v<T>
  void add(T value) {
    digest_.add(static_cast<std::uint64_t>(value));
    ++values_;
  }
  void add(Duration span) { add(span.count()); }
  void add(const Digest& digest) {
    digest_.add(digest);
    ++values_;
  }
  void add(Callback callback) {
    if (namer_) callbacks_.push_back(callback);
    add(namer_ ? 0 : (std::uint64_t{callback.code} << 32U) | callback.data);
  }
  void add(const Job& job) { add(job.callback); }
  void add(Instant instant) { instants_.push_back(instant); }

  void add_flags(std::initializer_list<bool> flags) {
    std::uint64_t bits = 0;
    for (const bool flag : flags) bits = 2 * bits + (flag ? 1 : 0);
    add(bits);
    values_ += flags.size() - 1;
  }

  template <typename T>
  void add(const std::optional<T>& value) {
    add(value.has_value());
    if (value) add(*value);
  }

  /// Adds the size of a container, then its elements.
  template <typename Range>
  void add_all(const Range& range) {
    add(range.size());
    for (const auto& element : range) add(element);
  }

  /// Says that a job is waiting which is bound to have its turn, unless it is cancelled. A search takes a cycle to end
  /// only if the oldest such job waits through all of it. What is no job gives the last job that was queued before it.
  void note_awaited(JobId job) {
    ++jobs_;
    if (job == 0 || (oldest_job_ != 0 && oldest_job_ <= job)) return;
    oldest_job_ = job;
    place_of_oldest_ = jobs_;
  }
  /// Of those that are awaited, or 0 if none is.
  [[nodiscard]] JobId oldest_job() const { return oldest_job_; }

  /// Adds the instant of a reading that the program keeps, and may hold against a deadline.
  void add_reading(Instant instant) {
    add(instant);
    newest_reading_ = std::max(newest_reading_, instant.origin);
  }
  /// Its origin, or 0 if there is none.
  [[nodiscard]] std::uint32_t newest_reading() const { return newest_reading_; }

  /// Says how many callbacks have run. That is no part of the state, but lets a search take states in their order.
  void set_age(std::uint64_t callbacks) { age_ = callbacks; }
  [[nodiscard]] std::uint64_t age() const { return age_; }

  void clear() {
    digest_ = {};
    instants_.clear();
    callbacks_.clear();
    namer_ = nullptr;
    values_ = 0;
    jobs_ = place_of_oldest_ = oldest_job_ = newest_reading_ = 0;
  }

  [[nodiscard]] Digest digest() const {
    Digest whole = digest_;
    whole.add(place_of_oldest_);
    if (namer_) whole.add(namer_(callbacks_));
    return whole;
  }

  [[nodiscard]] const std::vector<Instant>& instants() const { return instants_; }
  /// How many values, instants and awaited jobs have been added.
  [[nodiscard]] std::size_t size() const { return values_ + instants_.size() + jobs_; }

 private:
  Digest digest_;
  std::vector<Instant> instants_;
  std::vector<Callback> callbacks_;
  Namer namer_;
  std::size_t values_ = 0;
  std::uint64_t age_ = 0;
  std::uint32_t jobs_ = 0;
  std::uint32_t place_of_oldest_ = 0;
  JobId oldest_job_ = 0;
  std::uint32_t newest_reading_ = 0;
};

/// Something whose state a search can compare.
class Fingerprinted {
 public:
  virtual ~Fingerprinted() = default;
  virtual void fingerprint(Fingerprint& print) const = 0;
};

}  // namespace tickwise
