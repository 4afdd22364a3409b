#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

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

  /// Starts a run. `restored` says that the arena has just been restored, and not made anew.
  void reset(bool restored);

  /// Adds a call into the program, or a value that it was given, to the history.
  void note(std::uint64_t event) { history_.add(event); }
  /// State has changed that neither the heap nor the loop's fingerprint shows. Only paths that share the history up to
  /// here will merge.
  void pin() { pinned_ = history_; }

  /// The name of the program together with the holds that the loop lists, in that order.
  [[nodiscard]] Digest name(std::span<const Callback> listed);

 private:
  [[nodiscard]] Digest name_by_heap(std::span<const Callback> listed);
  void add_root(JSValue value);
  void add_hold(std::uint32_t slot);

  EngineParts& parts_;
  HeapDigest heap_;
  Digest history_;
  Digest pinned_;
  std::uint64_t realms_ = 0;  ///< How many have been made. The heaps of two cannot be compared.
  std::uint64_t named_ = 0;
  std::unordered_map<Digest, Digest, DigestHash> names_;  ///< For each history, the name of its heap.
  std::vector<std::uint64_t> roots_;
};

}  // namespace tickwise
