#pragma once

#include <memory>
#include <string_view>

#include <vector>
#include "sim/core/environment.hpp"
#include "sim/core/simulation.hpp"

// The files of scenarios/, which are compiled into the program.
namespace tickwise {

/// The text of the file with this name, or nothing.
[[nodiscard]] std::string_view built_in_text(std::string_view file);

/// The name of the puzzle in a file: the file's own, without its extension.
[[nodiscard]] std::string_view built_in_name(std::string_view file);

[[nodiscard]] std::vector<std::string_view> built_in_names();

/// The puzzle with this name, or null. It sees no files but itself, wherever it is run.
[[nodiscard]] std::unique_ptr<Source> built_in_source(std::string_view name, const Environment& environment = {});

}  // namespace tickwise
