#pragma once

// The running program's own memory and file. Each folder of ../platform implements it.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace tickwise {

/// All of its code and static data.
[[nodiscard]] std::span<const std::byte> own_program();

/// A section of the program's file that is not loaded with it. It is empty if there is no such section.
class OwnSection {
 public:
  explicit OwnSection(std::string_view name);
  ~OwnSection();
  OwnSection(const OwnSection&) = delete;
  OwnSection& operator=(const OwnSection&) = delete;

  /// Both are false unless the section has that many bytes from `offset` on.
  [[nodiscard]] bool read(std::uint64_t offset, std::span<std::byte> target) const;
  /// Puts a private copy in the place of whole pages.
  [[nodiscard]] bool map(std::uint64_t offset, std::span<std::byte> target) const;

 private:
  int file_ = -1;
  std::uint64_t start_ = 0;
  std::uint64_t size_ = 0;
};

}  // namespace tickwise
