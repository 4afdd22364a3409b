#include "oracle/hunt/preload/file_times.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#include <algorithm>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>

#include "oracle/hunt/preload/steps.hpp"
#include "oracle/hunt/preload/turns.hpp"

namespace tickwise::preload {
namespace {

/// A usual kernel's stamps are no finer than this.
constexpr Nanos stamp_resolution = 4ms;

/// Makes sure that the stamps of a change now can be told from those of earlier virtual times.
void mark_time(Clock& clock) {
  if (clock.at_real_speed) return;
  const Nanos wall = std::chrono::floor<std::chrono::milliseconds>(clock.wall());
  if (const std::size_t used = clock.marks_used; used != 0) {
    const FileTimeMark& last = clock.marks[used - 1];
    if (!last.runs_on && wall - last.wall < stamp_resolution) return;
    if (last.runs_on) clock.last_file_change = real_time(CLOCK_REALTIME);
  }
  while (real_time(CLOCK_REALTIME_COARSE) <= clock.last_file_change.load()) real_sleep(250us);
  clock.add_mark({real_time(CLOCK_REALTIME_COARSE), wall, false});
}

void begin_file_call() {
  Actor* actor = calling_actor();
  if (actor == nullptr) return;
  const Inside inside{*actor};
  step_to_file_call(*actor);
}

auto change_file(const auto& call) {
  if (file_clock == nullptr) return call();
  begin_file_call();
  mark_time(*file_clock);
  const auto result = call();
  file_clock->last_file_change = real_time(CLOCK_REALTIME);
  return result;
}

ssize_t write_to(int descriptor, const auto& call) {
  if (file_clock == nullptr) return call();
  struct stat status {};
  if (::fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) return change_file(call);
  if (Actor* actor = calling_actor()) {
    // A message must not arrive before the computation that it follows is over.
    const Inside inside{*actor};
    if (!is_alone(*actor)) check_computation(*actor);
    // A loop wakes itself through its eventfd, which has no type of file. V8 has it do so every 8 s of a sleep.
    if (descriptor != actor->last_woken_by || (status.st_mode & S_IFMT) != 0) actor->clock.stirred = true;
  }
  return call();
}

/// It goes by the file, since `copyFile` gives its copy the kernel's stamps of the original.
std::uint64_t choice_of(std::uint64_t inode, Nanos time) {
  return static_cast<std::uint64_t>(time.count()) ^ inode << 32U;
}

std::atomic<std::uint64_t>& slot_of(Clock& clock, std::uint64_t choice) {
  return clock.chosen_file_times[choice % clock.chosen_file_times.size()];
}

/// A time that the program gives a file is virtual already.
int choose_times(int folder, const char* path, int flags, const timespec* times, const auto& call) {
  struct stat status {};
  if (file_clock != nullptr && times != nullptr && ::fstatat(folder, path, &status, flags) == 0) {
    for (const timespec& time : {times[0], times[1]}) {
      const std::uint64_t choice = choice_of(status.st_ino, to_nanos(time.tv_sec, time.tv_nsec));
      slot_of(*file_clock, choice) = choice;
    }
  }
  return change_file(call);
}

void translate(Clock& clock, std::uint64_t inode, statx_timestamp& stamp) {
  if (stamp.tv_sec <= 0 || stamp.tv_sec > real_time(CLOCK_REALTIME) / 1s) return;
  const Nanos real = to_nanos(stamp.tv_sec, stamp.tv_nsec);
  const std::span marks{clock.marks.data(), clock.marks_used};
  const auto later = std::ranges::upper_bound(marks, real, {}, &FileTimeMark::real);
  const std::uint64_t choice = choice_of(inode, real);
  if (later == marks.begin() || slot_of(clock, choice) == choice) return;
  const FileTimeMark& mark = *std::prev(later);
  const Nanos since = mark.runs_on ? real - mark.real : 0ns;
  const timespec wall = to_timespec(std::chrono::floor<std::chrono::milliseconds>(mark.wall + since));
  stamp = {wall.tv_sec, static_cast<std::uint32_t>(wall.tv_nsec)};
}

}  // namespace

/// libuv calls `statx` by its number.
INTERPOSED long syscall(long number, ...) noexcept {
  std::array<long, 6> words{};
  va_list arguments;
  va_start(arguments, number);
  for (long& word : words) word = va_arg(arguments, long);
  va_end(arguments);
  if (number == SYS_statx && words[0] == AT_FDCWD) begin_file_call();
  const long result = REAL(syscall)(number, words[0], words[1], words[2], words[3], words[4], words[5]);
  if (number == SYS_statx && result == 0 && file_clock != nullptr) {
    auto& status = *reinterpret_cast<struct statx*>(words[4]);
    for (statx_timestamp* stamp : {&status.stx_atime, &status.stx_btime, &status.stx_ctime, &status.stx_mtime})
      translate(*file_clock, status.stx_ino, *stamp);
  }
  return result;
}

INTERPOSED int open64(const char* path, int flags, ...) {
  const bool creates = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
  va_list arguments;
  va_start(arguments, flags);
  const mode_t mode = creates ? va_arg(arguments, mode_t) : 0;
  va_end(arguments);
  const auto call = [&] { return REAL(open64)(path, flags, mode); };
  if (creates || (flags & O_TRUNC) != 0) return change_file(call);
  begin_file_call();
  return call();
}

INTERPOSED int access(const char* path, int mode) noexcept {
  begin_file_call();
  return REAL(access)(path, mode);
}

INTERPOSED ssize_t write(int file, const void* bytes, std::size_t size) {
  return write_to(file, [&] { return REAL(write)(file, bytes, size); });
}
INTERPOSED ssize_t writev(int file, const iovec* parts, int count) {
  return write_to(file, [&] { return REAL(writev)(file, parts, count); });
}
INTERPOSED ssize_t pwrite64(int file, const void* bytes, std::size_t size, off64_t offset) {
  return write_to(file, [&] { return REAL(pwrite64)(file, bytes, size, offset); });
}
INTERPOSED ssize_t pwritev64(int file, const iovec* parts, int count, off64_t offset) {
  return write_to(file, [&] { return REAL(pwritev64)(file, parts, count, offset); });
}
INTERPOSED int ftruncate64(int file, off64_t size) noexcept {
  return change_file([&] { return REAL(ftruncate64)(file, size); });
}
INTERPOSED int mkdir(const char* path, mode_t mode) noexcept {
  return change_file([&] { return REAL(mkdir)(path, mode); });
}
INTERPOSED char* mkdtemp(char* pattern) noexcept {
  return change_file([&] { return REAL(mkdtemp)(pattern); });
}
INTERPOSED int rmdir(const char* path) noexcept {
  return change_file([&] { return REAL(rmdir)(path); });
}
INTERPOSED int unlink(const char* path) noexcept {
  return change_file([&] { return REAL(unlink)(path); });
}
INTERPOSED int unlinkat(int folder, const char* path, int flags) noexcept {
  return change_file([&] { return REAL(unlinkat)(folder, path, flags); });
}
INTERPOSED int remove(const char* path) noexcept {
  return change_file([&] { return REAL(remove)(path); });
}
INTERPOSED int rename(const char* from, const char* to) noexcept {
  return change_file([&] { return REAL(rename)(from, to); });
}
INTERPOSED int link(const char* from, const char* to) noexcept {
  return change_file([&] { return REAL(link)(from, to); });
}
INTERPOSED int symlink(const char* from, const char* to) noexcept {
  return change_file([&] { return REAL(symlink)(from, to); });
}
INTERPOSED int chmod(const char* path, mode_t mode) noexcept {
  return change_file([&] { return REAL(chmod)(path, mode); });
}
INTERPOSED int fchmod(int file, mode_t mode) noexcept {
  return change_file([&] { return REAL(fchmod)(file, mode); });
}
INTERPOSED int utimensat(int folder, const char* path, const timespec times[2], int flags) noexcept {
  return choose_times(folder, path, flags, times, [&] { return REAL(utimensat)(folder, path, times, flags); });
}
INTERPOSED int futimens(int file, const timespec times[2]) noexcept {
  return choose_times(file, "", AT_EMPTY_PATH, times, [&] { return REAL(futimens)(file, times); });
}

// Some builds of libuv use these names, which mean the same on a 64-bit system.
INTERPOSED int open(const char*, int, ...) __attribute__((alias("open64")));
INTERPOSED ssize_t pwrite(int, const void*, std::size_t, off_t) __attribute__((alias("pwrite64")));
INTERPOSED ssize_t pwritev(int, const iovec*, int, off_t) __attribute__((alias("pwritev64")));
INTERPOSED int ftruncate(int, off_t) noexcept __attribute__((alias("ftruncate64")));

}  // namespace tickwise::preload
