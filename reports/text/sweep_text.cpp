#include "reports/text/sweep_text.hpp"

#include <fmt/core.h>

#include "reports/text/order_list.hpp"
#include "reports/text/phrases.hpp"

namespace tickwise {

void write_sweep_text(TextOut& out, const Sweep& sweep, Host host, const Style& style) {
  std::vector<ListedOrder> listed;
  listed.reserve(sweep.orders.size());
  for (const Sweep::Order& order : sweep.orders) {
    listed.push_back({fmt::format("{}  {}, first --seed {}", style.bold(fmt::format("Order {}", listed.size() + 1)),
                                  count_of(order.count, "seed"), order.seed),
                      &order.outcome});
  }
  out << fmt::format("{} on {} in {}{}.\n", style.bold(count_of(sweep.orders.size(), "order")), host.name,
                     count_of(sweep.runs, "seed"), sweep.complete ? "" : "; the rest were not run");
  write_order_list(out, listed, style);
}

}  // namespace tickwise
