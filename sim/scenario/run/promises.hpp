#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "sim/core/fifo.hpp"
#include "sim/core/run.hpp"
#include "sim/scenario/code.hpp"

namespace tickwise::scenario {

/// What a Callback does. Its `code` is this and a step, and its `data` is a promise that it keeps alive, or `none`.
enum class Action : std::uint8_t {
  body,         ///< Runs the step's body. Its `data` is the host's own.
  host,         ///< Goes to `Embedder::call_host`. So is its `data`.
  task,         ///< The host runs the body, and settles the promise by how that ends.
  fulfil,       ///< Fulfils the promise.
  promise,      ///< Never called: it stands for the promise.
  react,        ///< The handlers of a `then`, a `catch` or a `fetch`.
  finalize,     ///< The handler of a `finally`.
  restore,      ///< After a `finally`, settles the promise as the one before it was settled.
  adopt,        ///< ECMAScript's NewPromiseResolveThenableJob.
  forward,      ///< Settles the promise as the one that it adopted.
  resume,       ///< Continues the async function whose promise this is.
  combine,      ///< One element of `all`, `allSettled`, `race` or `any`.
  module_done,  ///< Tells the host how the module ended.
};

inline constexpr unsigned step_bits = 26;  // An input of the greatest size has fewer steps than this counts.
inline constexpr unsigned action_bits = 4;
inline constexpr unsigned priority_shift = step_bits + action_bits;

[[nodiscard]] constexpr Callback callback_of(Action action, Index step, Index data = none) {
  return std::bit_cast<Callback>((std::uint64_t{data} << 32U) | (static_cast<Index>(action) << step_bits) | step);
}
[[nodiscard]] constexpr Action action_of(Callback callback) {
  return static_cast<Action>((callback.code >> step_bits) & ((1U << action_bits) - 1));
}
[[nodiscard]] constexpr Index step_of(Callback callback) { return callback.code & ((1U << step_bits) - 1); }

/// Marks an error as the TypeError of a promise that the step resolved with itself.
inline constexpr Index cycle_flag = 1U << step_bits;
/// Marks an error as the TypeError of a step that used something which is not there yet.
inline constexpr Index undefined_flag = cycle_flag << 1U;

/// A statement that is under way: an entry of the control stack.
struct Block {
  enum class Kind : std::uint8_t {
    entry,  ///< A function that native code called. `value` is the step that was running then.
    call,
    repeat,  ///< `value` is how many rounds are left.
    trying,
    catching,
    finally_normal,
    finally_throw,   ///< `value` is the error.
    finally_return,  ///< `value` is the promise to return, or `none`.
  };

  Kind kind = Kind::entry;
  Index step = none;
  std::int64_t value = 0;
};

/// No step can see a value, so a promise's fate is its reason: the step that made the error, or `none` if fulfilled.
struct Promise {
  bool settled = false;
  bool handled = false;
  bool locked = false;  ///< `resolve` or `reject` has been used on it.
  Index origin = none;  ///< The step that made it.
  Index reason = none;
  std::uint32_t references = 1;
  std::uint32_t remaining = 0;  ///< Elements that a combinator still waits for.
  Index first_reaction = none;
  Index last_reaction = none;
  Index blocks = none;  ///< Of its suspended async function, the outermost first.
};

struct Microtask {
  Job job;
  Index argument = none;  ///< The reason. For `Action::adopt`, the promise to adopt.
};

/// ECMAScript's HostPromiseRejectionTracker.
class RejectionTracker {
 public:
  virtual ~RejectionTracker() = default;
  virtual void rejected_without_handler(Index promise) = 0;
  virtual void handled_after_rejection(Index promise) = 0;
};

/// The promises of a run and its microtask queue, after ECMA-262 section 27.2.
///
/// Promises are counted references. A parameter is borrowed unless its comment says that it is consumed; a Callback
/// is always consumed.
class Promises {
 public:
  Promises(const Code& code, Run& run, RejectionTracker& tracker) : code_(code), run_(run), tracker_(tracker) {}

  void reset();

  [[nodiscard]] Promise& operator[](Index promise) { return promises_[promise]; }
  [[nodiscard]] Index make(Index origin) { return promises_.add({.origin = origin}); }
  /// Promise.resolve(). It consumes `value`, which is `none` for a plain one.
  [[nodiscard]] Index coerce(Index value, Index origin);

  Index retain(Index promise) {
    if (promise != none) ++promises_[promise].references;
    return promise;
  }
  void release(Index promise) {
    if (promise != none && --promises_[promise].references == 0) destroy(promise);
  }

  void settle(Index promise, Index reason);
  /// Fulfils `promise`, or makes it follow `value`, which is consumed. `step` is blamed for a cycle.
  void resolve(Index promise, Index value, Index step);
  /// PerformPromiseThen.
  void subscribe(Index promise, Callback reaction);

  void enqueue(Callback callback, Index argument = none) { push(with_priority(callback), argument); }
  [[nodiscard]] Fifo<Microtask>& microtasks() { return microtasks_; }

  /// What `scheduler.yield()` inherits. A reaction or a microtask runs with the priority under which it was made.
  [[nodiscard]] Priority priority() const { return priority_; }
  void set_priority(Priority priority) { priority_ = priority; }
  void take_priority_of(Callback callback) { priority_ = static_cast<Priority>(callback.code >> priority_shift); }

  /// Moves the blocks from `base` on into an async function's promise, and back.
  void save_blocks(Index promise, std::vector<Block>& blocks, std::size_t base) {
    Index& first = promises_[promise].blocks;
    for (; blocks.size() > base; blocks.pop_back()) {
      const Block& block = blocks.back();
      first = blocks_.add({block.kind, block.step, first, block.value});
    }
  }

  void restore_blocks(Index promise, std::vector<Block>& blocks) {
    for (Index link = std::exchange(promises_[promise].blocks, none); link != none; link = blocks_[link].next) {
      blocks.push_back(blocks_[link].block());
      blocks_.free(link);
    }
  }

  /// How many promises, reactions and microtasks there are.
  [[nodiscard]] std::size_t size() const { return promises_.size() + reactions_.size() + microtasks_.size(); }
  void fingerprint(Fingerprint& print) const;

 private:
  struct Reaction {
    Callback item;
    Index next = none;
  };

  struct SavedBlock {
    Block::Kind kind = Block::Kind::entry;
    Index step = none;
    Index next = none;
    std::int64_t value = 0;

    [[nodiscard]] Block block() const { return {kind, step, value}; }
  };

  [[nodiscard]] Callback with_priority(Callback callback) const {
    return {callback.code | (static_cast<Index>(priority_) << priority_shift), callback.data};
  }
  void push(Callback callback, Index argument) {
    microtasks_.push({run_.enqueue(callback, Queue::microtask, run_.traced() ? api_of(callback) : ""), argument});
  }
  [[nodiscard, gnu::cold]] std::string_view api_of(Callback callback) const;
  [[gnu::noinline]] void destroy(Index promise);

  const Code& code_;
  Run& run_;
  RejectionTracker& tracker_;
  Slots<Promise> promises_;
  Slots<Reaction> reactions_;
  Slots<SavedBlock> blocks_;
  Fifo<Microtask> microtasks_;
  std::vector<Index> dying_;
  Priority priority_ = Priority::user_visible;
};

void add_block(Fingerprint& print, const Block& block);

}  // namespace tickwise::scenario
