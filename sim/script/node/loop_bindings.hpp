#pragma once

namespace tickwise {

class Engine;
class NodeLoop;

/// Defines the bindings "timers" and "process" of js/node/bindings.d.ts.
void define_loop_bindings(Engine& engine, NodeLoop& loop);

}  // namespace tickwise
