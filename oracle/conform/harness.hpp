#pragma once

#include <string>
#include <string_view>

namespace tickwise {

/// A statement that calls the one function which the file `js/NAME.js` declares, with `argument`, a JSON value.
[[nodiscard]] std::string harness_call(std::string_view name, std::string_view argument);

}  // namespace tickwise
