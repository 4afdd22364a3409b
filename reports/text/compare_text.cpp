#include "reports/text/compare_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "oracle/input/lines.hpp"
#include "reports/text/callbacks.hpp"
#include "reports/text/ending.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"

namespace tickwise {
namespace {

/// A host that ran.
struct Column {
  const Comparison::Side* side = nullptr;
  std::vector<std::string_view> lines;  ///< An endless run's end soon after the difference.
};

std::vector<std::string> host_names(const std::vector<Column>& columns) {
  std::vector<std::string> names;
  names.reserve(columns.size());
  for (const Column& column : columns) names.emplace_back(column.side->host.name);
  return names;
}

bool only_endings_differ(const Comparison& comparison, const std::vector<Column>& columns) {
  return std::ranges::none_of(columns,
                              [&](const Column& column) { return column.lines.size() > comparison.difference; });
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
  const std::string_view output = side.outcome.output;
  const std::size_t most = rows_of_endless_run + comparison.difference.value_or(0);
  return {&side, split_lines(cut_short(side.outcome) ? leading_lines(output, most) : output)};
}

std::string side_by_side(const Comparison& comparison, const std::vector<Column>& columns, const Style& style) {
  constexpr std::size_t narrowest = 16;
  constexpr std::size_t gap = 4;
  std::size_t count = 0;
  for (const Column& column : columns) count = std::max(count, column.lines.size());
  const std::size_t number_width = std::to_string(count).size();
  const std::size_t width = std::max(style.width / columns.size(), narrowest + gap + number_width) - gap - number_width;

  std::vector<Row> rows(count + 2, Row{""});
  for (std::size_t line = 0; line < count; ++line) {
    const std::string number = pad_left(std::to_string(line + 1), number_width);
    rows[line + 1][0] = line == comparison.difference ? style.warning("> " + number) : style.dim("  " + number);
  }
  for (const auto& [side, lines] : columns) {
    rows.front().push_back(style.bold(side->host.name) + "  ");
    for (std::size_t line = 0; line < count; ++line) {
      const std::string cell = line < lines.size() ? clip(printable(lines[line]), width) : "";
      rows[line + 1].push_back((line == comparison.difference ? style.warning(cell) : cell) + "  ");
    }
    const std::size_t left_out = count_lines(side->outcome.output) - lines.size();
    std::string last = left_out != 0 ? "and " + count_of(left_out, "more line") : "";
    if (lines.empty() && count != 0) rows[1].back() = style.dim("(prints nothing)") + "  ";
    if (count == 0) last = "prints nothing";
    rows.back().push_back(last.empty() ? last : style.dim(fmt::format("({})", last)) + "  ");
  }
  if (std::ranges::all_of(rows.back(), &std::string::empty)) rows.pop_back();
  return table(rows);
}

std::string difference_on(const Column& column, std::size_t line, std::string_view file, const Style& style) {
  const Comparison::Side& side = *column.side;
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
    for (const Column& column : columns) text += difference_on(column, *comparison.difference, file, style);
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
