#pragma once

namespace tickwise {

class AsyncTracking;
class Engine;
class NodeLoop;

/// Defines the bindings "pool", "handles", "sockets" and "ports" of js/node/library_bindings.d.ts.
void define_io_bindings(Engine& engine, NodeLoop& loop, AsyncTracking& tracking);

}  // namespace tickwise
