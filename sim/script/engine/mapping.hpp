#pragma once

#include <cstddef>
#include <cstdint>

namespace tickwise {

/// A range of addresses that takes memory only where it is used. Where pages can be protected, touching the one below
/// it faults. Each folder of ../platform implements it.
class Mapping {
 public:
  /// Takes `size` bytes or, where addresses are rationed, fewer, down to `least`. It starts at `wish` if that is free.
  Mapping(std::uint64_t size, std::size_t least, std::uint64_t wish = 0);
  explicit Mapping(std::size_t size) : Mapping(size, size) {}
  ~Mapping();
  Mapping(const Mapping&) = delete;
  Mapping& operator=(const Mapping&) = delete;

  [[nodiscard]] std::byte* data() const { return data_; }
  [[nodiscard]] std::size_t size() const { return size_; }

  /// A multiple of the page size of every system.
  static constexpr std::size_t page_multiple = std::size_t{64} << 10U;
  static constexpr std::size_t whole_pages(std::size_t bytes) {
    return (bytes + page_multiple - 1) / page_multiple * page_multiple;
  }

  /// Takes the memory between two offsets at once.
  void prefault(std::size_t start, std::size_t end);

  /// Asks for huge pages from `offset` on, which makes a large heap far quicker to fill.
  void prefer_huge_pages(std::size_t offset);

  /// Returns the whole pages of a part to the system. Their contents are lost.
  static void give_back(void* start, std::size_t bytes);

 private:
  std::byte* data_ = nullptr;
  std::size_t size_;
};

}  // namespace tickwise
