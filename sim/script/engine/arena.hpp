#pragma once

#include <quickjs.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "sim/script/engine/mapping.hpp"

namespace tickwise {

/// The memory of one QuickJS runtime, in one range of addresses, so that copying it back resets the runtime.
class Arena {
 public:
  /// `exhausted` must throw. It is called when live blocks would pass `limit` bytes, or with `by_system` when the
  /// system has given too few addresses for that many.
  using Exhausted = std::function<void(bool by_system)>;
  Arena(std::size_t limit, Exhausted exhausted);

  /// Forgets all that is in the arena, and starts a runtime in it.
  [[nodiscard]] JSRuntime* new_runtime();

  void save();
  void restore();

  // For HeapDigest.

  /// Until the next `restore`, or until the heap has grown by a few megabytes, each block is new and starts as zeros.
  /// So nothing in it depends on the blocks that came before.
  void keep_pristine();
  [[nodiscard]] bool is_pristine() const { return pristine_; }
  /// All that is in use. The first `own_words` are the arena's own; the rest are blocks, each after a word of header.
  [[nodiscard]] std::span<const std::uint64_t> words() const;
  [[nodiscard]] std::span<const std::uint64_t> saved_words() const { return snapshot_; }
  [[nodiscard]] static std::size_t own_words();
  /// The word of the runtime that counts its bytes.
  [[nodiscard]] const void* byte_count() const { return byte_count_; }
  /// Known only in a pristine arena.
  [[nodiscard]] static bool is_freed(const void* block) { return header_of(block).freed; }
  /// Says that one of a block's first 255 words is no part of the program's state.
  static void hide(void* block, const void* word) {
    const std::ptrdiff_t bytes = static_cast<const char*>(word) - static_cast<const char*>(block);
    static_cast<Header*>(block)[-1].hidden_word = static_cast<std::uint8_t>(bytes / sizeof(std::uint64_t) + 1);
  }
  /// The block's header, if it hides none.
  [[nodiscard]] static const void* hidden_word_of(const void* block) {
    return &header_of(block) + header_of(block).hidden_word;
  }

  /// Each block keeps the stamp that was set when it was made. The engine stamps them with the async context.
  void set_stamp(std::uint32_t stamp) { stamp_ = stamp; }
  [[nodiscard]] std::uint32_t stamp() const { return stamp_; }
  [[nodiscard]] static std::uint32_t stamp_of(const void* block) { return header_of(block).stamp; }
  void stamp_anew(void* block) const { static_cast<Header*>(block)[-1].stamp = stamp_; }
  [[nodiscard]] static std::size_t size_of(const void* block);

  [[nodiscard]] bool contains(const void* address) const;

  /// The block that was made last.
  [[nodiscard]] void* newest() const { return newest_; }

  /// Has `hook` called after each block is freed, or nothing if it is empty.
  void after_free(std::function<void()> hook) { after_free_ = std::move(hook); }

  /// The same before each block is made.
  void before_allocation(std::function<void()> hook) { before_allocation_ = std::move(hook); }

 private:
  struct Header {
    std::uint16_t size_class;
    std::uint8_t hidden_word;  ///< Counted from the header.
    bool freed;
    std::uint32_t stamp;
  };
  struct State;

  static const Header& header_of(const void* block) { return static_cast<const Header*>(block)[-1]; }
  static void* allocate(JSMallocState* totals, std::size_t size);
  static void free(JSMallocState* totals, void* block);
  static void* reallocate(JSMallocState* totals, void* block, std::size_t size);

  [[nodiscard]] State& state() const { return *reinterpret_cast<State*>(memory_.data()); }
  [[nodiscard, gnu::noinline]] void* allocate_with_checks(JSMallocState& totals, std::size_t size);
  [[gnu::noinline]] void free_with_checks(JSMallocState& totals, void* block);
  /// Null if no block of that class is free.
  [[nodiscard]] void* pop_free(std::uint32_t size_class);
  [[nodiscard]] void* hand_out(JSMallocState& totals, void* block, std::uint32_t size_class);
  void take_back(JSMallocState& totals, void* block);
  [[nodiscard]] void* extend(std::size_t bytes);
  /// Has the system map the next pages in one go, which is quicker than a fault for each.
  void prepare_pages();

  std::size_t limit_;
  Exhausted exhausted_;
  std::function<void()> after_free_;
  std::function<void()> before_allocation_;
  Mapping memory_;
  std::size_t prepared_ = 0;  ///< How far `prepare_pages` has got.
  std::vector<std::uint64_t> snapshot_;
  const void* byte_count_ = nullptr;
  void* newest_ = nullptr;
  std::uint32_t stamp_ = 0;
  bool pristine_ = false;
};

}  // namespace tickwise
