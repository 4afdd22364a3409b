#pragma once

namespace tickwise {

class AsyncTracking;
class Engine;
class NodeLoop;
class Value;
struct Arguments;

/// The first argument. Throws what Node does if it is no function.
[[nodiscard]] Value callback_argument(const Arguments& call);

/// Defines the binding "timers" of js/node/bindings.d.ts.
void define_timer_bindings(Engine& engine, NodeLoop& loop, AsyncTracking& tracking);

}  // namespace tickwise
