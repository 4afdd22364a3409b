#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "sim/core/hash.hpp"
#include "sim/script/engine/arena.hpp"
#include "sim/script/quickjs/api.h"

namespace tickwise {

/// Digests the heap, so that two heaps get one digest only if no program can tell them apart.
///
/// The engine walks each node by its type. A node of the snapshot is known by its address, and counts only if it has
/// changed. Any other is known by its place in the order in which the walk first meets them. To find what has changed,
/// the arena is compared with the snapshot, of which an index says which node owns each word.
class HeapDigest : private TwWalker {
 public:
  explicit HeapDigest(const Arena& arena);

  /// Indexes the present heap, and changes it so that none of its nodes is ever freed. Save the arena next.
  void index(JSContext* context);

  /// `add_roots` tells the walker of what lies outside the arena. There is no digest of a heap that is too large or
  /// has an object that the walk cannot read.
  [[nodiscard]] std::optional<Digest> of(JSContext* context, const std::function<void(TwWalker&)>& add_roots);

  /// What the last digest called a node, or 0 if it did not meet it.
  [[nodiscard]] std::uint32_t number_of(const void* address) const;
  /// Whether a node is of the snapshot that was indexed.
  [[nodiscard]] bool is_old(const void* address) const;

 private:
  using Index = std::uint32_t;

  struct OldNode {
    TwNode node;
    Digest digest;
  };

  [[nodiscard]] Index word_of(const void* address) const {
    return static_cast<Index>(static_cast<const std::uint64_t*>(address) - arena_.words().data());
  }

  void add_edge(TwNode node);
  void add_owned(const char* start, std::size_t size);
  [[nodiscard]] Digest digest_of(JSContext* context, TwNode node);
  [[nodiscard]] std::vector<Index> touched_nodes() const;

  const Arena& arena_;
  std::vector<OldNode> old_;
  std::vector<Index> owners_;   ///< For each word of the snapshot, a place in `old_` from 1, or 0.
  std::vector<Index> numbers_;  ///< For each word at which a node starts, its place in `old_` and then `met_`, from 1.
  std::vector<TwNode> met_;
  Index owner_ = 0;  ///< The node that is being indexed.
  bool is_indexed_ = false;
  std::size_t least_too_large_ = 0;  ///< The words in use when a walk was last given up. Most of a heap can be garbage.
  Digest digest_;
};

}  // namespace tickwise
