#pragma once

#include <array>
#include <cstdint>
#include <list>
#include <vector>

#include "sim/browser/browser_loop.hpp"
#include "sim/browser/id_table.hpp"
#include "sim/browser/rules.hpp"
#include "sim/core/agenda.hpp"

namespace tickwise::browser {

/// How far Chromium lets a long timer, or a delayed task, give way to timers that are due later.
inline constexpr Duration timer_leeway = std::chrono::milliseconds{8};

/// The browser's own tasks that wait among the timers have ids from here on, out of a program's reach.
inline constexpr WebId first_task_id = WebId{1} << 31U;

struct Timer {
  WebId id = 0;
  Job job;
  Duration delay{};  ///< After clamping.
  Instant due;
  std::uint8_t level = 0;
  bool repeats = false;
  bool has_leeway = false;

  /// What timers are sorted by.
  [[nodiscard]] Instant rank() const { return has_leeway ? due + timer_leeway : due; }
};

/// A page's timers, and among them the ones that are waiting for their deadlines.
///
/// Those of one delay fall due in the order that they were set, so only the first of each delay is ever in a race.
class TimerLists {
 public:
  explicit TimerLists(Timeline& timeline) : timeline_(timeline) {}

  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  [[nodiscard]] bool any_waiting() const { return !heads_.empty() || !promoted_.empty(); }

  /// The reference, like those below, lasts until the next `add`. Its id is above all that are in use.
  Timer& add(WebId id);
  /// Null if the timer is gone. `id` is not 0.
  [[nodiscard]] Timer* find(WebId id) {
    const std::uint32_t slot = slot_of(id);
    return slot == no_slot ? nullptr : &nodes_[slot];
  }
  [[nodiscard]] Instant due_of(WebId id) const { return nodes_[slot_of(id)].due; }
  void erase(WebId id);

  /// Makes a timer wait for its `due`. It is `in_turn` if that is no earlier than for the others of its delay.
  void start_waiting(WebId id, bool in_turn);
  void stop_waiting(WebId id) { end_wait(slot_of(id)); }

  /// Puts the first timers, as far as they are due by `now`, ahead of any that begin to wait from here on.
  void promote_due(Instant now);
  /// Whether a timer with no leeway is due by `limit`, but not yet at `now`.
  [[nodiscard]] bool any_strict_pending_by(Instant limit, Instant now);
  [[nodiscard]] bool any_promoted() const { return !promoted_.empty(); }
  [[nodiscard]] bool any_with_leeway() const { return with_leeway_ != 0; }

  /// The waiting timer of the earliest rank.
  [[nodiscard]] const Timer& first() {
    recent_ = promoted_.empty() ? first_in_race() : promoted_.front();
    return nodes_[recent_];
  }
  /// The timers that may be due at `now` and that none precedes which was set earlier with the same or a shorter delay,
  /// the shortest first.
  [[nodiscard]] std::vector<const Timer*>& unblocked(Instant now);

  void fingerprint(Fingerprint& print) const;

 private:
  enum class Wait : std::uint8_t {
    none,
    in_turn,  ///< In the list of its delay.
    alone,    ///< In a list of its own.
    promoted,
  };

  /// Its id is 0 in a free slot.
  struct Node : Timer {
    Wait wait = Wait::none;
    std::uint32_t sequence = 0;  ///< When it began to wait.
    std::uint32_t previous = no_slot;
    std::uint32_t next = no_slot;
    std::uint32_t next_in_bucket = no_slot;  ///< Only for a tail in `tails_`.
  };

  [[nodiscard]] std::uint32_t slot_of(WebId id) const {
    return recent_ != no_slot && nodes_[recent_].id == id ? recent_ : look_up(id);
  }
  void index(std::uint32_t slot);
  [[nodiscard, gnu::noinline]] std::uint32_t look_up(WebId id) const;
  [[nodiscard]] std::uint32_t first_in_race() { return heads_.first(timeline_, browser_rule::timer_order).slot; }
  [[nodiscard]] std::uint32_t& bucket_of(Duration delay);
  /// The link that leads to the tail of the list for that timer's delay. It is `no_slot` if there is no such list.
  [[nodiscard]] std::uint32_t& link_to_tail(const Timer& timer);
  [[gnu::noinline]] void add_buckets();
  void append(std::uint32_t slot);
  void leave_race(std::uint32_t slot);
  [[gnu::noinline]] void withdraw_promoted(std::uint32_t slot);
  void end_wait(std::uint32_t slot);

  Timeline& timeline_;
  Slots<Node> nodes_;
  std::array<IdTable, 2> slots_;    ///< Of the program's timers, and of the browser's own tasks.
  std::uint32_t newest_ = no_slot;  ///< It is left out of `slots_` until the next is added, which spares a chain that.
  std::uint32_t recent_ = no_slot;  ///< The slot last added or given by `first`, which is the one usually asked for.
  Agenda heads_;                    ///< The first timer of each list, at its rank.
  /// The last timer of each delay's list, in buckets whose number is a power of two.
  std::vector<std::uint32_t> tails_ = {no_slot};
  std::uint32_t unlisted_ = no_slot;  ///< A lone timer, which is left out of `tails_` until another waits in turn.
  std::list<std::uint32_t> promoted_;
  std::vector<std::uint32_t> near_heads_;
  std::vector<const Timer*> unblocked_;
  std::size_t with_leeway_ = 0;
  std::uint32_t sequence_ = 0;
};

}  // namespace tickwise::browser
