#pragma once

#include "sim/browser/browser_loop.hpp"
#include "sim/script/engine/engine.hpp"

namespace tickwise {

/// Defines the binding "loop" of js/browser/bindings.d.ts.
void define_browser_loop_bindings(Engine& engine, BrowserLoop& loop);

/// Holds the callbacks of a `PageScript` of js/browser/bindings.d.ts.
[[nodiscard]] PageScript page_script_of(const Value& script);

}  // namespace tickwise
