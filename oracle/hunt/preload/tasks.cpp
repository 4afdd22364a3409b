#include "oracle/hunt/preload/tasks.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "oracle/hunt/preload/real.hpp"

namespace tickwise::preload {
namespace {

std::string folder_of(pid_t process) { return "/proc/" + std::to_string(process); }

std::string read_task_file(pid_t process, pid_t thread, const char* name) {
  const std::string path = folder_of(process) + "/task/" + std::to_string(thread) + '/' + name;
  const int file = REAL(open)(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return {};
  std::array<char, 4096> text;
  const ssize_t size = ::read(file, text.data(), text.size());
  ::close(file);
  return {text.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

}  // namespace

TaskState state_of(pid_t thread) {
  const std::string status = read_task_file(thread, thread, "stat");
  const std::size_t name_end = status.rfind(')');
  if (name_end == std::string::npos) return TaskState::ended;
  switch (status[name_end + 2]) {
    case 'R':
    case 'D':
    case 'X': return TaskState::running;
    case 'Z': return threads_of(thread).size() > 1 ? TaskState::running : TaskState::ended;
    default: return TaskState::sleeping;
  }
}

std::vector<pid_t> threads_of(pid_t process) {
  std::vector<pid_t> threads;
  DIR* folder = ::opendir((folder_of(process) + "/task").c_str());
  if (folder == nullptr) return threads;
  while (const dirent* entry = ::readdir(folder)) {
    if (const pid_t thread = std::atoi(entry->d_name)) threads.push_back(thread);
  }
  ::closedir(folder);
  return threads;
}

std::vector<pid_t> children_of(pid_t process, pid_t thread) {
  std::string list = read_task_file(process, thread, "children");
  std::vector<pid_t> children;
  for (char* rest = list.data(); const long child = std::strtol(rest, &rest, 10);)
    children.push_back(static_cast<pid_t>(child));
  return children;
}

std::string name_of(pid_t process) {
  std::string name = read_task_file(process, process, "comm");
  std::erase_if(name, [](char letter) { return letter < ' ' || letter > '~' || letter == '"' || letter == '\\'; });
  return name;
}

bool runs_this_program(pid_t process) { return is_this_program((folder_of(process) + "/exe").c_str()); }

bool is_this_program(const char* path) {
  struct stat own {};
  struct stat other {};
  return ::stat("/proc/self/exe", &own) == 0 && ::stat(path, &other) == 0 && own.st_dev == other.st_dev &&
         own.st_ino == other.st_ino;
}

bool has_running_thread(pid_t process, const TaskFilter& counts, const TaskFilter& enters) {
  return std::ranges::any_of(threads_of(process), [&](pid_t thread) {
    if (counts(thread) && state_of(thread) == TaskState::running) return true;
    return std::ranges::any_of(children_of(process, thread),
                               [&](pid_t child) { return enters(child) && has_running_thread(child, counts, enters); });
  });
}

}  // namespace tickwise::preload
