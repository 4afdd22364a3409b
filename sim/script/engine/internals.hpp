#pragma once

// All that we use of QuickJS beyond its header. Each part is located by watching the engine at work, and an engine
// that does not behave as expected is refused before it runs a program.

#include <quickjs.h>

#include <cstdint>
#include <functional>
#include <span>

#include "sim/script/engine/arena.hpp"
#include "sim/script/engine/value.hpp"

namespace tickwise {

/// A link of the engine's circular list of microtasks.
struct JobLink {
  JobLink* previous;
  JobLink* next;

  void unlink() const {
    previous->next = next;
    next->previous = previous;
  }

  void link_after(JobLink& link) {
    previous = &link;
    next = link.next;
    next->previous = link.next = this;
  }
};

/// A queued microtask. Its arguments follow it.
struct JobEntry : JobLink {
  JSContext* realm;
  JSJobFunc* function;
  int argument_count;

  [[nodiscard]] std::span<const JSValue> arguments() const {
    return {reinterpret_cast<const JSValue*>(this + 1), static_cast<std::size_t>(argument_count)};
  }

  /// Whether it is the reaction to a promise, which `then` or `await` made.
  [[nodiscard]] bool is_reaction() const { return argument_count == 5 && JS_IsBool(arguments()[3]) != 0; }
  [[nodiscard]] bool is_await() const { return is_reaction() && JS_IsUndefined(arguments()[0]) != 0; }
  /// Whether it calls `then` on a value that a promise was resolved with.
  [[nodiscard]] bool is_adoption() const { return argument_count == 3; }

  /// The function that it will call, or undefined.
  [[nodiscard]] JSValue callee() const {
    if (is_reaction() || is_adoption()) return arguments()[2];
    return argument_count == 1 ? arguments()[0] : JS_UNDEFINED;
  }

  /// A block that was made when the program asked for this job: at the `then` or `await`, not when it was queued.
  [[nodiscard]] const void* origin() const {
    if (!is_reaction()) return this;
    return JS_VALUE_GET_PTR(is_await() ? callee() : arguments()[0]);
  }
};

/// An object. The last three fields are those of an array.
struct ObjectRecord {
  int references;
  std::uint8_t collector_bits;
  std::uint8_t flags;
  std::uint16_t class_id;
  JobLink collector_link;
  std::uint32_t weak_references;
  const void* shape;  ///< Its prototype and the names of its properties.
  JSValue* properties;
  std::uint32_t capacity;
  JSValue* elements;
  std::uint32_t count;

  [[nodiscard]] static ObjectRecord& of(JSValue object) {
    return *static_cast<ObjectRecord*>(JS_VALUE_GET_PTR(object));
  }

  /// Keeps a number in a plain object, out of the sight of the program and of HeapDigest. It is 0 at first.
  void set_hidden_number(std::uint32_t number) {
    capacity = number;
    Arena::hide(this, &capacity);
  }
  [[nodiscard]] std::uint32_t hidden_number() const { return capacity; }

  /// Whether it has one owner, and nothing but its private data tells it from `fresh`, which is of its class and has no
  /// properties.
  [[nodiscard]] bool is_as_good_as(const ObjectRecord& fresh) const {
    return references == 1 && shape == fresh.shape && flags == fresh.flags && weak_references == 0;
  }
};

/// An array of one value or more, made without defining each.
[[nodiscard]] Value array_of(JSContext* context, std::span<const JSValue> elements);
/// For an array that is no proxy.
[[nodiscard]] inline std::uint32_t length_of(JSValue array) {
  return static_cast<std::uint32_t>(JS_VALUE_GET_INT(ObjectRecord::of(array).properties[0]));
}

class Internals {
 public:
  /// The engine polls at each call and branch, and calls its interrupt handler once in so many polls.
  static constexpr int polls_per_interrupt = 10'000;

  /// Takes a new context that has no interrupt handler and no jobs.
  void locate(JSContext* context, const Arena& arena);

  /// Polls left until the next interrupt.
  [[nodiscard]] int& countdown() const { return *countdown_; }
  [[nodiscard]] JobLink& jobs() const { return *jobs_; }
  /// The head of the cycle collector's list, whose last entry is the newest object.
  [[nodiscard]] const JobLink& collected() const { return *collected_; }

  /// The array that an entry of that list belongs to, if it has a length but keeps no elements in a row. Else
  /// undefined.
  [[nodiscard]] Value sparse_array_of(const JobLink& link) const;

  /// The function of the innermost frame, or undefined.
  [[nodiscard]] JSValue running_function() const;
  /// The first argument of the innermost frame, which is that of a native function that takes one or more.
  [[nodiscard]] JSValue first_argument() const;

  /// Gives exotic methods to the class of `sample`, for the objects that are made from now on.
  void give_methods(JSValue sample, const JSClassExoticMethods& methods) const;

  /// What compiles and runs all text, that of `eval` and `Function` too.
  using Evaluator = JSValue (*)(JSContext* context, JSValue self, const char* text, std::size_t size, const char* file,
                                int flags, int scope);
  /// Gives the old one.
  [[nodiscard]] Evaluator exchange_evaluator(Evaluator evaluator) const;

  /// A new promise of the class of `sample`, which is a fulfilled one that nothing has handled.
  [[nodiscard]] static JSValue fulfilled_promise(JSContext* context, JSValue sample, JSValue result);

  /// The async generator that an `await` job will resume, or undefined.
  [[nodiscard]] static JSValue generator_of(const JobEntry& job);
  /// Answers the requests that wait on a generator that has finished, of which QuickJS answers only the first.
  void answer_leftover_requests(const Value& generator) const;

  /// Runs `action` as if the stack had no frames but the innermost `count`. False if it has no others.
  bool with_innermost_frames(std::size_t count, const std::function<void()>& action) const;
  /// Runs `action` as if called from the async function that an `await` job will resume, if there is one.
  void inside_awaiter(const JobEntry& job, const std::function<void()>& action) const;

 private:
  struct Frame;
  struct Class;

  void check_objects();
  void locate_collected();
  void locate_countdown();
  void locate_jobs(const Arena& arena);
  void locate_current_frame();
  void locate_classes(const Arena& arena);

  JSContext* context_ = nullptr;
  int* countdown_ = nullptr;
  JSClassID array_class_ = 0;
  JobLink* jobs_ = nullptr;
  const JobLink* collected_ = nullptr;
  Frame** current_frame_ = nullptr;
  Class* classes_ = nullptr;
};

/// Finds promises in the cycle collector's list of objects, since the engine has no hook for them.
class PromiseFinder {
 public:
  explicit PromiseFinder(JSContext* context);

  [[nodiscard]] bool any_is_pending() const;
  /// Whether the newest object is a promise made after this finder. It is so when a promise's data is allocated.
  [[nodiscard]] bool newest_is_promise() const { return is_promise(*head_->previous); }

 private:
  [[nodiscard]] bool is_promise(const JobLink& link) const;

  JSContext* context_;
  JSClassID promise_class_;
  const JobLink* head_;
};

/// Keeps work that only some runs do, such as loading and tracing, from counting as the program's.
class Unmetered {
 public:
  explicit Unmetered(const Internals& internals) : countdown_(internals.countdown()), saved_(countdown_) {
    countdown_ = INT32_MAX;
  }
  ~Unmetered() { countdown_ = saved_; }
  Unmetered(const Unmetered&) = delete;
  Unmetered& operator=(const Unmetered&) = delete;

 private:
  int& countdown_;
  int saved_;
};

/// The start of a proxy's private data.
struct ProxyData {
  JSValue target;
  JSValue handler;
};

}  // namespace tickwise
