#include "sim/script/engine/arena.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <new>
#include <utility>

namespace tickwise {
namespace {

// Blocks grow in steps of 8 bytes up to 256, and from there in four steps for each doubling.
constexpr std::size_t small_step = 8;
constexpr unsigned small_bits = 8;
constexpr std::uint32_t small_classes = (1U << small_bits) / small_step;
constexpr std::uint32_t class_count = small_classes + 4 * 56;

/// Freed blocks are not joined, so the range must be wider than the limit on live ones.
constexpr std::size_t range_per_live_byte = 8;
constexpr std::size_t least_range = std::size_t{8} << 20U;
constexpr std::size_t bytes_of_new_runtime = std::size_t{192} << 10U;
constexpr std::size_t huge_pages_from = std::size_t{2} << 20U;
constexpr std::size_t least_to_give_back = std::size_t{16} << 20U;

constexpr std::uint32_t class_of(std::size_t size) {
  const std::size_t last = size - 1;
  if (last < (1U << small_bits)) return static_cast<std::uint32_t>(last / small_step);
  const auto doubling = static_cast<unsigned>(std::bit_width(last)) - 1;
  return small_classes + 4 * (doubling - small_bits) + static_cast<std::uint32_t>((last >> (doubling - 2)) & 3U);
}

constexpr std::size_t size_of_class(std::uint32_t size_class) {
  if (size_class < small_classes) return (size_class + 1) * small_step;
  const std::uint32_t step = size_class - small_classes;
  return std::size_t{5 + step % 4} << (small_bits - 2 + step / 4);
}

}  // namespace

/// It lies at the start of the arena, so that a snapshot has it.
struct Arena::State {
  std::size_t used = sizeof(State);
  std::array<void*, class_count> free_lists{};
};

Arena::Arena(std::size_t limit, Exhausted exhausted)
    : limit_(limit), exhausted_(std::move(exhausted)), memory_(limit * range_per_live_byte, least_range) {
  memory_.prefault(bytes_of_new_runtime);
}

JSRuntime* Arena::new_runtime() {
  static constexpr JSMallocFunctions functions{allocate, free, reallocate, size_of};
  new (memory_.data()) State;
  stamp_ = 0;
  return JS_NewRuntime2(&functions, this);
}

void Arena::save() { snapshot_.assign(memory_.data(), memory_.data() + state().used); }

void Arena::restore() {
  std::memcpy(memory_.data(), snapshot_.data(), snapshot_.size());
  stamp_ = 0;
}

std::size_t Arena::size_of(const void* block) {
  return block == nullptr ? 0 : size_of_class(header_of(block).size_class);
}

bool Arena::contains(const void* address) const {
  return reinterpret_cast<std::uintptr_t>(address) - reinterpret_cast<std::uintptr_t>(memory_.data()) < state().used;
}

void* Arena::extend(std::size_t bytes) {
  std::size_t& used = state().used;
  if (bytes + sizeof(Header) > memory_.size() - used) exhausted_(memory_.size() < limit_ * range_per_live_byte);
  void* block = memory_.data() + used + sizeof(Header);
  if (used < huge_pages_from && used + bytes + sizeof(Header) >= huge_pages_from)
    memory_.prefer_huge_pages(huge_pages_from);
  used += bytes + sizeof(Header);
  return block;
}

void* Arena::allocate(JSMallocState* totals, std::size_t size) {
  Arena& arena = *static_cast<Arena*>(totals->opaque);
  if (arena.before_allocation_) arena.before_allocation_();
  if (size > arena.limit_ || totals->malloc_size + size > arena.limit_) arena.exhausted_(false);
  const std::uint32_t size_class = class_of(std::max(size, small_step));
  const std::size_t bytes = size_of_class(size_class);
  void*& free_list = arena.state().free_lists[size_class];
  void* block = free_list;
  if (block == nullptr) {
    block = arena.extend(bytes);
  } else {
    std::memcpy(static_cast<void*>(&free_list), block, sizeof(void*));
  }
  static_cast<Header*>(block)[-1] = {size_class, arena.stamp_};
  totals->malloc_size += bytes + sizeof(Header);  // This is what starts the cycle collector.
  return arena.newest_ = block;
}

void Arena::free(JSMallocState* totals, void* block) {
  if (block == nullptr) return;
  Arena& arena = *static_cast<Arena*>(totals->opaque);
  const std::uint32_t size_class = header_of(block).size_class;
  const std::size_t bytes = size_of_class(size_class);
  if (bytes >= least_to_give_back) Mapping::give_back(block, bytes);
  void*& free_list = arena.state().free_lists[size_class];
  std::memcpy(block, static_cast<void*>(&free_list), sizeof(void*));
  free_list = block;
  totals->malloc_size -= bytes + sizeof(Header);
  if (arena.after_free_) arena.after_free_();
}

void* Arena::reallocate(JSMallocState* totals, void* block, std::size_t size) {
  const std::size_t old_size = size_of(block);
  if (size <= old_size && size > old_size / 2) return block;
  void* moved = size == 0 ? nullptr : allocate(totals, size);
  if (moved != nullptr && block != nullptr) std::memcpy(moved, block, std::min(size, old_size));
  free(totals, block);
  return moved;
}

}  // namespace tickwise
