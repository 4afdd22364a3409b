#pragma once

namespace tickwise {

class Engine;
class NodeLoop;

/// Defines the binding "process" of js/node/bindings.d.ts.
void define_process_bindings(Engine& engine, NodeLoop& loop);

}  // namespace tickwise
