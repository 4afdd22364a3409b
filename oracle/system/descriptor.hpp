#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "oracle/system/deadline.hpp"

namespace tickwise {

/// Throws a std::system_error for `errno`, which names the system call that failed.
[[noreturn]] void fail_call(const char* call);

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
  /// Whether one of poll's `events`, or the end of the stream, comes within `wait`.
  [[nodiscard]] bool shows(short events, std::chrono::milliseconds wait = waiting_slice) const;

  /// Waits for bytes and appends them. False at the end of the stream.
  bool read_into(std::string& bytes, const Deadline& deadline) const;
  void write(std::string_view bytes) const;

 private:
  int number_ = -1;
};

}  // namespace tickwise
