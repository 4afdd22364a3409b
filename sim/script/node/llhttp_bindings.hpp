#pragma once

namespace tickwise {

class Engine;

/// Defines the binding "llhttp" of js/node/library_bindings.d.ts.
void define_llhttp_bindings(Engine& engine);

}  // namespace tickwise
