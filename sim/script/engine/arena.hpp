#pragma once

#include <quickjs.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "sim/core/checkpoint.hpp"
#include "sim/script/engine/mapping.hpp"

namespace tickwise {

/// The memory of one QuickJS runtime, in one range of addresses, so that copying it back resets the runtime.
class Arena {
 public:
  /// `exhausted` must throw. It is called when live blocks would pass `limit` bytes, or with `by_system` when the
  /// system has given too few addresses for that many.
  using Exhausted = std::function<void(bool by_system)>;
  Arena(std::size_t limit, Exhausted exhausted);

  /// Forgets all that is in the arena, and starts a runtime in it. One that `wipes` fills freed blocks with zeros.
  [[nodiscard]] JSRuntime* new_runtime(bool wipes);

  /// The first arena of a process usually is.
  [[nodiscard]] bool is_at_usual_address() const;
  /// Has `fill` put the first pages of an earlier such arena in place, and gives them; or nothing if that fails.
  std::span<std::uint64_t> take_over(std::size_t bytes, const std::function<bool(std::span<std::byte>)>& fill);
  /// A place in the arena for its owner's pointer to all else that is in there.
  [[nodiscard]] void*& root() const;

  void save();
  void restore();
  /// How often it has been saved.
  [[nodiscard]] std::uint64_t snapshots() const { return snapshots_; }
  /// Calls `visit` with the first word and the end of each short stretch of the snapshot that has changed since.
  void visit_changes(const std::function<void(std::size_t, std::size_t)>& visit) const;
  /// Keeps those, and all that lies beyond the snapshot.
  void save_changes(Checkpoint& checkpoint);

  /// All that is in use.
  [[nodiscard]] std::span<const std::uint64_t> words() const;
  [[nodiscard]] std::span<const std::uint64_t> saved_words() const { return snapshot_; }

 private:
  struct State;

  [[nodiscard]] State& state() const { return *reinterpret_cast<State*>(memory_.data()); }
  [[nodiscard]] void* allocate(std::size_t size);
  void free(void* block);
  [[nodiscard]] void* reallocate(void* block, std::size_t size);
  [[nodiscard]] void* extend(std::size_t bytes);

  /// Has the system map the next pages in one go, which is quicker than a fault for each.
  void prepare_pages();

  std::size_t limit_;
  Exhausted exhausted_;
  Mapping memory_;
  bool wipes_ = false;
  std::size_t taken_over_ = 0;
  std::size_t prepared_ = 0;  ///< How far `prepare_pages` has got.
  std::vector<std::uint64_t> snapshot_;
  std::uint64_t snapshots_ = 0;
};

}  // namespace tickwise
