#include "reports/text/order_list.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "oracle/search/replay.hpp"
#include "oracle/text/lines.hpp"
#include "reports/text/ending.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"
#include "reports/text/shared_lines.hpp"

namespace tickwise {
namespace {

constexpr std::string_view order_indent = "    ";
constexpr std::string_view arrow = " → ";
constexpr std::size_t most_lines_of_endless_run = 20;

void write_one_line_each(TextOut& out, std::string_view lines) {
  for (const std::string_view line : LinesOf{lines}) out << order_indent << printable(line) << '\n';
}

/// Whether lines, joined by arrows, fit the width and can still be told apart.
bool fits_one_line(std::string_view lines, const Style& style) {
  std::size_t width = order_indent.size();
  for (const std::string_view line : LinesOf{lines}) {
    width += display_width(printable(line)) + display_width(arrow);
    if (width > style.width || line.empty() || line.find(arrow) != std::string_view::npos) return false;
  }
  return true;
}

std::string joined_by_arrows(std::string_view lines, const Style& style) {
  std::string text;
  for (const std::string_view line : LinesOf{lines}) {
    text.append(text.empty() ? std::string{order_indent} : style.dim(arrow)).append(printable(line));
  }
  return text + '\n';
}

std::string_view shown_lines(const Outcome& outcome) {
  const std::string_view output = outcome.output;
  return cut_short(outcome) ? leading_lines(output, most_lines_of_endless_run) : output;
}

std::string aside(std::string_view text, const Style& style) {
  return fmt::format("{}{}\n", order_indent, style.dim(fmt::format("({})", text)));
}

}  // namespace

void write_order_list(TextOut& out, const std::vector<ListedOrder>& orders, const Style& style) {
  std::vector<std::string_view> shown;
  shown.reserve(orders.size());
  for (const ListedOrder& order : orders) shown.push_back(shown_lines(*order.outcome));
  SharedLines shared = shared_lines(shown);
  if (std::ranges::any_of(orders, [](const ListedOrder& order) { return cut_short(*order.outcome); })) shared.end = {};
  const auto fits = [&](std::string_view lines) { return fits_one_line(shared.own(lines), style); };
  const bool compact = orders.size() > 1 && std::ranges::all_of(shown, fits);

  const std::string_view all = orders.size() == 2 ? "\nBoth " : "\nAll of them ";
  if (!shared.start.empty()) write_one_line_each(out << all << "start with:\n", shared.start);
  for (std::size_t index = 0; index < orders.size(); ++index) {
    const Outcome& outcome = *orders[index].outcome;
    const std::string_view own = shared.own(shown[index]);
    out << '\n' << orders[index].heading << '\n';
    if (own.empty()) {
      out << aside(outcome.output.empty() ? "prints nothing" : "no other lines", style);
    } else if (compact) {
      out << joined_by_arrows(own, style);
    } else {
      write_one_line_each(out, own);
    }
    const std::size_t left_out = count_lines(outcome.output.view().substr(shown[index].size()));
    if (left_out != 0) out << aside("and " + count_of(left_out, "more line"), style);
    const std::string notes = ending_notes(outcome, style);
    for (const std::string_view note : LinesOf{notes}) out << "  " << note << '\n';
  }
  if (!shared.end.empty()) write_one_line_each(out << all << "end with:\n", shared.end);
}

}  // namespace tickwise
