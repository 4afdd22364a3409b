#pragma once

#include <csignal>
#include <ctime>
#include <functional>

namespace tickwise {

/// Calls a function from a signal handler, for each second that the thread which made it spends computing.
class Watchdog {
 public:
  explicit Watchdog(std::function<void()> bark);
  ~Watchdog();
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;

 private:
  std::function<void()> bark_;
  timer_t timer_{};
};

}  // namespace tickwise
