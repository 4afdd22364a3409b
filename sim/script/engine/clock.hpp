#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/run.hpp"
#include "sim/script/engine/lazy_source.hpp"

namespace tickwise {

struct EngineParts;

/// The time that a program sees, in milliseconds since the run began. Each reading is a lazy number.
///
/// A reading is taken from the timeline only when something else is about to use that, since the start of a busy-wait
/// needs none. It is observed only when the program needs its number, and then so are all that it still has from
/// before.
class Clock final : public LazySource {
 public:
  explicit Clock(EngineParts& parts);

  void reset();

  /// Reads cost time, and more in a spin, so that every spin soon ends.
  [[nodiscard]] Value take_reading(std::string_view api) override;

  /// The time of a frame or an event. It shows what the loop last read, which costs nothing and asks nothing. On a real
  /// host it can be earlier than readings before it, so it is compared with them only by its number.
  [[nodiscard]] Value stamp(std::string_view api);

  /// Says that the next read decides whether a loop goes on, and that nothing else does.
  void note_spin() override { spinning_ = true; }

  /// Call it before anything else uses the timeline.
  void settle() {
    if (first_pending_ != 0) take_pending();
  }

  [[nodiscard]] bool has_been_read() const { return state_.count > 0; }

  /// Blocks the thread for exactly `span`.
  void pass(Duration span);

  /// See `TwHost::decide`.
  [[nodiscard]] bool decide(const TwSpanTest* test);

  void fingerprint(Fingerprint& print) const;

 private:
  /// A reading that the program has.
  struct Entry {
    std::string api;
    Reading reading;
    std::uint32_t base = 0;  ///< The entry for which that was taken. Reads with nothing in between share one.
    Cost after;              ///< The time from `reading` to this one.
    Duration passed{};       ///< `State::passed` then.
    std::uint64_t callback = 0;
    std::optional<Duration> shown;
    mutable std::uint32_t rank = 0;  ///< Its place in the last fingerprint.
  };

  class Stamps final : public LazySource {
   public:
    explicit Stamps(Clock& clock) : LazySource({.least = clock.least, .most = clock.most}), clock_(clock) {}

   private:
    [[nodiscard]] double value_of(std::uint32_t id, TwLook look) override { return clock_.value_of(id, look); }
    void forget(std::uint32_t id) override { clock_.forget(id); }
    [[nodiscard]] std::uint64_t name_of(std::uint32_t id) const override { return clock_.name_of(id); }

    Clock& clock_;
  };

  /// A wait that is over: the readings from `from` on show at least `span` more than `start`, or than 0 if that is 0.
  struct Floor {
    std::uint32_t start = 0;
    std::uint32_t from = 0;
    Duration span{};
  };

  [[nodiscard]] double value_of(std::uint32_t id, TwLook look) override;
  void forget(std::uint32_t id) override;
  [[nodiscard]] std::uint64_t name_of(std::uint32_t id) const override { return entries_.at(id).rank; }
  void note_comparison(std::uint32_t id) override { need_instant_of(entries_.at(id)); }
  [[nodiscard]] bool was_just_read(std::uint32_t id) const override;
  void pass_wait(const TwWait& spun) override;
  void shift_within(Duration granule) override;

  [[nodiscard]] Run& run() const;
  [[nodiscard]] Value add_entry(Entry entry, TwSource& source);
  [[nodiscard]] Entry last_reading(std::string_view api);
  [[nodiscard]] Duration cost_of_read();
  void take_pending();
  void give_pending(const Reading& reading, const Cost& after);
  void need_instant_of(const Entry& entry) const;
  void observe(std::uint32_t id, Entry& entry);

  /// Ends the run if its waits pass the limit of virtual time, which the loop looks at only when it sleeps.
  void count_wait(Duration span);

  EngineParts& parts_;
  Stamps stamps_{*this};
  std::map<std::uint32_t, Entry> entries_;
  std::vector<Floor> floors_;

  struct State {
    std::uint32_t count = 0;
    std::uint32_t observed = 0;          ///< The last entry that was.
    Entry latest;                        ///< That of the last read, which the program may have dropped.
    std::optional<std::uint64_t> calls;  ///< The meter's, then.
    std::int64_t stretches = 0;
    std::optional<Duration> worked;  ///< The timeline's, at the last entry. A wait clears it.

    Duration passed{};  ///< What reads and waits have certainly taken.
    Duration waited{};
    bool ends_wait = false;         ///< Whether the next reading does, which then needs no read of its own.
    std::optional<Duration> shift;  ///< Of all that it shows.

    std::uint64_t deciding_in = 0;  ///< The last callback that had a condition decided, and how many it had.
    int decisions = 0;
    // Of the last observation.
    std::uint32_t base = 0;
    Duration base_shown{};
    Duration last_shown{};
    Duration last_passed{};

    // A burst is the reads since other work last moved the clock much.
    std::uint64_t burst_reads = 0;
    std::uint64_t burst_forced = 0;
    Duration burst_cost{};
    bool has_burst_ended = false;
  } state_;
  std::uint32_t first_pending_ = 0;  ///< The entries from this one on have no reading yet.
  bool spinning_ = false;
};

}  // namespace tickwise
