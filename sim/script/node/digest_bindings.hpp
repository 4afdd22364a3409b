#pragma once

namespace tickwise {

class Engine;

/// Defines the binding "digests" of js/node/library_bindings.d.ts.
void define_digest_bindings(Engine& engine);

}  // namespace tickwise
