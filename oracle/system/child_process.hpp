#pragma once

#include <sys/types.h>

#include <atomic>
#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tickwise {

/// A real runtime took too long, or the user interrupted the wait for it.
class OutOfTime : public std::runtime_error {
 public:
  OutOfTime() : std::runtime_error("the runtime did not answer in time") {}
};

/// When to stop waiting for a real runtime.
class Deadline {
 public:
  /// `on_check` is called every few milliseconds of a wait, which it may end by throwing.
  Deadline(std::chrono::milliseconds limit, const std::atomic<bool>* interrupted, std::function<void()> on_check = {})
      : end_(std::chrono::steady_clock::now() + limit), interrupted_(interrupted), on_check_(std::move(on_check)) {}

  /// Throws OutOfTime if it has passed.
  void check() const;
  /// Sleeps, unless the deadline comes first.
  void sleep(std::chrono::microseconds span) const;

 private:
  std::chrono::steady_clock::time_point end_;
  const std::atomic<bool>* interrupted_;
  std::function<void()> on_check_;
};

/// An open file, pipe or socket.
class Descriptor {
 public:
  Descriptor() = default;
  /// Takes the result of the system call `call`, and throws if that failed.
  Descriptor(int number, const char* call);
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept;
  ~Descriptor();

  /// The end to read from, and the end to write to.
  [[nodiscard]] static std::pair<Descriptor, Descriptor> pipe();

  [[nodiscard]] int number() const { return number_; }
  /// Waits for bytes and appends them. False at the end of the stream.
  bool read_into(std::string& bytes, const Deadline& deadline) const;
  void write(std::string_view bytes) const;

 private:
  int number_ = -1;
};

/// An empty folder that is removed with all that it then holds.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

struct Launch {
  std::vector<std::string> command;  ///< It starts with an absolute path.
  std::filesystem::path folder;
  std::vector<std::string> environment;  ///< "NAME=VALUE" sets a variable, and "NAME" removes it.
  /// The child's descriptors, from 0. Null stands for /dev/null, as does a missing one of the first three.
  std::vector<const Descriptor*> descriptors;
};

/// Changes to the environment that make a browser keep all its files in `home`.
[[nodiscard]] std::vector<std::string> private_environment(const std::filesystem::path& home);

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
