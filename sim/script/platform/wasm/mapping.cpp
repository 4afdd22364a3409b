// Linear memory has no pages to advise on or to give back, but a host commits only those that are touched.
// Emscripten's mmap would touch them all.

#include "sim/script/engine/mapping.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

#include "sim/core/limits.hpp"

namespace tickwise {

Mapping::Mapping(std::uint64_t size, std::size_t least, std::uint64_t /*wish*/) {
  // Of the 4 GiB that there are, most is left for other simulations and for the search.
  constexpr std::uint64_t ration = 1024 * mebibyte;
  for (size_ = std::min(size, ration);; size_ /= 2) {
    data_ = static_cast<std::byte*>(std::malloc(size_));
    if (data_ != nullptr) return;
    if (size_ / 2 < least) throw std::bad_alloc();
  }
}

Mapping::~Mapping() { std::free(data_); }

void Mapping::prefault(std::size_t /*start*/, std::size_t /*end*/) {}

void Mapping::prefer_huge_pages(std::size_t /*offset*/) {}

void Mapping::give_back(void* /*start*/, std::size_t /*bytes*/) {}

}  // namespace tickwise
