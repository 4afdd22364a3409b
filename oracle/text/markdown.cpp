#include "oracle/text/markdown.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "oracle/text/markdown_tree.hpp"

namespace tickwise {
namespace {

void read_inlines(cmark_node* parent, MarkdownBlock& block) {
  for_each_node(parent, [&](cmark_node* node) {
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_TEXT: block.text += cmark_node_get_literal(node); break;
      case CMARK_NODE_CODE: block.text.append("`").append(cmark_node_get_literal(node)).append("`"); break;
      case CMARK_NODE_SOFTBREAK:
      case CMARK_NODE_LINEBREAK: block.text += '\n'; break;
      case CMARK_NODE_LINK: block.links.emplace_back(cmark_node_get_url(node)); break;
      case CMARK_NODE_HTML_INLINE:
        if (std::string_view{cmark_node_get_literal(node)} == "<summary>") block.kind = MarkdownBlock::Kind::html;
        break;
      default: break;
    }
  });
}

void read_code(cmark_node* node, MarkdownBlock& block) {
  int length = 0;
  int offset = 0;
  char character = 0;
  block.kind = MarkdownBlock::Kind::code;
  block.text = cmark_node_get_literal(node);
  block.info = cmark_node_get_fence_info(node);
  block.fenced = cmark_node_get_fenced(node, &length, &offset, &character) != 0;
}

void read_list(cmark_node* list, MarkdownBlock& block) {
  block.kind = MarkdownBlock::Kind::list;
  block.is_ordered = cmark_node_get_list_type(list) == CMARK_ORDERED_LIST;
  bool has_spans = true;
  for (cmark_node* item = cmark_node_first_child(list); item != nullptr; item = cmark_node_next(item)) {
    cmark_node* const paragraph = cmark_node_first_child(item);
    MarkdownBlock words;
    if (cmark_node_get_type(paragraph) == CMARK_NODE_PARAGRAPH) read_inlines(paragraph, words);
    std::ranges::replace(words.text, '\n', ' ');
    block.text.append(words.text) += '\n';
    cmark_node* const first = cmark_node_first_child(paragraph);
    has_spans = has_spans && cmark_node_get_type(first) == CMARK_NODE_CODE;
    if (has_spans) block.spans.append(cmark_node_get_literal(first)) += '\n';
  }
  if (!has_spans) block.spans.clear();
}

std::optional<MarkdownBlock> block_of(cmark_node* node) {
  MarkdownBlock block;
  switch (cmark_node_get_type(node)) {
    case CMARK_NODE_HEADING:
      block.kind = MarkdownBlock::Kind::heading;
      block.level = cmark_node_get_heading_level(node);
      read_inlines(node, block);
      break;
    case CMARK_NODE_PARAGRAPH: read_inlines(node, block); break;
    case CMARK_NODE_CODE_BLOCK: read_code(node, block); break;
    case CMARK_NODE_LIST: read_list(node, block); break;
    case CMARK_NODE_HTML_BLOCK:
      block.kind = MarkdownBlock::Kind::html;
      block.text = cmark_node_get_literal(node);
      break;
    default: return std::nullopt;
  }
  return block;
}

}  // namespace

void read_markdown(std::string_view text, const std::function<void(const MarkdownBlock&)>& visit) {
  for_each_piece(text, Dialect::read, [&](cmark_node* tree, std::uint32_t lines_before) {
    for_each_node(tree, [&](cmark_node* node) {
      std::optional<MarkdownBlock> block = block_of(node);
      if (!block) return;
      if (line_of(node) != 0) {
        block->line = lines_before + line_of(node);
        block->last_line = lines_before + static_cast<std::uint32_t>(cmark_node_get_end_line(node));
      }
      visit(*block);
    });
  });
}

std::string percent_decoded(std::string_view link) {
  std::string text;
  while (!link.empty()) {
    unsigned char byte = 0;
    const bool is_escape = link.size() >= 3 && link.front() == '%' &&
                           std::from_chars(link.data() + 1, link.data() + 3, byte, 16).ptr == link.data() + 3;
    text += is_escape ? static_cast<char>(byte) : link.front();
    link.remove_prefix(is_escape ? 3 : 1);
  }
  return text;
}

std::string without_tags(std::string_view html) {
  std::string words;
  bool in_tag = false;
  for (const char letter : html) {
    if (letter == '<') in_tag = true;
    if (!in_tag) words += letter;
    if (in_tag && letter == '>') {
      in_tag = false;
      words += ' ';
    }
  }
  return words;
}

}  // namespace tickwise
