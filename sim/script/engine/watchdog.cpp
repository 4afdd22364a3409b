#include "sim/script/engine/watchdog.hpp"

#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace tickwise {

// A clock of the thread's own time runs out only while the thread runs, so the signal disturbs no one who waits.
Watchdog::Watchdog(std::function<void()> bark) : bark_(std::move(bark)) {
  struct sigaction action {};
  action.sa_flags = SA_SIGINFO | SA_RESTART | SA_NODEFER;
  action.sa_sigaction = [](int /*signal*/, siginfo_t* info, void* /*context*/) {
    if (info->si_code == SI_TIMER) static_cast<Watchdog*>(info->si_value.sival_ptr)->bark_();
  };
  sigaction(SIGVTALRM, &action, nullptr);

  sigevent event{};
  event.sigev_notify = SIGEV_THREAD_ID;
  event.sigev_signo = SIGVTALRM;
  event.sigev_value.sival_ptr = this;
  event._sigev_un._tid = gettid();
  if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer_) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make the timer that limits a callback");
  }
  const itimerspec each_second{{1, 0}, {1, 0}};
  timer_settime(timer_, 0, &each_second, nullptr);
}

Watchdog::~Watchdog() { timer_delete(timer_); }

}  // namespace tickwise
