#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tickwise {

/// A user's text as one line that cannot steer a terminal: control characters and broken UTF-8 become escapes.
[[nodiscard]] std::string printable(std::string_view text);

/// Whether two texts differ at most in letter case, blanks, invisible characters and how letters are encoded.
[[nodiscard]] bool look_alike(std::string_view left, std::string_view right);

/// Whether each byte is a whole character that takes one column, as nearly all are.
[[nodiscard]] bool is_plain_ascii(std::string_view text);

/// The columns that a terminal gives to text. Wide characters take two; combining marks and Style's colours, none.
[[nodiscard]] std::size_t display_width(std::string_view text);

/// Adds spaces after, or before, text until it fills `width` columns.
[[nodiscard]] std::string pad(std::string_view text, std::size_t width);
[[nodiscard]] std::string pad_left(std::string_view text, std::size_t width);

/// Cuts text with no colours to `width` columns, ending it with an ellipsis if anything is lost.
[[nodiscard]] std::string clip(std::string_view text, std::size_t width);

/// Breaks a paragraph between words. Each line starts with `indent` and has its line end.
[[nodiscard]] std::string wrap(std::string_view text, std::size_t width, std::string_view indent = {});

/// One line of a table whose columns, but for the last, have these widths.
[[nodiscard]] std::string table_line(std::span<const std::string_view> cells, std::span<const std::size_t> widths,
                                     std::string_view indent = {});

using Row = std::vector<std::string>;

/// Lines up cells, two spaces apart. Each line starts with `indent` and has no blanks at its end.
[[nodiscard]] std::string table(const std::vector<Row>& rows, std::string_view indent = {});

}  // namespace tickwise
