#include "reports/text/order_diff.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"
#include "reports/text/shared_lines.hpp"

namespace tickwise {
namespace {

constexpr std::size_t most_orders_of_a_kind = 4;
constexpr std::size_t most_own_lines = 20;
constexpr std::size_t context_lines = 2;

std::string recorded_ending(const RecordedOrder& order) {
  if (order.starved) return "(starved)";
  if (order.never_exits) return "(never exits)";
  if (order.exit_code == 0) return order.uncaught ? "(uncaught error)" : "";
  return fmt::format("(exit {}{})", order.exit_code, order.uncaught ? ", uncaught error" : "");
}

std::vector<std::string> own_part(std::string_view own, const RecordedOrder& order) {
  std::vector<std::string> rows;
  for (const std::string_view line : LinesOf{leading_lines(own, most_own_lines)}) rows.push_back(printable(line));
  if (const std::size_t more = count_lines(own) - rows.size(); more != 0)
    rows.push_back(fmt::format("(and {})", count_of(more, "more line")));
  if (std::string ending = recorded_ending(order); !ending.empty()) rows.push_back(std::move(ending));
  if (rows.empty()) rows.emplace_back("(nothing here)");
  return rows;
}

std::string context_part(std::string_view lines, const Style& style) {
  std::string text;
  for (const std::string_view line : LinesOf{lines}) text += style.dim("| " + printable(line)) + '\n';
  return text;
}

}  // namespace

std::string order_diff(const Finding& finding, const Style& style) {
  std::vector<const RecordedOrder*> shown;
  const auto show = [&](const std::vector<RecordedOrder>& orders) {
    for (std::size_t index = 0; index < std::min(orders.size(), most_orders_of_a_kind); ++index)
      shown.push_back(&orders[index]);
    return shown.size();
  };
  const std::size_t lost_shown = show(finding.lost);
  if (show(finding.gained) == 0) return {};
  std::vector<std::string_view> lines;
  lines.reserve(shown.size() + 1);
  for (const RecordedOrder* order : shown) lines.push_back(order->lines.text());
  if (shown.size() == 1 && finding.kept) lines.push_back(finding.kept->lines.text());
  const SharedLines shared = shared_lines(lines);

  std::string text;
  if (const std::size_t before = count_lines(shared.start); before > context_lines)
    text += style.dim(fmt::format("@ line {}", before - context_lines + 1)) + '\n';
  text += context_part(trailing_lines(shared.start, context_lines), style);
  for (std::size_t index = 0; index < shown.size(); ++index) {
    if (index != 0 && index != lost_shown) text += style.dim("or") + '\n';
    for (const std::string& row : own_part(shared.own(lines[index]), *shown[index])) {
      text += (index < lost_shown ? style.bad("- " + row) : style.good("+ " + row)) + '\n';
    }
  }
  text += context_part(leading_lines(shared.end, context_lines), style);
  const std::size_t hidden = finding.lost.size() + finding.gained.size() - shown.size();
  return hidden == 0 ? text : text + fmt::format("And {}.\n", count_of(hidden, "more order"));
}

}  // namespace tickwise
