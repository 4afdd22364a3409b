#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "sim/core/hash.hpp"
#include "sim/script/engine/arena.hpp"
#include "sim/script/engine/internals.hpp"

namespace tickwise {

/// Digests a pristine arena, so that two heaps get one digest only if they differ in nothing but where their blocks
/// lie.
///
/// It needs next to no layouts. A word that points at a block made since the snapshot counts as that block's number, in
/// the order in which a walk first meets them; any other word counts as itself. The walk starts from the words of the
/// snapshot that have changed. A byte that the engine ignores can thus only keep equal heaps apart.
/// Data is mistaken for a pointer only if eight bytes of it spell an address in those few megabytes, one chance in 2⁴².
class HeapDigest {
 public:
  HeapDigest(const Arena& arena, const Internals& internals) : arena_(arena), internals_(internals) {}

  /// Call it when the arena has been restored.
  void reset();

  /// `roots` are words from outside the arena.
  [[nodiscard]] Digest of(std::span<const std::uint64_t> roots);

 private:
  using Index = std::uint32_t;  ///< Of a word in the arena.

  void index_new_blocks();
  void look_at_new_objects();
  void hide(const void* word) { hidden_[index_of(word) - first_new_] = true; }
  void add_properties(const Value& array);
  void add_changes_to_snapshot();
  void add_block(Index header);
  void add_word(std::uint64_t place, std::uint64_t word);
  [[nodiscard]] Index index_of(const void* address) const {
    return static_cast<Index>(static_cast<const std::uint64_t*>(address) - words_.data());
  }

  const Arena& arena_;
  const Internals& internals_;
  std::span<const std::uint64_t> words_;
  Index first_new_ = 0;
  // These three have an entry for each word from `first_new_` on.
  std::vector<Index> headers_;  ///< That of the block which a pointer to the word belongs to.
  std::vector<Index> numbers_;  ///< For the header of a block that the walk has met, its place in `met_`, from 1.
  std::vector<bool> hidden_;
  std::vector<Index> met_;
  std::map<Index, const JobLink*> sparse_arrays_;  ///< By header.
  std::vector<Index> hidden_in_snapshot_;
  Digest digest_;
};

}  // namespace tickwise
