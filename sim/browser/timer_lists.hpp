#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <vector>

#include "sim/browser/browser_loop.hpp"
#include "sim/browser/id_table.hpp"
#include "sim/core/agenda.hpp"

namespace tickwise::browser {

/// How far Chromium lets a long timer, or a delayed task, give way to timers that are due later.
inline constexpr Duration timer_leeway = std::chrono::milliseconds{8};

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
  [[nodiscard]] bool any_waiting() const { return !agenda_.empty() || !promoted_.empty(); }

  /// The reference, like those below, lasts until the next `add`.
  Timer& add(const Timer& timer);
  /// Null if the timer is gone.
  [[nodiscard]] Timer* find(WebId id);
  [[nodiscard]] Instant due_of(WebId id) const { return nodes_[slots_.find(id)].timer.due; }
  void erase(WebId id);

  /// Makes a timer wait for its `due`. It is `in_turn` if that is no earlier than for the others of its delay.
  void start_waiting(WebId id, bool in_turn);
  void stop_waiting(WebId id) { end_wait(slots_.find(id)); }

  /// Puts the first timers, as far as they are due by `now`, ahead of any that begin to wait from here on.
  void promote_due(Instant now);
  /// Whether a timer that ranks before `limit` is not yet due.
  [[nodiscard]] bool any_pending_before(Instant limit, Instant now) const;
  [[nodiscard]] bool any_promoted() const { return !promoted_.empty(); }
  [[nodiscard]] bool any_with_leeway() const { return with_leeway_ != 0; }

  /// The waiting timer of the earliest rank.
  [[nodiscard]] const Timer& first();
  /// The waiting timers that none precedes which was set earlier with the same or a shorter delay.
  [[nodiscard]] std::vector<const Timer*> unblocked() const;

  void fingerprint(Fingerprint& print) const;

 private:
  struct List {
    std::uint32_t head = no_slot;
    std::uint32_t tail = no_slot;
  };
  /// By delay and leeway.
  using Lists = std::map<std::pair<Duration, bool>, List>;

  struct Node {
    Timer timer;                 ///< Its id is 0 in a free slot.
    std::uint64_t sequence = 0;  ///< When it began to wait, or 0 if it is not waiting.
    std::uint32_t previous = no_slot;
    std::uint32_t next = no_slot;
    bool listed = false;
    bool promoted = false;
  };

  void enter_race(std::uint32_t slot) { agenda_.set(slot, nodes_[slot].timer.rank(), nodes_[slot].timer.job.id); }
  [[nodiscard]] std::vector<const Node*> in_sequence() const;
  void end_wait(std::uint32_t slot);
  void leave_race(std::uint32_t slot);
  void unlink(const Node& node);

  Timeline& timeline_;
  Slots<Node> nodes_;
  IdTable slots_;
  Lists lists_;
  Agenda agenda_;
  std::list<std::uint32_t> promoted_;
  std::size_t with_leeway_ = 0;
  std::uint64_t sequence_ = 0;
};

}  // namespace tickwise::browser
