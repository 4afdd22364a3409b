#include "oracle/system/descriptor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>
#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

namespace tickwise {

void fail_call(const char* call) { throw std::system_error(errno, std::generic_category(), call); }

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

bool Descriptor::shows(short events, std::chrono::milliseconds wait) const {
  pollfd watched{number_, events, 0};
  return ::poll(&watched, 1, static_cast<int>(wait.count())) > 0;
}

bool Descriptor::read_into(std::string& bytes, const Deadline& deadline) const {
  do {
    deadline.check();
  } while (!shows(POLLIN));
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

}  // namespace tickwise
