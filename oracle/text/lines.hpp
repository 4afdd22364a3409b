#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string_view>

// For outputs that may have millions of lines, too many to split.

namespace tickwise {

/// The part of `text` that holds its first `count` lines.
[[nodiscard]] inline std::string_view leading_lines(std::string_view text, std::size_t count) {
  std::size_t size = 0;
  for (; count != 0 && size < text.size(); --count) size = std::min(text.find('\n', size), text.size() - 1) + 1;
  return text.substr(0, size);
}

/// The part of `text` that holds its last `count` lines.
[[nodiscard]] inline std::string_view trailing_lines(std::string_view text, std::size_t count) {
  std::string_view before = text;
  for (; count != 0 && !before.empty(); --count)
    before = before.substr(0, before.substr(0, before.size() - 1).rfind('\n') + 1);
  return text.substr(before.size());
}

/// Takes the first line off `text`, and gives it without its line end.
[[nodiscard]] inline std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

/// A last line needs no line end.
[[nodiscard]] inline std::size_t count_lines(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count(text, '\n')) + (text.empty() || text.ends_with('\n') ? 0 : 1);
}

/// The lines of a text, without their line ends, as a range that finds each when it is reached.
class LinesOf {
 public:
  class Iterator {
   public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = std::string_view;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = std::string_view;

    Iterator() = default;
    explicit Iterator(std::string_view text) : rest_(text) { ++*this; }

    std::string_view operator*() const { return line_; }
    Iterator& operator++() {
      left_ = rest_.size();
      line_ = take_line(rest_);
      return *this;
    }
    Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    bool operator==(const Iterator& other) const { return left_ == other.left_; }

   private:
    std::string_view line_;
    std::string_view rest_;
    std::size_t left_ = 0;  ///< Bytes from the start of this line on.
  };

  explicit LinesOf(std::string_view text) : text_(text) {}

  [[nodiscard]] Iterator begin() const { return Iterator{text_}; }
  [[nodiscard]] static Iterator end() { return {}; }

 private:
  std::string_view text_;
};

}  // namespace tickwise
