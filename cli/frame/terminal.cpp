#include "cli/frame/terminal.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "cli/frame/interrupts.hpp"
#include "reports/ci/log_guard.hpp"
#include "reports/text/phrases.hpp"

namespace tickwise {
namespace {

constexpr std::string_view erase_line = "\r\x1b[K";

// These describe the process's one terminal or log.
std::atomic<bool> progress_shown{false};
bool github_assumed = false;
std::array<LogGuard, 2> log_guards;

int descriptor_of(Stream stream) { return stream == Stream::out ? STDOUT_FILENO : STDERR_FILENO; }

void write_fully(std::string_view text, Stream stream) {
  while (!text.empty()) {
    const ssize_t written = ::write(descriptor_of(stream), text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {  // Node hands its children pipes that do not block.
      pollfd writable{descriptor_of(stream), POLLOUT, 0};
      ::poll(&writable, 1, -1);
    } else if (errno == EPIPE) {
      throw ClosedPipe{};
    } else if (errno != EINTR) {
      throw std::system_error(errno, std::generic_category(), "cannot write the output");
    }
  }
}

bool is_file(Stream stream) {
  struct stat status {};
  return ::fstat(descriptor_of(stream), &status) == 0 && S_ISREG(status.st_mode);
}

void erase_progress() {
  if (progress_shown.exchange(false)) write_fully(erase_line, Stream::error);
}

bool takes_escapes(Stream stream) { return is_terminal(stream) && environment_value("TERM") != "dumb"; }

}  // namespace

void print(std::string_view text, Stream stream) {
  erase_progress();
  if (!is_on_github() || is_file(stream)) return write_fully(text, stream);
  write_fully(log_guards.at(static_cast<std::size_t>(stream)).defuse(text), stream);
}

bool is_on_github() { return github_assumed || environment_value("GITHUB_ACTIONS") == "true"; }

void assume_github_log() { github_assumed = true; }

void print_workflow_commands(std::string_view lines, Stream stream) {
  erase_progress();
  write_fully(lines, stream);
}

void print_report(const TextOut::Writer& write, Stream stream) {
  release_interrupt();
  TextOut::pour(write, [stream](std::string_view piece) { print(piece, stream); });
}

std::string_view environment_value(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool is_terminal(Stream stream) { return ::isatty(descriptor_of(stream)) != 0; }

Style style_of(Stream stream) {
  Style style;
  style.color = takes_escapes(stream) && environment_value("NO_COLOR").empty();
  winsize size{};
  if (::ioctl(descriptor_of(stream), TIOCGWINSZ, &size) == 0 && size.ws_col != 0) style.width = size.ws_col;
  return style;
}

void show_progress(std::string_view line) {
  if (!takes_escapes(Stream::error)) return;
  write_fully(fmt::format("{}{}", erase_line, line), Stream::error);
  progress_shown = true;
}

void show_search_progress(const SearchProgress& progress) {
  show_progress(fmt::format("Searching: {} in {} (Ctrl-C shows them)", count_of(progress.orders, "order"),
                            count_of(progress.runs, "run")));
}

}  // namespace tickwise
