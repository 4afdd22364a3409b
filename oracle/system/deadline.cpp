#include "oracle/system/deadline.hpp"

#include <algorithm>
#include <thread>

namespace tickwise {

void Deadline::check() const {
  if ((interrupted_ != nullptr && *interrupted_) || std::chrono::steady_clock::now() >= end_) throw OutOfTime{};
  if (on_check_) on_check_();
}

void Deadline::sleep(std::chrono::microseconds span) const {
  const auto wake = std::chrono::steady_clock::now() + span;
  for (auto now = std::chrono::steady_clock::now(); now < wake; now = std::chrono::steady_clock::now()) {
    check();
    std::this_thread::sleep_until(std::min(wake, now + waiting_slice));
  }
}

}  // namespace tickwise
