#include "sim/script/engine/deep_stack.hpp"

#include <cstdint>
#include <utility>

// ASan must hear of each change of stack. These are null in a build without it.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
[[gnu::weak]] void __sanitizer_start_switch_fiber(void** fake_stack, const void* bottom, std::size_t size);
[[gnu::weak]] void __sanitizer_finish_switch_fiber(void* fake_stack, const void** old_bottom, std::size_t* old_size);
[[gnu::weak]] void __asan_unpoison_memory_region(const volatile void* start, std::size_t size);
}
// NOLINTEND(readability-identifier-naming)

namespace tickwise {
namespace {

/// A stack, as ASan knows it.
struct StackExtent {
  const void* bottom = nullptr;
  std::size_t size = 0;
};

/// Call it first on a stack that was switched to. It gives the stack that was left.
StackExtent arrive_on_stack(void* fake_stack) {
  StackExtent left;
  if (__sanitizer_finish_switch_fiber != nullptr) __sanitizer_finish_switch_fiber(fake_stack, &left.bottom, &left.size);
  return left;
}

void leave_for_stack(void** fake_stack, StackExtent next) {
  if (__sanitizer_start_switch_fiber != nullptr) __sanitizer_start_switch_fiber(fake_stack, next.bottom, next.size);
}

/// Switches to a context on the stack `next`, and returns when something switches back.
StackExtent switch_stacks(ucontext_t& from, const ucontext_t& to, StackExtent next) {
  void* fake_stack = nullptr;
  leave_for_stack(&fake_stack, next);
  swapcontext(&from, &to);
  return arrive_on_stack(fake_stack);
}

}  // namespace

// The frame of `serve` is never left, and ASan would keep its marks on whatever is mapped here next.
DeepStack::~DeepStack() {
  if (__asan_unpoison_memory_region != nullptr) __asan_unpoison_memory_region(memory_.data(), memory_.size());
}

void DeepStack::run(const std::function<void()>& action) {
  if (action_ == nullptr) {
    getcontext(&inside_);
    inside_.uc_stack.ss_sp = memory_.data();
    inside_.uc_stack.ss_size = memory_.size();
    // makecontext passes only integers.
    const auto address = static_cast<std::uint64_t>(reinterpret_cast<std::uintptr_t>(this));
    makecontext(&inside_, reinterpret_cast<void (*)()>(serve), 2, static_cast<unsigned>(address >> 32U),
                static_cast<unsigned>(address));
  }
  action_ = &action;
  switch_stacks(outside_, inside_, {memory_.data(), memory_.size()});
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void DeepStack::serve(unsigned high, unsigned low) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): see `run`.
  DeepStack& stack = *reinterpret_cast<DeepStack*>(static_cast<std::uintptr_t>((std::uint64_t{high} << 32U) | low));
  for (StackExtent outer = arrive_on_stack(nullptr);;) {
    try {
      (*stack.action_)();
    } catch (...) {
      stack.failure_ = std::current_exception();
    }
    outer = switch_stacks(stack.inside_, stack.outside_, outer);
  }
}

}  // namespace tickwise
