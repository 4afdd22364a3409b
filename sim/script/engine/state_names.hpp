#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

#include "sim/core/checkpoint.hpp"
#include "sim/core/hash.hpp"
#include "sim/core/job.hpp"
#include "sim/script/engine/heap_digest.hpp"

namespace tickwise {

struct EngineParts;

/// Names the state of a script for a search, which merges paths whose states have one name.
///
/// The history of the calls made into the program is always a sound name, and costs nothing. But it keeps apart paths
/// on which silent callbacks changed places, so once a search has proved to be long, a state is named by its heap.
class StateNames {
 public:
  explicit StateNames(EngineParts& parts);

  /// Starts a run, whose arena is as its snapshot has it. `is_new` says that the snapshot is.
  void reset(bool is_new);

  /// Whether the next run is to begin by indexing the snapshot.
  [[nodiscard]] bool wants_index() const;
  /// Whether a node is in the snapshot, and so has one address in all runs until the next is made.
  [[nodiscard]] bool is_of_snapshot(const void* node) const { return is_indexed_ && heap_.is_old(node); }
  void save(Checkpoint& checkpoint);

  /// Adds a call into the program, or a value that it was given, to the history.
  void note(std::uint64_t event) { history_.add(event); }
  /// State has changed that neither the heap nor the loop's fingerprint shows. Only paths that share the history up to
  /// here will merge.
  void pin() { pinned_ = history_; }
  /// The same for a rejection that goes to the loop, but only for as long as the loop holds one.
  void note_rejection() { rejected_ = history_; }

  /// Has each name of a heap take in more state, which speaks of nodes by `HeapDigest::number_of`.
  void include(std::function<Digest(const HeapDigest&)> more) { more_ = std::move(more); }

  /// The name of the program together with the holds that the loop lists, in that order.
  [[nodiscard]] Digest name(std::span<const Callback> listed);

 private:
  [[nodiscard]] std::optional<Digest> name_by_heap(std::span<const Callback> listed);
  void add_holds(TwWalker& walker, std::span<const Callback> listed);

  EngineParts& parts_;
  HeapDigest heap_;
  std::function<Digest(const HeapDigest&)> more_;
  Digest history_;
  Digest pinned_;
  Digest rejected_;
  bool is_indexed_ = false;
  std::uint64_t named_ = 0;
  std::unordered_map<Digest, Digest, DigestHash> names_;  ///< For each history, the name of its heap.
};

}  // namespace tickwise
