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

std::string one_line_each(Lines lines) {
  std::string text;
  for (const std::string_view line : lines) text.append(order_indent).append(printable(line)) += '\n';
  return text;
}

/// Whether lines, joined by arrows, fit the width and can still be told apart.
bool fits_one_line(Lines lines, const Style& style) {
  std::size_t width = order_indent.size();
  for (const std::string_view line : lines) {
    width += display_width(printable(line)) + display_width(arrow);
    if (width > style.width || line.empty() || line.find(arrow) != std::string_view::npos) return false;
  }
  return true;
}

std::string joined_by_arrows(Lines lines, const Style& style) {
  std::string text;
  for (const std::string_view line : lines) {
    text.append(text.empty() ? std::string{order_indent} : style.dim(arrow)).append(printable(line));
  }
  return text + '\n';
}

/// The lines of some orders, split into what all of them share and what is each one's own.
class SplitOrders {
 public:
  explicit SplitOrders(const std::vector<ListedOrder>& orders) {
    bool whole = true;
    for (const ListedOrder& order : orders) {
      const std::string_view output = order.outcome->output;
      const bool endless = cut_short(*order.outcome);
      lines_.push_back(split_lines(endless ? leading_lines(output, most_lines_of_endless_run) : output));
      totals_.push_back(count_lines(output));
      whole = whole && !endless;
    }
    shared_ = shared_lines(lines_);
    if (!whole) shared_.end = 0;
  }

  [[nodiscard]] Lines start() const { return Lines{lines_.front()}.first(shared_.start); }
  [[nodiscard]] Lines end() const { return Lines{lines_.front()}.last(shared_.end); }
  [[nodiscard]] Lines own(std::size_t order) const { return shared_.own(lines_[order]); }
  [[nodiscard]] std::size_t left_out(std::size_t order) const { return totals_[order] - lines_[order].size(); }

 private:
  std::vector<std::vector<std::string_view>> lines_;
  std::vector<std::size_t> totals_;
  SharedLines shared_;
};

std::string aside(std::string_view text, const Style& style) {
  return fmt::format("{}{}\n", order_indent, style.dim(fmt::format("({})", text)));
}

}  // namespace

std::string order_list(const std::vector<ListedOrder>& orders, const Style& style) {
  if (orders.empty()) return {};
  const SplitOrders split{orders};
  bool compact = orders.size() > 1;
  for (std::size_t index = 0; index < orders.size(); ++index)
    compact = compact && fits_one_line(split.own(index), style);

  const std::string all = orders.size() == 2 ? "\nBoth " : "\nAll of them ";
  std::string text;
  if (!split.start().empty()) text += all + "start with:\n" + one_line_each(split.start());
  for (std::size_t index = 0; index < orders.size(); ++index) {
    const Lines own = split.own(index);
    text += '\n' + orders[index].heading + '\n';
    if (own.empty()) {
      text += aside(orders[index].outcome->output.empty() ? "prints nothing" : "no other lines", style);
    } else {
      text += compact ? joined_by_arrows(own, style) : one_line_each(own);
    }
    if (split.left_out(index) != 0) text += aside("and " + count_of(split.left_out(index), "more line"), style);
    const std::string notes = ending_notes(*orders[index].outcome, style);
    for (const std::string_view note : split_lines(notes)) text.append("  ").append(note) += '\n';
  }
  if (!split.end().empty()) text += all + "end with:\n" + one_line_each(split.end());
  return text;
}

}  // namespace tickwise
