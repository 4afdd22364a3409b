#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "oracle/system/input_kind.hpp"
#include "sim/core/environment.hpp"
#include "sim/core/simulation.hpp"

// A program that is only text, with no file on disk.

namespace tickwise {

/// What the text seems to be: a page, a scenario, or else JavaScript.
[[nodiscard]] InputKind input_kind_of_text(std::string_view text);

/// It sees no files but itself, under the name `file`. It cannot be TypeScript.
[[nodiscard]] std::unique_ptr<Source> lone_source(const std::string& file, std::string text, InputKind kind,
                                                  const Environment& environment = {});

}  // namespace tickwise
