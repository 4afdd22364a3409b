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
/// The engine hashes addresses. With the same ones in every process, a search merges the same paths each time.
/// It is no round number, since HeapDigest would take a program's data near it for pointers.
constexpr std::uintptr_t usual_address = 0x2b7e'9d36'0000;
constexpr std::size_t least_range = std::size_t{8} << 20U;
constexpr std::size_t bytes_per_prefault = std::size_t{64} << 10U;
constexpr std::size_t huge_pages_from = std::size_t{2} << 20U;
constexpr std::size_t most_pristine_bytes = std::size_t{4} << 20U;
constexpr std::size_t least_to_give_back = std::size_t{16} << 20U;

constexpr bool is_small(std::size_t size) { return size - 1 < (1U << small_bits); }

constexpr std::uint32_t class_of(std::size_t size) {
  const std::size_t last = size - 1;
  if (is_small(size)) return static_cast<std::uint32_t>(last / small_step);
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
    : limit_(limit),
      exhausted_(std::move(exhausted)),
      memory_(limit * range_per_live_byte, least_range, usual_address) {}

JSRuntime* Arena::new_runtime() {
  static constexpr JSMallocFunctions functions{allocate, free, reallocate, size_of};
  new (memory_.data()) State;
  stamp_ = 0;
  pristine_ = false;
  return JS_NewRuntime2(&functions, this);
}

void Arena::save() {
  // The next snapshot is usually larger, and room that is never touched costs nothing.
  if (snapshot_.empty()) snapshot_.reserve(4 * words().size());
  snapshot_.assign(words().begin(), words().end());
}

void Arena::restore() {
  std::memcpy(memory_.data(), snapshot_.data(), saved_words().size_bytes());
  stamp_ = 0;
  pristine_ = false;
}

void Arena::keep_pristine() {
  state().free_lists = {};
  pristine_ = true;
}

std::span<const std::uint64_t> Arena::words() const {
  return {reinterpret_cast<const std::uint64_t*>(memory_.data()), state().used / sizeof(std::uint64_t)};
}

std::size_t Arena::own_words() { return sizeof(State) / sizeof(std::uint64_t); }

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
  used += bytes + sizeof(Header);
  if (used > prepared_) prepare_pages();
  return block;
}

void Arena::prepare_pages() {
  if (state().used < huge_pages_from) {
    const std::size_t end = (state().used / bytes_per_prefault + 1) * bytes_per_prefault;
    memory_.prefault(prepared_, end);
    prepared_ = end;
  } else {
    memory_.prefer_huge_pages(huge_pages_from);
    prepared_ = memory_.size();
  }
}

void* Arena::pop_free(std::uint32_t size_class) {
  void*& free_list = state().free_lists[size_class];
  void* block = free_list;
  if (block != nullptr) std::memcpy(static_cast<void*>(&free_list), block, sizeof(void*));
  return block;
}

void* Arena::hand_out(JSMallocState& totals, void* block, std::uint32_t size_class) {
  static_cast<Header*>(block)[-1] = {static_cast<std::uint16_t>(size_class), 0, false, stamp_};
  totals.malloc_size += size_of_class(size_class) + sizeof(Header);  // This is what starts the cycle collector.
  return newest_ = block;
}

// Nearly every block is a small one that was freed just before.
void* Arena::allocate(JSMallocState* totals, std::size_t size) {
  Arena& arena = *static_cast<Arena*>(totals->opaque);
  if (is_small(size) && !arena.before_allocation_) {
    if (void* block = arena.pop_free(class_of(size))) return arena.hand_out(*totals, block, class_of(size));
  }
  return arena.allocate_with_checks(*totals, size);
}

void* Arena::allocate_with_checks(JSMallocState& totals, std::size_t size) {
  if (before_allocation_) before_allocation_();
  if (size > limit_ || totals.malloc_size + size > limit_) exhausted_(false);
  const std::uint32_t size_class = class_of(std::max(size, small_step));
  const std::size_t bytes = size_of_class(size_class);
  void* block = pop_free(size_class);
  if (block == nullptr) block = extend(bytes);
  pristine_ = pristine_ && state().used - saved_words().size_bytes() <= most_pristine_bytes;
  if (pristine_) std::memset(block, 0, bytes);
  byte_count_ = &totals.malloc_size;
  return hand_out(totals, block, size_class);
}

void Arena::take_back(JSMallocState& totals, void* block) {
  const std::uint32_t size_class = header_of(block).size_class;
  totals.malloc_size -= size_of_class(size_class) + sizeof(Header);
  void*& free_list = state().free_lists[size_class];
  std::memcpy(block, static_cast<void*>(&free_list), sizeof(void*));
  free_list = block;
}

void Arena::free(JSMallocState* totals, void* block) {
  if (block == nullptr) return;
  Arena& arena = *static_cast<Arena*>(totals->opaque);
  if (header_of(block).size_class < small_classes && !arena.after_free_ && !arena.pristine_)
    return arena.take_back(*totals, block);
  arena.free_with_checks(*totals, block);
}

void Arena::free_with_checks(JSMallocState& totals, void* block) {
  if (pristine_) {
    totals.malloc_size -= size_of(block) + sizeof(Header);
    static_cast<Header*>(block)[-1].freed = true;
    if (block < words().data() + snapshot_.size()) std::memset(block, 0, size_of(block));
  } else {
    if (size_of(block) >= least_to_give_back) Mapping::give_back(block, size_of(block));
    take_back(totals, block);
  }
  if (after_free_) after_free_();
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
