#include "oracle/system/child_process.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace tickwise {
namespace {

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

}  // namespace

std::vector<std::string> private_environment(const std::filesystem::path& home) {
  return {"HOME=" + home.string(), "TMPDIR=" + home.string(), "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"};
}

std::optional<std::filesystem::path> find_program(const std::string& name) {
  const auto is_executable = [](const std::filesystem::path& path) {
    std::error_code error;
    return std::filesystem::is_regular_file(path, error) && ::access(path.c_str(), X_OK) == 0;
  };
  if (name.find('/') != std::string::npos)
    return is_executable(name) ? std::optional{std::filesystem::absolute(name)} : std::nullopt;
  const char* search_path = std::getenv("PATH");  // NOLINT(concurrency-mt-unsafe): nothing changes the environment.
  std::istringstream folders{search_path == nullptr ? "" : search_path};
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (const auto path = std::filesystem::path{folder} / name; is_executable(path))
      return std::filesystem::absolute(path);
  }
  return std::nullopt;
}

void kill_all_children() {
  // Each one's own children pass to this process as it dies.
  for (bool found = true; std::exchange(found, false);) {
    std::error_code error;
    for (const auto& thread : std::filesystem::directory_iterator{"/proc/self/task", error}) {
      std::ifstream children{thread.path() / "children"};
      for (pid_t child = 0; children >> child;) {
        if (::kill(child, SIGKILL) != 0) continue;
        ::waitpid(child, nullptr, 0);
        found = true;
      }
    }
  }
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

}  // namespace tickwise
