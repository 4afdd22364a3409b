#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "oracle/system/descriptor.hpp"

namespace tickwise {

struct Launch {
  std::vector<std::string> command;  ///< It starts with an absolute path.
  std::filesystem::path folder;
  std::vector<std::string> environment;  ///< "NAME=VALUE" sets a variable, and "NAME" removes it.
  /// The child's descriptors, from 0. Null stands for /dev/null, as does a missing one of the first three.
  std::vector<const Descriptor*> descriptors;
};

/// Changes to the environment that make a browser keep all its files in `home`.
[[nodiscard]] std::vector<std::string> private_environment(const std::filesystem::path& home);

/// The program at a path, or else the one of that name on PATH.
[[nodiscard]] std::optional<std::filesystem::path> find_program(const std::string& name);

/// Kills and waits for every child of this process. On Linux those include the orphans of a `ChildProcess`, even ones
/// that left its group.
void kill_all_children();

/// A program in a process group of its own, all of which is killed when this is destroyed.
class ChildProcess {
 public:
  explicit ChildProcess(const Launch& launch);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// The exit code as a shell gives it, once the program has ended.
  [[nodiscard]] std::optional<int> exit_code() const;

 private:
  pid_t id_;
};

struct Captured {
  std::string output;
  int exit_code = 0;
  bool stopped = false;
};

/// Runs a program to its end, with its standard output on a pipe. Throws an InputError past `max_bytes` of it.
/// It is stopped early if `enough` holds for its output so far.
[[nodiscard]] Captured capture(Launch launch, const Deadline& deadline, std::size_t max_bytes,
                               const std::function<bool(const std::string&)>& enough = {});

}  // namespace tickwise
