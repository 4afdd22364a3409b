#pragma once

#include <algorithm>
#include <compare>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "oracle/text/lines.hpp"
#include "sim/core/shared_text.hpp"

namespace tickwise {

/// The lines of a claim or a golden. They take no more room than their text, which copies share.
class LineList {
 public:
  using const_iterator = LinesOf::Iterator;

  LineList() = default;
  LineList(std::initializer_list<std::string_view> lines) {
    for (const std::string_view line : lines) add(line);
  }
  // NOLINTNEXTLINE(google-explicit-constructor): it stands in for such a list.
  LineList(const std::vector<std::string>& lines) {
    for (const std::string_view line : lines) add(line);
  }

  /// The lines of a run's output.
  [[nodiscard]] static LineList of(const SharedText& output) {
    LineList list;
    list.text_ = output;
    list.size_ = count_lines(output);
    if (!output.empty() && !output.view().ends_with('\n')) list.text_ += "\n";
    return list;
  }

  /// Text with line ends in it makes several lines, as it does when it is printed.
  void add(std::string_view line) {
    text_ += line;
    text_ += "\n";
    size_ += static_cast<std::size_t>(std::ranges::count(line, '\n')) + 1;
  }

  /// Each line with its line end.
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] const_iterator begin() const { return LinesOf{text_}.begin(); }
  [[nodiscard]] static const_iterator end() { return LinesOf::end(); }
  /// It passes over all the lines before that one.
  [[nodiscard]] std::string_view line_at(std::size_t index) const {
    return *std::next(begin(), static_cast<std::ptrdiff_t>(index));
  }

  bool operator==(const LineList& other) const { return text() == other.text(); }
  std::strong_ordering operator<=>(const LineList& other) const {
    if (*this == other) return std::strong_ordering::equal;
    return std::lexicographical_compare_three_way(begin(), end(), other.begin(), other.end());
  }

 private:
  SharedText text_;
  std::size_t size_ = 0;
};

}  // namespace tickwise
