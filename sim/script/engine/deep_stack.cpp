#include "sim/script/engine/deep_stack.hpp"

#include <cstdint>
#include <utility>

namespace tickwise {

bool DeepStack::run(const std::function<void()>& action) {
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
  swapcontext(&outside_, &inside_);
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
  return action_ != nullptr;
}

bool DeepStack::is_current() const {
  const auto here = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  return here - reinterpret_cast<std::uintptr_t>(memory_.data()) < memory_.size();
}

void DeepStack::abandon() {
  action_ = nullptr;
  setcontext(&outside_);
}

void DeepStack::serve(unsigned high, unsigned low) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): see `run`.
  DeepStack& stack = *reinterpret_cast<DeepStack*>(static_cast<std::uintptr_t>((std::uint64_t{high} << 32U) | low));
  for (;;) {
    try {
      (*stack.action_)();
    } catch (...) {
      stack.failure_ = std::current_exception();
    }
    swapcontext(&stack.inside_, &stack.outside_);
  }
}

}  // namespace tickwise
