#pragma once

#include <string>
#include <vector>

#include "reports/text/style.hpp"
#include "reports/text/text_out.hpp"
#include "sim/core/outcome.hpp"

namespace tickwise {

/// An order under a heading of one line.
struct ListedOrder {
  std::string heading;
  const Outcome* outcome = nullptr;
};

/// Lists orders, each after a blank line. The lines with which all of them start and end are shown once.
void write_order_list(TextOut& out, const std::vector<ListedOrder>& orders, const Style& style);

}  // namespace tickwise
