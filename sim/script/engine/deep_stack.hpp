#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace tickwise {

/// A call stack on which QuickJS, whose frames are large, recurses as deep as V8 does. Each folder of ../platform
/// implements it.
class DeepStack {
 public:
  /// What JavaScript may use of it. Calls are also counted, and only a recursion with large frames gets this far.
  static const std::size_t script_bytes;

  DeepStack();
  ~DeepStack();

  /// Runs `action` on this stack, from the same address each time. An exception comes out as from any call.
  void run(const std::function<void()>& action);

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace tickwise
