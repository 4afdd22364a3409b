#pragma once

namespace tickwise {

class Engine;

/// Defines the binding "bytes" of js/node/library_bindings.d.ts.
void define_byte_bindings(Engine& engine);

}  // namespace tickwise
