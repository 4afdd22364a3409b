#include "sim/script/engine/own_program.hpp"

#include <fcntl.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <string>
#include <vector>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker defines them.
extern "C" const ElfW(Ehdr) __ehdr_start;
extern "C" const std::byte _end;
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace tickwise {
namespace {

bool read_at(int file, std::uint64_t offset, std::span<std::byte> target) {
  return pread(file, target.data(), target.size(), static_cast<off_t>(offset)) == static_cast<ssize_t>(target.size());
}

}  // namespace

std::span<const std::byte> own_program() { return {reinterpret_cast<const std::byte*>(&__ehdr_start), &_end}; }

OwnSection::OwnSection(std::string_view name) : file_(open("/proc/self/exe", O_RDONLY | O_CLOEXEC)) {
  ElfW(Ehdr) header{};
  if (!read_at(file_, 0, std::as_writable_bytes(std::span{&header, 1}))) return;
  std::vector<ElfW(Shdr)> sections(header.e_shnum);
  if (header.e_shstrndx >= sections.size()) return;
  if (!read_at(file_, header.e_shoff, std::as_writable_bytes(std::span{sections}))) return;
  std::string names(sections[header.e_shstrndx].sh_size, 0);
  if (!read_at(file_, sections[header.e_shstrndx].sh_offset, std::as_writable_bytes(std::span{names}))) return;
  for (const ElfW(Shdr) & section : sections) {
    if (section.sh_name >= names.size() || &names[section.sh_name] != name) continue;
    start_ = section.sh_offset;
    size_ = section.sh_size;
  }
}

OwnSection::~OwnSection() {
  if (file_ >= 0) close(file_);
}

bool OwnSection::read(std::uint64_t offset, std::span<std::byte> target) const {
  return offset + target.size() <= size_ && read_at(file_, start_ + offset, target);
}

bool OwnSection::map(std::uint64_t offset, std::span<std::byte> target) const {
  return offset + target.size() <= size_ &&
         mmap(target.data(), target.size(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_FIXED, file_,
              static_cast<off_t>(start_ + offset)) != MAP_FAILED;
}

}  // namespace tickwise
