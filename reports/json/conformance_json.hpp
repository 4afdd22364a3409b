#pragma once

#include "oracle/conform/conform.hpp"
#include "oracle/conform/reproduce.hpp"
#include "reports/text/text_out.hpp"

namespace tickwise {

void write_conformance_json(TextOut& out, const Conformance& result, const RuntimeInfo& runtime, Host host);
void write_reproduction_json(TextOut& out, const Reproduction& result, const RuntimeInfo& runtime, Host host);

}  // namespace tickwise
