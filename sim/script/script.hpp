#pragma once

#include <memory>
#include <vector>

#include "sim/core/simulation.hpp"
#include "sim/script/script_input.hpp"

namespace tickwise {

/// The clicks that a script or page asks for, in the order of their times. Any other source has none.
[[nodiscard]] std::vector<UserClick> clicks_of(const Source& source);

/// What a script or page was read from, with the variables that its text sets. Null for any other source.
[[nodiscard]] const ScriptInput* script_input_of(const Source& source);

/// Whether this build has the JavaScript engine.
[[nodiscard]] bool has_script_engine();

/// What the build adds to the program as its section ".tickwise_heaps". It fits no other program.
[[nodiscard]] HeapImages make_heap_images();

/// Reads the comment directives of a script or page. Syntax errors show when it is simulated, since what is valid
/// depends on the host. Throws an InputError if a directive is not valid, or if this build has no engine.
[[nodiscard]] std::unique_ptr<Source> read_script(ScriptInput input);

}  // namespace tickwise
