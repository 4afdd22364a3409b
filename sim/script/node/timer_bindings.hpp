#pragma once

namespace tickwise {

class AsyncTracking;
class Engine;
class Immediates;
class Timeouts;

/// Defines the binding "timers" of js/node/bindings.d.ts.
void define_timer_bindings(Engine& engine, Timeouts& timeouts, Immediates& immediates, AsyncTracking& tracking);

}  // namespace tickwise
