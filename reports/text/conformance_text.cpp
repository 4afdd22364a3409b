#include "reports/text/conformance_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "reports/text/layout.hpp"
#include "reports/text/order_list.hpp"
#include "reports/text/phrases.hpp"

namespace tickwise {
namespace {

std::string departure_phrase(const Mismatch& mismatch) {
  std::vector<std::string> allowed;
  for (const std::string& line : mismatch.possible_here) allowed.push_back(in_quotes(line));
  for (const int code : mismatch.exit_codes_here) allowed.push_back(fmt::format("exit {}", code));
  return fmt::format("at line {} it allows only {}", mismatch.line, list_of(allowed, "or"));
}

std::string standing_phrase(const Conformance::Order& order, const Style& style) {
  if (order.standing == Standing::outside) {
    return style.bad("OUTSIDE THE MODEL") + (order.mismatch ? ": " + departure_phrase(*order.mismatch) : "");
  }
  if (!order.witness) return fmt::format("{}: {}", style.warning("undecided"), order.doubt);
  const std::string stall =
      order.witness->lag.count() == 0 ? "needs no stall" : "needs a stall of " + in_milliseconds(order.witness->lag);
  if (order.standing == Standing::stalled) return style.warning("legal beyond the bounds") + ", " + stall;
  return fmt::format("predicted, {}{}", stall,
                     order.count == 0 ? ", schedule " + to_string(order.witness->schedule) : "");
}

std::string conformance_verdict(const Conformance& result, const Style& style) {
  if (const std::size_t outside = result.count(Standing::outside); outside != 0) {
    return fmt::format("{}: the model does not allow {} that the runtime printed.", style.bad("Does not conform"),
                       count_of(outside, "order"));
  }
  if (result.out_of_time) {
    return fmt::format("{}: run {} was interrupted or did not end in time; raise --timeout, or end it with --until.",
                       style.warning("Unfinished"), result.runs + 1);
  }
  if (result.count(Standing::undecided) != 0) return style.warning("Undecided") + ": not every order could be judged.";
  const auto seen = std::ranges::count_if(result.orders, [](const Conformance::Order& order) {
    return order.standing == Standing::predicted && order.count != 0;
  });
  return fmt::format("{}: the model allows every order seen. The runs showed {} of {}.", style.good("Conforms"), seen,
                     count_of(result.count(Standing::predicted), "predicted order"));
}

}  // namespace

void write_conformance_text(TextOut& out, const Conformance& result, const RuntimeInfo& runtime, const Subject& subject,
                            const Style& style) {
  // What an unfinished search has found is only a sample.
  const std::size_t most_unseen = result.coverage.complete() ? 20 : 3;
  out << fmt::format("{}: {} on {}, against {} ({})\n", printable(subject.file), count_of(result.runs, "run"),
                     printable(runtime.version), subject.setup.host.name, bounds_phrase(subject.setup.bounds));
  if (!runtime.caveat.empty()) out << fmt::format("{}: {}.\n", style.warning("Note"), runtime.caveat);
  std::vector<ListedOrder> listed;
  std::size_t unseen = 0;
  for (const Conformance::Order& order : result.orders) {
    if (order.count == 0 && ++unseen > most_unseen) continue;
    const std::string seen = order.count == 0 ? "Not seen" : "Seen " + count_of(order.count, "time");
    listed.push_back({fmt::format("{}: {}", style.bold(seen), standing_phrase(order, style)), &order.outcome});
  }
  write_order_list(out, listed, style);
  if (unseen > most_unseen)
    out << fmt::format("\nNot seen either: {}.\n", count_of(unseen - most_unseen, "more predicted order"));
  if (!result.coverage.complete()) out << '\n' << unfinished_text(result.coverage, subject.file, style);
  out << '\n' << conformance_verdict(result, style) << '\n';
}

}  // namespace tickwise
