#include "sim/core/environment.hpp"

#include <fmt/core.h>

#include "sim/core/input_error.hpp"
#include "sim/core/utf8.hpp"

namespace tickwise {

void assign_variable(Environment& environment, std::string_view assignment, const Site& site) {
  const std::size_t equals = assignment.find('=');
  if (equals == 0 || equals == std::string_view::npos || assignment.find('\0') != std::string_view::npos) {
    throw InputError(site, fmt::format(R"(expected NAME=VALUE, as in CI=true, not "{}")", assignment));
  }
  environment.variables[well_formed_utf8(assignment.substr(0, equals))] =
      well_formed_utf8(assignment.substr(equals + 1));
}

void add_argument(Environment& environment, std::string_view argument, const Site& site) {
  if (argument.find('\0') != std::string_view::npos) throw InputError(site, "an argument cannot hold a NUL; remove it");
  environment.arguments.push_back(well_formed_utf8(argument));
}

}  // namespace tickwise
