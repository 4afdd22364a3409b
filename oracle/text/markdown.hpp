#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tickwise {

/// A list, or a block of a Markdown document that holds no other block.
struct MarkdownBlock {
  /// The text of a `list` has the first paragraph of each item, one to a line. Those follow as blocks of their own.
  enum class Kind : std::uint8_t { heading, paragraph, html, code, list };

  Kind kind = Kind::paragraph;
  std::uint32_t line = 0;
  std::uint32_t last_line = 0;
  std::string text;  ///< The words of a heading or paragraph, with code spans in backticks; else the block as written.
  int level = 0;     ///< Of a heading.
  bool fenced = false;
  bool is_ordered = false;         ///< Of a list.
  std::string spans;               ///< If each item of a list starts with a code span, those spans, one to a line.
  std::string info;                ///< What follows an opening fence.
  std::vector<std::string> links;  ///< The targets of a paragraph's links.
};

/// Visits the blocks of a GitHub-flavoured document, in order, those in lists and quotes included.
void read_markdown(std::string_view text, const std::function<void(const MarkdownBlock&)>& visit);

/// The path that a link with escapes such as "%20" stands for.
[[nodiscard]] std::string percent_decoded(std::string_view link);

/// The words of a piece of HTML, with a space for each tag.
[[nodiscard]] std::string without_tags(std::string_view html);

}  // namespace tickwise
