#pragma once

#include <cstdint>
#include <map>
#include <utility>

#include "sim/browser/task_queues.hpp"
#include "sim/core/fifo.hpp"

namespace tickwise::browser {

/// `unhandledrejection` and `rejectionhandled`: HTML 8.1.4.7.
class Rejections {
 public:
  explicit Rejections(Page& page) : page_(page) {}

  void rejected(Callback promise);
  void handled(Callback promise);
  void after_checkpoint() {
    if (!fresh_.empty()) queue_report();
  }

  /// Reports the oldest `count` of the rejections that wait for it.
  void report(std::uint32_t count);
  void report_handled(Callback promise);

  void fingerprint(Fingerprint& print) const;

 private:
  enum class State : std::uint8_t { unreported, handled_in_time, reported };
  using Key = std::pair<std::uint32_t, std::uint32_t>;

  static Key key_of(Callback promise) { return {promise.code, promise.data}; }
  [[gnu::noinline]] void queue_report();
  /// Forgets the promise if it has been handled before its report.
  bool drop_if_handled(Callback promise);

  Page& page_;
  std::map<Key, State> states_;
  Fifo<Callback> fresh_;   ///< Rejected since the last checkpoint.
  Fifo<Callback> queued_;  ///< Left to tasks that are queued.
};

}  // namespace tickwise::browser
