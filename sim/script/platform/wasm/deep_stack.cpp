// WebAssembly has two stacks. Calls and most locals are on the host's, which the module can neither see nor change.
// What has an address is on one in linear memory, and that is the one that QuickJS checks. So whoever loads the module
// must give it a host stack that outlasts `script_bytes`, as tests/wasm/start.mjs does.

#include "sim/script/engine/deep_stack.hpp"

#include <alloca.h>
#include <emscripten/stack.h>

#include <stdexcept>

#include "sim/core/limits.hpp"

namespace tickwise {

// A frame of the interpreter takes 9 KB here, since each value that it passes to a function has a place of its own.
const std::size_t DeepStack::script_bytes = 128 * mebibyte;

struct DeepStack::State {};

DeepStack::DeepStack() = default;
DeepStack::~DeepStack() = default;

// The program's one stack is made deep enough when it is linked, and every run starts at the same height on it.
void DeepStack::run(const std::function<void()>& action) {
  const std::size_t height = script_bytes + 8 * mebibyte;
  const std::size_t room = emscripten_stack_get_free();
  if (room < height) throw std::logic_error("too little stack is left for JavaScript; link with a larger STACK_SIZE");
  [[maybe_unused]] void* volatile const padding = alloca(room - height);
  action();
}

}  // namespace tickwise
