#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <vector>

// What /proc tells of threads and processes.

namespace tickwise::preload {

enum class TaskState : char { running, sleeping, ended };

/// A thread that waits for a disk or for a processor is running. So is a process whose threads are still ending.
[[nodiscard]] TaskState state_of(pid_t thread);

[[nodiscard]] std::vector<pid_t> threads_of(pid_t process);
[[nodiscard]] std::vector<pid_t> children_of(pid_t process, pid_t thread);
/// Its command's name, without any character that JSON would have to escape.
[[nodiscard]] std::string name_of(pid_t process);
/// Whether it runs the same program as this process.
[[nodiscard]] bool runs_this_program(pid_t process);
[[nodiscard]] bool is_this_program(const char* path);

using TaskFilter = std::function<bool(pid_t)>;

/// Whether a thread that `counts` is running, in `process` or in descendants that it `enters`.
[[nodiscard]] bool has_running_thread(pid_t process, const TaskFilter& counts, const TaskFilter& enters);

}  // namespace tickwise::preload
