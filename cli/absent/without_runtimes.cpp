// What stands in WebAssembly for the commands that control real processes.

#include "cli/frame/command.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

std::unique_ptr<Command> refuse_runtime() {
  throw InputError(
      "this command controls a real runtime, which takes Tickwise's native program; this is the WebAssembly one.\n"
      "Install Tickwise on Linux, in WSL or in a container, and leave TICKWISE_WASM unset.");
}

constexpr std::string_view needs_native = "(Needs the native program, on Linux)";

}  // namespace

extern const CommandEntry conform_command{"conform", needs_native, {}, refuse_runtime};
extern const CommandEntry hunt_command{"hunt", needs_native, {}, refuse_runtime};
extern const CommandEntry reproduce_command{"reproduce", needs_native, {}, refuse_runtime};

}  // namespace tickwise
