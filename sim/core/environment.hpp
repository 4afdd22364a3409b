#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/site.hpp"

namespace tickwise {

/// What a process of Node is started with.
struct Environment {
  std::map<std::string, std::string> variables;  ///< `process.env`.
  std::vector<std::string> arguments;            ///< What follows the program's file in `process.argv`.

  bool operator==(const Environment&) const = default;
};

/// Sets a variable from "NAME=VALUE". Throws an InputError at `site` if the text is not of that form.
void assign_variable(Environment& environment, std::string_view assignment, const Site& site = {});

/// Throws an InputError at `site` if no process could be given that argument.
void add_argument(Environment& environment, std::string_view argument, const Site& site = {});

}  // namespace tickwise
