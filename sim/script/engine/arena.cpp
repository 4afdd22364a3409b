#include "sim/script/engine/arena.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <new>
#include <utility>

#include "sim/script/quickjs/api.h"

namespace tickwise {
namespace {

// Blocks grow in steps of 8 bytes up to 256, and from there in four steps for each doubling.
constexpr std::size_t small_step = 8;
constexpr unsigned small_bits = 8;
constexpr std::uint32_t small_classes = (1U << small_bits) / small_step;
constexpr std::uint32_t class_count = small_classes + 4 * 56;

/// Freed blocks are not joined, so the range must be wider than the limit on live ones.
constexpr std::uint64_t range_per_live_byte = 8;
constexpr std::size_t least_range = std::size_t{8} << 20U;
constexpr std::size_t bytes_per_prefault = std::size_t{64} << 10U;
constexpr std::size_t huge_pages_from = std::size_t{2} << 20U;
constexpr std::size_t least_to_give_back = std::size_t{16} << 20U;

/// Far from where Linux puts anything by itself.
constexpr std::uint64_t usual_address = std::uint64_t{1} << 45U;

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

/// It lies before each block.
struct alignas(std::uint64_t) Header {
  std::uint32_t size_class;
};

std::uint32_t class_of_block(const void* block) { return static_cast<const Header*>(block)[-1].size_class; }

std::size_t size_of_block(const void* block) { return block == nullptr ? 0 : size_of_class(class_of_block(block)); }

}  // namespace

/// It lies at the start of the arena, so that a snapshot has it.
struct alignas(std::uint64_t) Arena::State {
  std::size_t used = sizeof(State);
  std::size_t live = 0;
  void* root = nullptr;
  std::array<void*, class_count> free_lists{};
};

Arena::Arena(std::size_t limit, Exhausted exhausted)
    : limit_(limit),
      exhausted_(std::move(exhausted)),
      memory_(limit * range_per_live_byte, least_range, usual_address) {}

JSRuntime* Arena::new_runtime(bool wipes) {
  static constexpr JSMallocFunctions functions{
      [](void* arena, std::size_t count, std::size_t size) {
        return std::memset(static_cast<Arena*>(arena)->allocate(count * size), 0, count * size);
      },
      [](void* arena, std::size_t size) { return static_cast<Arena*>(arena)->allocate(size); },
      [](void* arena, void* block) { static_cast<Arena*>(arena)->free(block); },
      [](void* arena, void* block, std::size_t size) { return static_cast<Arena*>(arena)->reallocate(block, size); },
      size_of_block};
  new (memory_.data()) State;
  wipes_ = wipes;
  JSRuntime* runtime = JS_NewRuntime2(&functions, this);
  tw_wipe_freed(runtime, wipes);
  return runtime;
}

bool Arena::is_at_usual_address() const {
  const std::uint64_t address = reinterpret_cast<std::uintptr_t>(memory_.data());
  return address == usual_address;
}

// A small heap is not spent on parts of the library that the program may never use.
std::span<std::uint64_t> Arena::take_over(std::size_t bytes, const std::function<bool(std::span<std::byte>)>& fill) {
  constexpr std::size_t least_share = 16;
  if (!is_at_usual_address() || bytes > limit_ / least_share || !fill({memory_.data(), bytes})) return {};
  prepared_ = taken_over_ = bytes;
  return {reinterpret_cast<std::uint64_t*>(memory_.data()), bytes / sizeof(std::uint64_t)};
}

void*& Arena::root() const { return state().root; }

void Arena::save() {
  // The next snapshot is usually larger, and room that is never touched costs nothing.
  if (snapshot_.empty()) snapshot_.reserve(4 * words().size());
  snapshot_.assign(words().begin(), words().end());
  ++snapshots_;
}

void Arena::restore() { std::memcpy(memory_.data(), snapshot_.data(), saved_words().size_bytes()); }

void Arena::visit_changes(const std::function<void(std::size_t, std::size_t)>& visit) const {
  constexpr std::size_t words_compared_at_once = 32;
  const std::uint64_t* now = words().data();
  for (std::size_t start = 0; start < snapshot_.size(); start += words_compared_at_once) {
    const std::size_t end = std::min(start + words_compared_at_once, snapshot_.size());
    if (std::memcmp(&snapshot_[start], now + start, (end - start) * sizeof(std::uint64_t)) != 0) visit(start, end);
  }
}

void Arena::save_changes(Checkpoint& checkpoint) {
  std::vector<std::pair<std::size_t, std::size_t>> stretches;
  std::vector<std::uint64_t> changed;
  const auto add = [&](std::size_t start, std::size_t end) {
    stretches.emplace_back(start, end - start);
    changed.insert(changed.end(), words().data() + start, words().data() + end);
  };
  visit_changes(add);
  add(snapshot_.size(), words().size());
  const std::size_t bytes = changed.capacity() * sizeof(std::uint64_t);
  checkpoint.on_restore(bytes, [this, stretches = std::move(stretches), changed = std::move(changed)] {
    restore();
    for (const std::uint64_t* next = changed.data(); const auto& [start, size] : stretches) {
      std::copy_n(std::exchange(next, next + size), size, reinterpret_cast<std::uint64_t*>(memory_.data()) + start);
    }
  });
}

std::span<const std::uint64_t> Arena::words() const {
  return {reinterpret_cast<const std::uint64_t*>(memory_.data()), state().used / sizeof(std::uint64_t)};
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
  if (state().used < taken_over_ + huge_pages_from) {
    const std::size_t end = (state().used / bytes_per_prefault + 1) * bytes_per_prefault;
    memory_.prefault(prepared_, end);
    prepared_ = end;
  } else {
    memory_.prefer_huge_pages(taken_over_ + huge_pages_from);
    prepared_ = memory_.size();
  }
}

void* Arena::allocate(std::size_t size) {
  if (size > limit_ || state().live > limit_ - size) exhausted_(false);
  const std::uint32_t size_class = class_of(std::max(size, small_step));
  void*& free_list = state().free_lists[size_class];
  void* block = free_list;
  if (block == nullptr) {
    block = extend(size_of_class(size_class));
  } else {
    std::memcpy(static_cast<void*>(&free_list), block, sizeof(void*));
  }
  static_cast<Header*>(block)[-1] = {size_class};
  state().live += size_of_class(size_class);
  return block;
}

void Arena::free(void* block) {
  if (block == nullptr) return;
  if (wipes_) std::memset(block, 0, size_of_block(block));
  if (size_of_block(block) >= least_to_give_back) Mapping::give_back(block, size_of_block(block));
  state().live -= size_of_block(block);
  void*& free_list = state().free_lists[class_of_block(block)];
  std::memcpy(block, static_cast<void*>(&free_list), sizeof(void*));
  free_list = block;
}

void* Arena::reallocate(void* block, std::size_t size) {
  const std::size_t old_size = size_of_block(block);
  if (size <= old_size && size > old_size / 2) return block;
  void* moved = size == 0 ? nullptr : allocate(size);
  if (moved != nullptr && block != nullptr) std::memcpy(moved, block, std::min(size, old_size));
  free(block);
  return moved;
}

}  // namespace tickwise
