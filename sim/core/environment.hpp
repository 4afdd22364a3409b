#pragma once

#include <map>
#include <string>
#include <string_view>

#include "sim/core/site.hpp"

namespace tickwise {

/// The variables of a simulated `process.env`, by name.
using Environment = std::map<std::string, std::string>;

/// Sets a variable from "NAME=VALUE". Throws an InputError at `site` if the text is not of that form.
void assign_variable(Environment& environment, std::string_view assignment, const Site& site = {});

}  // namespace tickwise
