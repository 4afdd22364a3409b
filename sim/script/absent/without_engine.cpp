// Stands in for ../script.cpp in a build that has no QuickJS.

#include "sim/core/input_error.hpp"
#include "sim/script/script.hpp"

namespace tickwise {

std::vector<UserClick> clicks_of(const Source& /*source*/) { return {}; }

const ScriptInput* script_input_of(const Source& /*source*/) { return nullptr; }

bool has_script_engine() { return false; }

HeapImages make_heap_images() { return {}; }

// NOLINTNEXTLINE(performance-unnecessary-value-param): the real one keeps its input.
std::unique_ptr<Source> read_script(ScriptInput input) {
  throw InputError(Site{input.name},
                   "this build of Tickwise has no JavaScript engine, so it runs only JSON scenarios; run CMake on "
                   "its build folder with -DTICKWISE_JAVASCRIPT=AUTO, which fetches the engine or says what it lacks");
}

}  // namespace tickwise
