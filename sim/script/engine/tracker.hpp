#pragma once

#include <cstdint>
#include <functional>
#include <unordered_map>
#include <vector>

#include "sim/core/checkpoint.hpp"
#include "sim/script/engine/binding.hpp"
#include "sim/script/engine/footprint.hpp"
#include "sim/script/engine/value.hpp"

namespace tickwise {

struct EngineParts;

/// Finds the footprint of each step of a run without time. A step is a callback with the ticks and microtasks after it.
///
/// A node that the step touches is read, and so are its parts. It is written if it is otherwise at the end. What
/// the step makes needs no tracking, since another can get at that only through something that was written.
class Tracker : private TwTracker, private TwWalker {
 public:
  /// Is given the count of a `Promise.all` whose last element has come, and the call that resolves it. True if it will
  /// make that call as a step of its own.
  using Join = std::function<bool(TwNode count, const Value& resolve, const Value& values)>;

  explicit Tracker(EngineParts& parts);

  /// Makes this an engine for runs without time. Call it before the first.
  void turn_on(Join join) { join_ = std::move(join); }
  [[nodiscard]] bool is_on() const { return join_ != nullptr; }
  [[nodiscard]] bool is_in_step() const { return is_in_step_; }

  void reset();
  /// Prepares a heap that is about to be a snapshot.
  void attach();
  void save(Checkpoint& checkpoint);

  /// Call it once in a run, after the entry script.
  void begin_steps();
  void begin_step();
  [[nodiscard]] Footprint end_step();
  /// A footprint leaves out the reads of each node of the snapshot that no step has written yet. This counts the
  /// others.
  [[nodiscard]] std::size_t variables() const { return written_.size(); }
  /// The count from which footprints have had all reads of what the last step has written.
  [[nodiscard]] std::size_t variables_needed() const { return variables_needed_; }
  /// For a step that has ended the run. What that has changed matters to no other.
  [[nodiscard]] Footprint end_last_step();
  void release(const Footprint& footprint);

  /// Adds a use of state that is not in the heap.
  void note(const Use& use);
  void note_write_of_process() { note({.access = Access::write}); }
  /// The library has asked for a module late, and may keep a part of it in a variable that was undefined.
  void note_lazy_load() { has_loaded_lazily_ = true; }
  void note_call(const Binding::Function& native);

  /// Runs code whose changes no program can tell, such as the filling of a cache. They count as reads.
  void fill_in(const std::function<void()>& action);

 private:
  /// What the walk of a node told, as a stretch of `words_`.
  struct Image {
    std::size_t start = 0;
    std::size_t size = 0;
  };

  struct Touched {
    TwNode node;
    Image before;
    bool is_written = false;
    bool is_being_filled = false;
    bool was_undefined = false;
  };

  bool on_touch(TwNode first);
  bool on_arrival(TwNode count, JSValue resolve, JSValue values);
  void begin_filling();
  void end_filling();
  void visit(TwNode node);
  [[nodiscard]] bool keeps_module(const Touched& known) const;
  [[nodiscard]] bool is_constant(const Use& use);
  /// With no address, the node stands for the realm.
  [[nodiscard]] Image record(TwNode node, bool holds_edges);
  [[nodiscard]] bool has_changed(TwNode node, Image before, bool holds_edges);
  [[nodiscard]] JSValue new_marker() const;
  void arm_since(JSValue marker) const;

  EngineParts& parts_;
  Join join_;
  std::unordered_map<const void*, std::size_t> written_;  ///< The nodes of the snapshot that any run has, from 1.
  std::size_t variables_needed_ = 0;
  bool has_loaded_lazily_ = false;
  bool has_run_ = false;
  bool has_seen_result_ = false;
  bool is_in_step_ = false;
  bool is_walking_ = false;
  bool holds_edges_ = false;
  int fillings_ = 0;  ///< How many are under way, one inside the other.
  JSValue step_marker_ = JS_UNDEFINED;
  JSValue filling_marker_ = JS_UNDEFINED;
  Image realm_;
  std::vector<std::uint64_t> words_;
  std::vector<Touched> touched_;
  std::unordered_map<const void*, std::size_t> places_;  ///< In `touched_`.
  std::vector<TwNode> parts_met_;                        ///< Those that are still to be visited.
  std::vector<TwNode> held_;  ///< What the images name by address, which must not be given out again.
  Footprint noted_;
  std::vector<std::pair<TwNode, std::uint64_t>> arrivals_;  ///< Each count, and the number of the job that came to it.
};

}  // namespace tickwise
