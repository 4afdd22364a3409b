#pragma once

namespace tickwise {

class AsyncTracking;
class Engine;
class NodeLoop;

/// Defines the binding "process" of js/node/bindings.d.ts.
void define_process_bindings(Engine& engine, NodeLoop& loop, AsyncTracking& tracking);

}  // namespace tickwise
