#include "cli/frame/interrupts.hpp"

#include <unistd.h>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <string_view>
#include <tuple>

#include "cli/frame/terminal.hpp"

namespace tickwise {
namespace {

using InterruptClock = std::chrono::steady_clock;

// A signal handler can reach nothing but a global.
std::atomic<bool> interrupt_seen{false};
std::atomic<InterruptClock::time_point> first_interrupt_at;
std::atomic<int> first_signal{SIGINT};

/// False if it is not the first.
bool note_first_interrupt(int signal) {
  if (interrupt_seen) return false;
  first_interrupt_at = InterruptClock::now();
  first_signal = signal;
  interrupt_seen = true;
  return true;
}

void note_interrupt(int signal) { note_first_interrupt(signal); }

/// Wrappers such as `timeout` and npm deliver one Ctrl-C twice, so only a later signal counts as a second one.
void note_interrupt_or_quit(int signal) {
  constexpr std::string_view notice = "\rStopping. Press Ctrl-C again to quit at once.\x1b[K\n";
  if (note_first_interrupt(signal)) {
    const int interrupted_errno = errno;
    if (is_terminal(Stream::error)) std::ignore = ::write(STDERR_FILENO, notice.data(), notice.size());
    errno = interrupted_errno;
  } else if (InterruptClock::now() - first_interrupt_at.load() > std::chrono::milliseconds{250}) {
    quit_by_interrupt();
  }
}

void handle_signal(int signal, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  ::sigaction(signal, &action, nullptr);
}

}  // namespace

const std::atomic<bool>* interrupt_flag() { return &interrupt_seen; }

const std::atomic<bool>* catch_interrupt() {
  handle_signal(SIGINT, note_interrupt_or_quit);
  return &interrupt_seen;
}

const std::atomic<bool>* catch_termination() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) handle_signal(signal, note_interrupt);
  return &interrupt_seen;
}

void release_interrupt() {
  struct sigaction action {};
  ::sigaction(SIGINT, nullptr, &action);
  if (action.sa_handler != SIG_IGN && !interrupt_seen) handle_signal(SIGINT, SIG_DFL);
}

void quit_by_interrupt() {
  std::signal(first_signal, SIG_DFL);
  std::raise(first_signal);
}

}  // namespace tickwise
