#include "reports/text/explore_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "reports/text/callbacks.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/order_list.hpp"
#include "reports/text/phrases.hpp"

namespace tickwise {
namespace {

constexpr std::size_t most_orders_of_unfinished_search = 50;

std::string explore_headline(const Exploration& exploration, const Subject& subject, const Style& style) {
  const std::string count = count_of(exploration.orders.size(), "order");
  const std::string host = fmt::format("({}; {})", subject.setup.host.name, bounds_phrase(subject.setup.bounds));
  if (!exploration.coverage.complete()) {
    return fmt::format("{} {}\n",
                       style.warning(exploration.orders.empty() ? "No run came to an end" : "At least " + count),
                       style.dim(host)) +
           unfinished_text(exploration.coverage, subject.file, style);
  }
  if (!exploration.margin) return fmt::format("{} {}\n", style.bold(count), style.dim(host));
  return fmt::format("{} {}\n", style.good(fmt::format("{}, {}", count, margin_phrase(*exploration.margin))),
                     style.dim(host));
}

std::string witness_heading(std::size_t number, const Witness& witness, std::string_view engines, const Style& style) {
  std::string heading = style.bold(fmt::format("Order {}", number));
  if (witness.seed == Seed{0}) heading += ", the usual one";
  heading += delay_phrase(witness);
  heading += engines;
  if (!witness.has_schedule())
    return witness.seed ? heading + style.dim(fmt::format("  --seed {}", *witness.seed)) : heading;
  const std::string seed = witness.seed ? fmt::format("--seed {} or ", *witness.seed) : "";
  return heading + "  " + style.dim(fmt::format("{}--schedule {}", seed, to_string(witness.schedule)));
}

/// On `browser`, which of the real engines give an order.
std::string engines_phrase(std::size_t order, const std::vector<OtherOrders>& others, Host asked) {
  std::vector<std::string> giving;
  std::vector<std::string> lacking;
  for (const OtherOrders& other : others) {
    if (other.host.family == asked.family) (other.gives[order] ? giving : lacking).emplace_back(other.host.name);
  }
  if (lacking.empty()) return giving.empty() ? "" : ", on " + list_of(giving, "and");
  return fmt::format(", {}not on {}", giving.empty() ? "" : "on " + list_of(giving, "and") + " but ",
                     list_of(lacking, "or"));
}

std::string other_family_text(const std::vector<OtherOrders>& others, Host asked) {
  if (others.empty() || others.back().host.family == asked.family) return {};
  const OtherOrders& other = others.back();
  const auto shared = static_cast<std::size_t>(std::ranges::count(other.gives, true));
  const std::size_t own = other.count - std::min(shared, other.count);
  const std::string differs = own != 0 ? fmt::format("has {}", count_of(own, "other order"))
                                       : fmt::format("has only {} of these", with_commas(shared));
  return fmt::format("\n{0} {1}: see --host {0}.\n", other.host.name, differs);
}

}  // namespace

void write_explore_text(TextOut& out, const Exploration& exploration, const std::vector<OtherOrders>& others,
                        const Subject& subject, const Style& style) {
  const std::vector<Witness>& orders = exploration.orders;
  const std::size_t shown =
      exploration.coverage.complete() ? orders.size() : std::min(orders.size(), most_orders_of_unfinished_search);
  std::vector<ListedOrder> listed;
  for (std::size_t index = 0; index < shown; ++index) {
    const std::string engines = engines_phrase(index, others, subject.setup.host);
    listed.push_back({witness_heading(index + 1, orders[index], engines, style), &orders[index].outcome});
  }

  out << explore_headline(exploration, subject, style) << omissions_text(exploration.coverage.omissions, style);
  write_order_list(out, listed, style);
  if (shown < orders.size()) {
    out << fmt::format("\nAnd {}, which --format json lists.\n", count_of(orders.size() - shown, "more order"));
  }
  if (!exploration.races.empty()) out << "\nWhy they differ:\n" << races_text(exploration.races, subject.file, style);
  if (!std::ranges::all_of(orders, [](const Witness& order) { return order.has_schedule() || order.seed; })) {
    out << "\nNo time was left to find a schedule for each order; raise --max-search-time.\n";
  } else if (orders.size() > 1) {
    out << fmt::format("\nTo follow order 2:\n  {}\n", replay_command(subject, orders[1], " --trace"));
  } else if (exploration.margin && exploration.margin->witness) {
    out << fmt::format("\nTo see such a stall:\n  {}\n",
                       replay_command(subject, exploration.margin->witness->schedule));
  }
  out << other_family_text(others, subject.setup.host);
}

}  // namespace tickwise
