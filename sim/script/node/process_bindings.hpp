#pragma once

#include "sim/core/environment.hpp"

namespace tickwise {

class AsyncTracking;
class Engine;
class NodeLoop;

/// Defines the bindings "process" and "environment" of js/node/bindings.d.ts. `environment` must outlive the engine.
/// Throws Unsupported if it has a variable that would change Node itself in a way that is not modelled.
void define_process_bindings(Engine& engine, NodeLoop& loop, AsyncTracking& tracking, const Environment& environment);

}  // namespace tickwise
