#include "sim/script/engine/deep_stack.hpp"

#include <ucontext.h>

#include <cstdint>
#include <exception>
#include <utility>

#include "sim/core/limits.hpp"
#include "sim/script/engine/mapping.hpp"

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

const std::size_t DeepStack::script_bytes = 19 * mebibyte;

struct DeepStack::State {
  static void serve(unsigned high, unsigned low);

  Mapping memory{script_bytes + 8 * mebibyte};
  ucontext_t inside{};
  ucontext_t outside{};
  const std::function<void()>* action = nullptr;
  std::exception_ptr failure;
};

void DeepStack::State::serve(unsigned high, unsigned low) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): makecontext passes only integers.
  State& state = *reinterpret_cast<State*>(static_cast<std::uintptr_t>((std::uint64_t{high} << 32U) | low));
  for (StackExtent outer = arrive_on_stack(nullptr);;) {
    try {
      (*state.action)();
    } catch (...) {
      state.failure = std::current_exception();
    }
    outer = switch_stacks(state.inside, state.outside, outer);
  }
}

DeepStack::DeepStack() : state_(std::make_unique<State>()) {
  getcontext(&state_->inside);
  state_->inside.uc_stack.ss_sp = state_->memory.data();
  state_->inside.uc_stack.ss_size = state_->memory.size();
  const auto address = static_cast<std::uint64_t>(reinterpret_cast<std::uintptr_t>(state_.get()));
  makecontext(&state_->inside, reinterpret_cast<void (*)()>(State::serve), 2, static_cast<unsigned>(address >> 32U),
              static_cast<unsigned>(address));
}

// The frame of `serve` is never left, and ASan would keep its marks on whatever is mapped here next.
DeepStack::~DeepStack() {
  const Mapping& memory = state_->memory;
  if (__asan_unpoison_memory_region != nullptr) __asan_unpoison_memory_region(memory.data(), memory.size());
}

void DeepStack::run(const std::function<void()>& action) {
  state_->action = &action;
  switch_stacks(state_->outside, state_->inside, {state_->memory.data(), state_->memory.size()});
  if (state_->failure) std::rethrow_exception(std::exchange(state_->failure, nullptr));
}

}  // namespace tickwise
