#include "oracle/system/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <cerrno>
#include <system_error>

#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

Site site_of_file(const std::filesystem::path& path) {
  return Site{path == standard_input_path ? std::string{standard_input_name} : path.string()};
}

/// An open file, whose failures are InputErrors that name it.
class OpenFile {
 public:
  OpenFile(int descriptor, const std::filesystem::path& shown, std::string_view verb)
      : descriptor_(descriptor), shown_(shown), verb_(verb) {
    require(descriptor >= 0);
  }
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() { ::close(descriptor_); }

  [[nodiscard]] int descriptor() const { return descriptor_; }

  void require(bool succeeded) const {
    if (succeeded) return;
    const std::string reason = std::generic_category().message(errno);
    throw InputError(site_of_file(shown_), fmt::format("cannot {} this file: {}", verb_, reason));
  }

  /// Returns 0 only at the end.
  std::size_t read(char* buffer, std::size_t size) const {
    while (true) {
      const ssize_t count = ::read(descriptor_, buffer, size);
      if (count >= 0) return static_cast<std::size_t>(count);
      require(errno == EINTR || errno == EAGAIN);
      pollfd readable{descriptor_, POLLIN, 0};
      ::poll(&readable, 1, -1);
    }
  }

  void write(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
      require(count >= 0 || errno == EINTR);
      if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
    }
  }

  /// Waits for other writers. False if one of them has meanwhile moved this file away from `path`.
  [[nodiscard]] bool lock_at(const std::filesystem::path& path) const {
    struct stat own {};
    struct stat named {};
    ::flock(descriptor_, LOCK_EX);
    require(::fstat(descriptor_, &own) == 0);
    return ::stat(path.c_str(), &named) == 0 && named.st_ino == own.st_ino;
  }

 private:
  int descriptor_;
  const std::filesystem::path& shown_;
  std::string_view verb_;
};

/// `bytes` start with a byte order mark. PowerShell saves redirected output so.
std::string from_utf16(std::string_view bytes) {
  const std::size_t high = bytes.front() == '\xFF' ? 1 : 0;
  const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(bytes[index]); };
  std::u16string units;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    units += static_cast<char16_t>(byte(at + high) << 8U | byte(at + 1 - high));
  }
  return boost::locale::conv::utf_to_utf<char>(units);
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
  constexpr std::size_t least_buffer = 4096;
  const OpenFile file{path == standard_input_path ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC),
                      path, "read"};
  struct stat status {};
  file.require(::fstat(file.descriptor(), &status) == 0);
  const auto stated_size = static_cast<std::size_t>(status.st_size);

  std::string bytes;
  std::size_t size = 0;
  while (std::max(size, stated_size) <= max_bytes) {
    if (size == bytes.size()) bytes.resize(std::min(std::max({stated_size, 2 * size, least_buffer}), max_bytes) + 1);
    const std::size_t count = file.read(&bytes[size], bytes.size() - size);
    if (count == 0) {
      bytes.resize(size);
      return bytes;
    }
    size += count;
  }
  throw InputError(site_of_file(path),
                   fmt::format("this is over the limit of {} MiB of input; raise --max-input", max_bytes / mebibyte));
}

std::string read_text(const std::filesystem::path& path, std::size_t max_bytes) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  std::string text = read_file(path, max_bytes);
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) text = from_utf16(text);
  if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
  return text;
}

void refuse_link(const std::filesystem::path& path) {
  std::error_code no_link;
  const std::filesystem::path target = std::filesystem::read_symlink(path, no_link);
  if (no_link) return;
  throw InputError(site_of_file(path), fmt::format("this is a symbolic link to {}, which Tickwise will not write "
                                                   "through; remove the link to get a file of its own",
                                                   target.string()));
}

void write_file(const std::filesystem::path& path, std::string_view contents) {
  namespace fs = std::filesystem;
  constexpr int flags = O_WRONLY | O_CREAT | O_CLOEXEC;
  constexpr mode_t usual_mode = 0666;
  std::error_code ignored;
  const fs::file_status old = fs::status(path, ignored);
  if (fs::exists(old) && !fs::is_regular_file(old)) {  // A device or a pipe cannot be replaced.
    return OpenFile{::open(path.c_str(), flags, usual_mode), path, "write"}.write(contents);
  }

  // The draft is a dot-file, so that one left by a killed process is never taken for a test. The next write reuses it.
  const fs::path target = fs::exists(old) ? fs::canonical(path) : path;
  const fs::path draft = target.parent_path() / fmt::format(".{}.tmp", target.filename().string());
  while (true) {
    const OpenFile file{::open(draft.c_str(), flags | O_NOFOLLOW, usual_mode), path, "write"};
    if (!file.lock_at(draft)) continue;
    try {
      file.require(::ftruncate(file.descriptor(), 0) == 0);
      if (fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
      file.write(contents);
      // A network file system may tell of a full disk only when a descriptor is closed.
      return file.require(::close(::dup(file.descriptor())) == 0 && ::rename(draft.c_str(), target.c_str()) == 0);
    } catch (const InputError&) {
      fs::remove(draft, ignored);
      throw;
    }
  }
}

}  // namespace tickwise
