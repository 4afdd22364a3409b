#pragma once

#include <string>

#include "oracle/conform/conform.hpp"
#include "oracle/conform/reproduce.hpp"

namespace tickwise {

[[nodiscard]] std::string conformance_json(const Conformance& result, const RuntimeInfo& runtime, Host host);
[[nodiscard]] std::string reproduction_json(const Reproduction& result, const RuntimeInfo& runtime, Host host);

}  // namespace tickwise
