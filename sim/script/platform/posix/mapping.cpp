#include "sim/script/engine/mapping.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <memory>
#include <new>

namespace tickwise {
namespace {

void* map_addresses(std::size_t size, std::uint64_t wish = 0) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  void* hint = reinterpret_cast<void*>(wish == 0 ? 0 : wish - Mapping::page_multiple);
  return mmap(hint, Mapping::page_multiple + size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE,
              -1, 0);
}

}  // namespace

Mapping::Mapping(std::uint64_t size, std::size_t least, std::uint64_t wish)
    : size_(std::min<std::uint64_t>(size, PTRDIFF_MAX)) {
  void* start = map_addresses(size_, wish);
  if (start == MAP_FAILED) {
    while (start == MAP_FAILED && size_ / 2 >= least) start = map_addresses(size_ /= 2);
    // Most of the ration is left for other threads and for the heap.
    if (start != MAP_FAILED && size_ / 4 >= least) {
      munmap(start, page_multiple + size_);
      start = map_addresses(size_ /= 4);
    }
  }
  if (start == MAP_FAILED) throw std::bad_alloc();
  mprotect(start, page_multiple, PROT_NONE);
  data_ = static_cast<std::byte*>(start) + page_multiple;
}

Mapping::~Mapping() { munmap(data_ - page_multiple, page_multiple + size_); }

void Mapping::prefault(std::size_t start, std::size_t end) { madvise(data_ + start, end - start, MADV_POPULATE_WRITE); }

void Mapping::prefer_huge_pages(std::size_t offset) { madvise(data_ + offset, size_ - offset, MADV_HUGEPAGE); }

void Mapping::give_back(void* start, std::size_t bytes) {
  if (std::align(page_multiple, page_multiple, start, bytes) == nullptr) return;
  madvise(start, bytes - bytes % page_multiple, MADV_DONTNEED);
}

}  // namespace tickwise
