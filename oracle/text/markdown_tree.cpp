#include "oracle/text/markdown_tree.hpp"

#include <cmark-gfm-core-extensions.h>

#include <algorithm>
#include <cstdlib>
#include <mutex>
#include <string>
#include <vector>

#include "oracle/text/lines.hpp"
#include "oracle/text/words.hpp"
#include "sim/core/limits.hpp"

namespace tickwise {
namespace {

using Tree = std::unique_ptr<cmark_node, Releases<cmark_node_free>>;

constexpr std::size_t lines_of_a_piece = 2048;

void* or_throw(void* memory) { return memory != nullptr ? memory : throw std::bad_alloc{}; }

Tree parse(std::string_view text, Dialect dialect) {
  static std::once_flag registered;
  std::call_once(registered, cmark_gfm_core_extensions_ensure_registered);
  const std::unique_ptr<cmark_parser, Releases<cmark_parser_free>> parser{
      cmark_parser_new_with_mem(CMARK_OPT_DEFAULT, markdown_allocator())};
  for (const char* const name : {"table", "tasklist", "strikethrough", "autolink"}) {
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
    if (dialect == Dialect::read) break;
  }
  cmark_parser_feed(parser.get(), text.data(), text.size());
  return Tree{cmark_parser_finish(parser.get())};
}

/// The numbers of the lines of HTML that stand straight above a fence, in rising order.
std::vector<std::uint32_t> lines_holding_fences(cmark_node* tree) {
  std::vector<std::uint32_t> lines;
  for_each_node(tree, [&](cmark_node* node) {
    if (cmark_node_get_type(node) != CMARK_NODE_HTML_BLOCK) return;
    const std::string_view html = cmark_node_get_literal(node);
    const std::size_t fence = html.find("```");
    if (fence == std::string_view::npos || has_part(html.substr(0, fence), "<!--")) return;
    const auto count = static_cast<std::uint32_t>(std::ranges::count(html.substr(0, fence), '\n'));
    for (std::uint32_t above = 0; above < count; ++above) lines.push_back(line_of(node) + above);
  });
  return lines;
}

/// People put a fence straight under `<summary>`, where CommonMark takes it for more HTML. A zero-width space before
/// the tags makes them a paragraph, which a fence does interrupt, and every line keeps its number.
Tree parse_freeing_fences(std::string_view text, Dialect dialect) {
  Tree tree = parse(text, dialect);
  const std::vector<std::uint32_t> holding = lines_holding_fences(tree.get());
  if (holding.empty()) return tree;

  tree.reset();
  std::string mended;
  std::uint32_t number = 0;
  for (const std::string_view line : LinesOf{text}) {
    const std::size_t tag = std::ranges::binary_search(holding, ++number) ? line.find('<') : std::string_view::npos;
    mended += line.substr(0, tag);
    if (tag != std::string_view::npos) mended.append("\u200B").append(line.substr(tag));
    mended += '\n';
  }
  return parse(mended, dialect);
}

/// The definition of a link holds for the whole document, even from inside a quote or a list.
bool may_define_link(std::string_view line) {
  return has_part(line, "]:") && line.find_first_not_of(" \t>-+*.)0123456789") == line.find('[');
}

/// For cmark a CR alone ends a line too, and lines must count alike here.
std::string with_line_feeds(std::string_view text) {
  std::string fed{text};
  for (std::size_t at = 0; (at = fed.find('\r', at)) != std::string::npos; ++at) {
    if (fed[at + 1] != '\n') fed[at] = '\n';
  }
  return fed;
}

/// Front matter is for a site's generator. Its lines stay, empty, so that the others keep their numbers.
std::string without_front_matter(std::string text) {
  std::string_view rest = text;
  if (without_blanks(take_line(rest)) != "---") return text;
  const std::string_view first = *LinesOf{rest}.begin();
  if (first.find(':') == std::string_view::npos || first.find(':') > first.find(' ')) return text;
  while (!rest.empty()) {
    if (without_blanks(take_line(rest)) != "---") continue;
    const std::size_t size = text.size() - rest.size();
    return text.replace(0, size, count_lines(std::string_view{text}.substr(0, size)), '\n');
  }
  return text;
}

/// The last block but the first with which a piece could start, or null. A table that ends a paragraph cannot: it takes
/// that paragraph's line, and leaves it none.
cmark_node* last_fresh_start(cmark_node* tree) {
  cmark_node* block = cmark_node_last_child(tree);
  for (cmark_node* before = nullptr; (before = cmark_node_previous(block)) != nullptr; block = before) {
    if (line_of(before) != 0 && line_of(before) < line_of(block)) return block;
  }
  return nullptr;
}

}  // namespace

cmark_mem* markdown_allocator() {
  // NOLINTBEGIN(cppcoreguidelines-no-malloc)
  static cmark_mem allocator{[](std::size_t count, std::size_t size) { return or_throw(std::calloc(count, size)); },
                             [](void* memory, std::size_t size) { return or_throw(std::realloc(memory, size)); },
                             std::free};
  // NOLINTEND(cppcoreguidelines-no-malloc)
  return &allocator;
}

void for_each_piece(std::string_view markdown, Dialect dialect, const PieceVisitor& visit) {
  const std::string whole = without_front_matter(with_line_feeds(markdown));
  std::string_view text = whole;
  const bool stays_whole = text.size() <= mebibyte || std::ranges::any_of(LinesOf{text}, may_define_link);
  std::size_t lines = stays_whole ? SIZE_MAX : lines_of_a_piece;
  for (std::uint32_t lines_before = 0;;) {
    const std::string_view piece = leading_lines(text, lines);
    const Tree tree = parse_freeing_fences(piece, dialect);
    if (piece.size() == text.size()) return visit(tree.get(), lines_before);

    // What comes from there on may go on past the piece.
    cmark_node* const rest = last_fresh_start(tree.get());
    if (rest == nullptr) {
      lines *= 4;
      continue;
    }
    const std::uint32_t lines_done = line_of(rest) - 1;
    while (cmark_node_next(rest) != nullptr) cmark_node_free(cmark_node_next(rest));
    cmark_node_free(rest);
    visit(tree.get(), lines_before);
    text.remove_prefix(leading_lines(piece, lines_done).size());
    lines_before += lines_done;
    lines = lines_of_a_piece;
  }
}

}  // namespace tickwise
