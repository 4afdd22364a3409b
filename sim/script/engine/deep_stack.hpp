#pragma once

#include <ucontext.h>

#include <cstddef>
#include <exception>
#include <functional>

#include "sim/core/limits.hpp"
#include "sim/script/engine/mapping.hpp"

namespace tickwise {

/// A call stack on which QuickJS, whose frames are large, recurses as deep as V8 does.
class DeepStack {
 public:
  /// What JavaScript may use of it: about 12,000 frames of a small function.
  static constexpr std::size_t script_bytes = 19 * mebibyte;

  ~DeepStack();

  /// Runs `action` on this stack. An exception comes out as from any call.
  void run(const std::function<void()>& action);

 private:
  static void serve(unsigned high, unsigned low);

  Mapping memory_{script_bytes + 8 * mebibyte};
  ucontext_t inside_{};
  ucontext_t outside_{};
  const std::function<void()>* action_ = nullptr;
  std::exception_ptr failure_;
};

}  // namespace tickwise
