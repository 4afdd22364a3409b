#include "oracle/system/child_process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <thread>

#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

/// How often a wait looks at its deadline.
constexpr auto waiting_slice = 20ms;

[[noreturn]] void fail_call(const char* call) { throw std::system_error(errno, std::generic_category(), call); }

std::vector<std::string> environment_with(const std::vector<std::string>& changes) {
  const auto name_of = [](std::string_view entry) { return entry.substr(0, entry.find('=')); };
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (std::ranges::find(changes, name_of(*entry), name_of) == changes.end()) entries.emplace_back(*entry);
  }
  std::ranges::copy_if(changes, std::back_inserter(entries),
                       [&](const std::string& change) { return name_of(change) != change; });
  return entries;
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

pid_t spawn(const Launch& launch) {
  constexpr int cannot_run = 127;
  std::vector<std::string> command = launch.command;
  std::vector<std::string> environment = environment_with(launch.environment);
  const std::vector<char*> arguments = pointers_to(command);
  const std::vector<char*> variables = pointers_to(environment);

  // Copies above the child's own numbers, so that placing one cannot overwrite another.
  const Descriptor null{::open("/dev/null", O_RDWR | O_CLOEXEC), "open"};
  const std::size_t count = std::max<std::size_t>(launch.descriptors.size(), 3);
  std::vector<Descriptor> copies;
  for (std::size_t number = 0; number < count; ++number) {
    const Descriptor* given = number < launch.descriptors.size() ? launch.descriptors[number] : nullptr;
    copies.emplace_back(::fcntl((given != nullptr ? *given : null).number(), F_DUPFD_CLOEXEC, static_cast<int>(count)),
                        "fcntl");
  }
#ifdef __linux__
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);  // The child's own children can then be waited for.
#endif
  const pid_t child = ::fork();
  if (child < 0) fail_call("fork");
  ::setpgid(child, 0);  // Both sides do this, since either may run first.
  if (child > 0) return child;
#ifdef __linux__
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  std::ignore = std::signal(SIGPIPE, SIG_DFL);
  for (std::size_t number = 0; number < count; ++number) ::dup2(copies[number].number(), static_cast<int>(number));
  if (launch.folder.empty() || ::chdir(launch.folder.c_str()) == 0)
    ::execve(arguments.front(), arguments.data(), variables.data());
  ::_exit(cannot_run);
}

/// Whether one of `events`, or the end of the stream, comes within `wait`.
bool shows(const Descriptor& descriptor, short events, std::chrono::milliseconds wait = waiting_slice) {
  pollfd watched{descriptor.number(), events, 0};
  return ::poll(&watched, 1, static_cast<int>(wait.count())) > 0;
}

}  // namespace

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

Descriptor::Descriptor(int number, const char* call) : number_(number) {
  if (number < 0) fail_call(call);
  ::fcntl(number, F_SETFD, FD_CLOEXEC);
}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
  std::swap(number_, other.number_);
  return *this;
}

Descriptor::~Descriptor() {
  if (number_ >= 0) ::close(number_);
}

std::pair<Descriptor, Descriptor> Descriptor::pipe() {
  std::array ends{-1, -1};
  if (::pipe(ends.data()) != 0) fail_call("pipe");
  return {Descriptor{ends[0], "pipe"}, Descriptor{ends[1], "pipe"}};
}

bool Descriptor::read_into(std::string& bytes, const Deadline& deadline) const {
  do {
    deadline.check();
  } while (!shows(*this, POLLIN));
  constexpr std::size_t chunk = 16384;
  std::array<char, chunk> buffer{};
  const ssize_t size = ::read(number_, buffer.data(), buffer.size());
  if (size > 0) bytes.append(buffer.data(), static_cast<std::size_t>(size));
  return size > 0 || (size < 0 && errno == EINTR);
}

void Descriptor::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t size = ::write(number_, bytes.data(), bytes.size());
    if (size < 0 && errno != EINTR) fail_call("writing to the runtime");
    bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
  }
}

TemporaryFolder::TemporaryFolder() {
  std::string name = std::filesystem::absolute(std::filesystem::temp_directory_path() / "tickwise-XXXXXX");
  if (::mkdtemp(name.data()) == nullptr) fail_call("making a temporary folder");
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::vector<std::string> private_environment(const std::filesystem::path& home) {
  return {"HOME=" + home.string(), "TMPDIR=" + home.string(), "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"};
}

ChildProcess::ChildProcess(const Launch& launch) : id_(spawn(launch)) {}

ChildProcess::~ChildProcess() {
  ::kill(-id_, SIGKILL);
  while (::waitpid(-id_, nullptr, 0) > 0 || errno == EINTR) {
  }
}

std::optional<int> ChildProcess::exit_code() const {
  constexpr int signalled = 128;
  siginfo_t status{};
  // The child stays a zombie, which keeps its id from going to another process before its group is killed.
  ::waitid(P_PID, static_cast<id_t>(id_), &status, WEXITED | WNOHANG | WNOWAIT);
  if (status.si_pid == 0) return std::nullopt;
  return status.si_code == CLD_EXITED ? status.si_status : signalled + status.si_status;
}

Captured capture(Launch launch, const Deadline& deadline, std::size_t max_bytes,
                 const std::function<bool(const std::string&)>& enough) {
  auto [reader, writer] = Descriptor::pipe();
  launch.descriptors = {nullptr, &writer};
  const ChildProcess child{launch};
  writer = {};
  Captured captured;
  // Something that the child started may hold the pipe open after the child has ended.
  for (bool open = true; open; deadline.check()) {
    const bool ended = child.exit_code().has_value();
    // To wake up for each line would take the processor from the child, in the midst of its races.
    const bool readable = shows(reader, POLLIN, 0ms) || shows(reader, 0);
    open = readable ? reader.read_into(captured.output, deadline) : !ended;
    captured.stopped = open && !ended && enough && enough(captured.output);
    if (captured.stopped) return captured;
    if (captured.output.size() > max_bytes) {
      throw InputError(fmt::format("{} printed more than the limit of {} bytes", launch.command.front(), max_bytes));
    }
  }
  while (!child.exit_code()) deadline.sleep(200us);
  captured.exit_code = *child.exit_code();
  return captured;
}

}  // namespace tickwise
