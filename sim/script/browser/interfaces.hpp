#pragma once

// What real browsers have: their globals, and the members of their interfaces. scripts/lib/record_interfaces.mjs
// records it.
//
// | Owner | Its words |
// |---|---|
// | `window` | The globals that are not the language's |
// | `Node`, `Node.prototype` | The members of an interface |
// | A namespace's URL | Its tags, each with its `{Interface}` |
// | `style` | The properties of CSS |
//
// | After a word's name | Means |
// |---|---|
// | `<Parent` | An interface |
// | `()`, `=1` | A method; a constant |
// | `#`, `{Interface}`, nothing | A property that holds a number, such an object, or something else |
// | `:KIND,ATTRIBUTE,DEFAULT,KEYWORD...` | A property that reflects an attribute |
// | `:field,DEFAULT` | A property of an event that the constructor's options set |

#include <string>
#include <string_view>

#include "sim/core/host.hpp"

namespace tickwise {

class Engine;

/// Each follows a space. A browser that was not recorded has those of Chromium.
[[nodiscard]] std::string recorded_words(std::string_view owner, Host host);

void define_interface_bindings(Engine& engine, Host host);

}  // namespace tickwise
