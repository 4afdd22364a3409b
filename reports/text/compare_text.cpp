#include "reports/text/compare_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "oracle/search/replay.hpp"
#include "oracle/text/lines.hpp"
#include "reports/text/callbacks.hpp"
#include "reports/text/ending.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"

namespace tickwise {
namespace {

/// A host that ran.
struct Column {
  const Comparison::Side* side = nullptr;
  std::vector<std::string_view> lines;  ///< Those that are shown, from `first_shown`.
  std::size_t total = 0;
};

/// Of a long output, this many lines are shown on each side of the first difference.
constexpr std::size_t rows_around_difference = 1000;

std::size_t first_shown(const Comparison& comparison) {
  const std::size_t difference = comparison.difference.value_or(0);
  return difference - std::min(difference, rows_around_difference);
}

std::vector<std::string> host_names(const std::vector<Column>& columns) {
  std::vector<std::string> names;
  names.reserve(columns.size());
  for (const Column& column : columns) names.emplace_back(column.side->host.name);
  return names;
}

bool only_endings_differ(const Comparison& comparison, const std::vector<Column>& columns) {
  return std::ranges::none_of(columns, [&](const Column& column) { return column.total > comparison.difference; });
}

std::string compare_headline(const Comparison& comparison, const std::vector<Column>& columns, const Style& style) {
  const std::string hosts = list_of(host_names(columns), "and");
  if (comparison.sides.size() == 1) return fmt::format("The order on {}.\n", hosts);
  if (columns.size() == 1) return fmt::format("Only {} can run this.\n", hosts);
  if (!comparison.difference) return fmt::format("{} {}.\n", hosts, style.good("print the same"));
  if (only_endings_differ(comparison, columns)) {
    return fmt::format("{} print the same, but {}.\n", hosts, style.warning("end differently"));
  }
  return fmt::format("{} {}.\n", hosts, style.warning(fmt::format("differ at line {}", *comparison.difference + 1)));
}

Column column_of(const Comparison::Side& side, const Comparison& comparison) {
  constexpr std::size_t rows_of_endless_run = 20;
  const std::size_t after = cut_short(side.outcome) ? rows_of_endless_run : rows_around_difference;
  std::string_view shown = leading_lines(side.outcome.output, comparison.difference.value_or(0) + after);
  shown.remove_prefix(leading_lines(shown, first_shown(comparison)).size());
  return {&side, split_lines(shown), count_lines(side.outcome.output)};
}

std::string side_by_side(const Comparison& comparison, const std::vector<Column>& columns, const Style& style) {
  constexpr std::size_t narrowest = 16;
  constexpr std::size_t gap = 4;
  std::size_t count = 0;
  for (const Column& column : columns) count = std::max(count, column.lines.size());
  const std::size_t first = first_shown(comparison);
  const std::size_t number_width = std::to_string(first + count).size();
  const std::size_t width = std::max(style.width / columns.size(), narrowest + gap + number_width) - gap - number_width;

  std::vector<Row> rows(count + 2, Row{""});
  for (std::size_t line = 0; line < count; ++line) {
    const std::string number = pad_left(std::to_string(first + line + 1), number_width);
    rows[line + 1][0] = first + line == comparison.difference ? style.warning("> " + number) : style.dim("  " + number);
  }
  for (const auto& [side, lines, total] : columns) {
    rows.front().push_back(style.bold(side->host.name) + "  ");
    for (std::size_t line = 0; line < count; ++line) {
      const std::string cell = line < lines.size() ? clip(printable(lines[line]), width) : "";
      rows[line + 1].push_back((first + line == comparison.difference ? style.warning(cell) : cell) + "  ");
    }
    const std::size_t left_out = total - first - lines.size();
    std::string last = left_out != 0 ? "and " + count_of(left_out, "more line") : "";
    if (lines.empty() && count != 0) rows[1].back() = style.dim("(prints nothing)") + "  ";
    if (count == 0) last = "prints nothing";
    rows.back().push_back(last.empty() ? last : style.dim(fmt::format("({})", last)) + "  ");
  }
  if (std::ranges::all_of(rows.back(), &std::string::empty)) rows.pop_back();
  return table(rows);
}

std::string difference_on(const Column& column, const Comparison& comparison, std::string_view file,
                          const Style& style) {
  const Comparison::Side& side = *column.side;
  const std::size_t line = *comparison.difference - first_shown(comparison);
  if (line >= column.lines.size()) {
    return fmt::format("  {} prints no more{}.\n", side.host.name,
                       ending_label(side.outcome).empty() ? "" : "; see below");
  }
  const std::string source = side.printer ? " from " + callback_phrase(*side.printer, file) : "";
  const std::string text =
      wrap(fmt::format("{} prints {}{}.", side.host.name, in_quotes(column.lines[line]), source), style.width, "  ");
  return side.rule == nullptr ? text : text + rule_text(*side.rule, style, "    ");
}

std::string other_orders_note(const Comparison::Side& side) {
  std::vector<std::string> others;
  others.reserve(side.also_allows.size());
  for (const Host& host : side.also_allows) others.emplace_back(host.name);
  if (!others.empty()) {
    return fmt::format("{} can also print what {} {} here: a race decides.\n", side.host.name, list_of(others, "and"),
                       others.size() == 1 ? "prints" : "print");
  }
  return side.has_other_orders ? fmt::format("{0} has other orders too: see explore --host {0}.\n", side.host.name)
                               : "";
}

}  // namespace

std::string compare_text(const Comparison& comparison, std::string_view file, const Style& style) {
  std::vector<Column> columns;
  for (const Comparison::Side& side : comparison.sides) {
    if (!side.refusal) columns.push_back(column_of(side, comparison));
  }
  std::string text = compare_headline(comparison, columns, style) + '\n' + side_by_side(comparison, columns, style);
  if (comparison.difference) {
    text += only_endings_differ(comparison, columns) ? "\nAt the end:\n"
                                                     : fmt::format("\nAt line {}:\n", *comparison.difference + 1);
    for (const Column& column : columns) text += difference_on(column, comparison, file, style);
  }

  std::string other_orders;
  for (const Comparison::Side& side : comparison.sides) {
    const std::string notes = side.refusal ? printable(side.refusal->what()) : ending_notes(side.outcome, style);
    if (!notes.empty()) text += fmt::format("\n{} {}:\n", side.refusal ? "Not run on" : "On", side.host.name);
    for (const std::string_view note : split_lines(notes)) text.append("  ").append(note) += '\n';
    other_orders += other_orders_note(side);
  }
  return other_orders.empty() ? text : text + '\n' + other_orders;
}

}  // namespace tickwise
