#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "sim/core/agenda.hpp"
#include "sim/node/node_process.hpp"
#include "sim/node/timer_lists.hpp"

namespace tickwise {

/// Names a timer. Once that has fired for good or been cleared, calls with its id do nothing.
struct TimerId {
  std::uint32_t slot = no_slot;
  JobId birth = 0;
};

/// What Node makes of a delay: anything outside 1 to 2^31 - 1, NaN included, becomes 1.
[[nodiscard]] constexpr double coerce_delay(double milliseconds) {
  return milliseconds >= 1 && milliseconds <= 2'147'483'647 ? milliseconds : 1;
}

/// Timeouts and intervals: what all versions share. The timers phase itself is in ListTimers and LegacyTimers.
class NodeTimers {
 public:
  NodeTimers(const NodeContext& context, NodeProcess& process) : context_(context), process_(process) {}
  virtual ~NodeTimers() = default;

  // For the program. A delay is in milliseconds, as the program gave it.

  TimerId set_timeout(Callback callback, double delay) { return set(callback, delay, false, "setTimeout"); }
  TimerId set_interval(Callback callback, double delay) { return set(callback, delay, true, "setInterval"); }
  /// For a timeline that approximates: a timeout whose delay may be any whole one in a range. It cannot be refreshed.
  [[nodiscard]] virtual bool takes_ranges() const { return false; }
  virtual TimerId set_timeout_within(Callback callback, double least, double /*most*/) {
    return set_timeout(callback, least);
  }
  /// Sets a timeout that has fired once more.
  TimerId revive(Callback callback, double delay);
  void clear(TimerId id);
  virtual void set_ref(TimerId id, bool ref);
  /// Restarts a timer. False if it is gone: one that has fired needs `revive`.
  [[nodiscard]] bool refresh(TimerId id);
  /// Whether the timer is waiting, or running and not cleared.
  [[nodiscard]] bool active(TimerId id) const {
    return id.slot < store_.timers.extent() && id.birth != 0 && store_.timers[id.slot].birth == id.birth;
  }
  [[nodiscard]] bool is_running(TimerId id) const { return active(id) && id.slot == running_; }
  /// The timer whose callback is being called.
  [[nodiscard]] TimerId running() const { return {running_, store_.timers[running_].birth}; }
  /// Adds which timer `id` names, in a form that does not depend on the path to this state.
  void fingerprint(Fingerprint& print, TimerId id) const;

  // For the loop.

  /// The timers phase, for which the loop has read the clock.
  virtual void run_due(Instant now) = 0;
  /// When a sleeping loop must wake for a timer, ref'd or not.
  [[nodiscard]] std::optional<Contender> next_wake();
  [[nodiscard]] bool keeps_alive() const { return referenced_ != 0; }
  [[nodiscard]] std::size_t referenced() const { return referenced_; }
  [[nodiscard]] std::size_t size() const { return store_.timers.size(); }

  void reset();
  void fingerprint(Fingerprint& print) const;

 protected:
  using Timer = TimerLists::Timer;

  virtual TimerId set(Callback callback, double delay, bool repeats, std::string_view api) = 0;
  /// Puts a timer that is in no list at the end of its own, with a new job.
  virtual void insert(std::uint32_t slot, Instant start, std::string_view api) = 0;
  /// A timer is being cleared, and has left `list` (`no_slot` if it was running).
  virtual void on_clear(const Timer& timer, std::uint32_t list) = 0;

  /// The two halves of `set`, between which a version inserts the timer. `delay` is the one that it is filed by.
  std::uint32_t make_timer(Callback callback, Duration delay, bool repeats);
  TimerId name_timer(std::uint32_t slot) { return {slot, store_.timers[slot].birth = store_.timers[slot].job.id}; }
  /// Reads the clock, which libuv then keeps as the loop's time.
  Instant read_clock() { return last_read_.emplace(context_.timeline().read()); }
  void queue_job(std::uint32_t slot, Instant due, std::string_view api);
  /// Makes a list, which is next looked at when `expiry` comes.
  std::uint32_t add_list(Duration delay, Instant expiry, JobId job);
  /// Deletes an empty list. The one being visited stays readable until `end_visit`.
  void delete_list(std::uint32_t list);
  /// Gives the visited list its next place on the agenda.
  void end_visit(Contender expiry) { agenda_.set(std::exchange(visited_, no_slot), expiry.at, expiry.job); }
  /// Deletes the visited list, which is empty.
  void end_last_visit() { delete_list(std::exchange(visited_, no_slot)); }

  /// Unlinks a timer and makes it the running one.
  void begin_timer(std::uint32_t slot);
  Completion call_timer(const Rule& rule);
  /// Whether the running timer is an interval that has not been cleared.
  [[nodiscard]] bool running_timer_repeats() const;
  /// Lets go of the running timer, which is gone unless it is in a list again.
  void end_timer();

  NodeContext context_;
  NodeProcess& process_;
  TimerLists store_;
  Agenda agenda_;
  /// The lists whose delay is open, each with the most that it may be. Their own is the least, and their timers have
  /// none.
  std::map<std::uint32_t, Duration> open_lists_;
  std::optional<Instant> pass_time_;  ///< During a timers phase: the time that due timers are judged by.
  std::optional<Instant> last_read_;  ///< The latest clock read. It matters only during a timers phase.
  /// Since Node 11, a pass that read the clock arms the handle for no earlier than a millisecond after that read.
  std::optional<Instant> not_before_;
  std::uint32_t visited_ = no_slot;
  std::uint32_t running_ = no_slot;

 private:
  void retire(std::uint32_t slot);
  void fingerprint_list(Fingerprint& print, std::uint32_t list) const;

  std::size_t referenced_ = 0;
};

}  // namespace tickwise
