#include "oracle/text/markdown.hpp"

#include <cstdlib>
#include <memory>
#include <optional>

#include "oracle/text/markdown_tree.hpp"
#include "oracle/text/words.hpp"

namespace tickwise {
namespace {

void free_text(char* text) { std::free(text); }  // NOLINT(cppcoreguidelines-no-malloc): cmark allocates with calloc.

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

/// Keeps the words of raw HTML, and the tags that fold an answer away.
std::string only_folds(std::string_view html) {
  std::string kept;
  while (!html.empty()) {
    const std::size_t open = std::min(html.find('<'), html.size());
    kept += html.substr(0, open);
    html.remove_prefix(open);
    const std::string_view closer = html.starts_with("<!--") ? "-->" : ">";
    const std::size_t close = html.find(closer);
    if (close == std::string_view::npos) break;
    const std::vector<std::string> words = lower_words(html.substr(0, close), "/");
    if (!words.empty() && is_one_of(words.front(), {"details", "/details", "summary", "/summary"})) {
      kept += "<" + words.front() + ">";
    }
    html.remove_prefix(close + closer.size());
  }
  return kept;
}

/// A node that is rendered as exactly this HTML, also in cmark's safe mode.
cmark_node* verbatim(cmark_node_type type, const std::string& html) {
  cmark_node* node = cmark_node_new_with_mem(type, markdown_allocator());
  cmark_node_set_on_enter(node, html.c_str());
  return node;
}

cmark_node* picture_node(cmark_node* image, std::string_view data) {
  MarkdownBlock caption;
  read_inlines(image, caption);
  if (!data.empty()) {
    return verbatim(CMARK_NODE_CUSTOM_INLINE,
                    "<img alt=\"" + escape_html(caption.text) + "\" src=\"" + escape_html(data) + "\">");
  }
  cmark_node* link = cmark_node_new_with_mem(CMARK_NODE_LINK, markdown_allocator());
  cmark_node_set_url(link, cmark_node_get_url(image));
  cmark_node_append_child(
      link, verbatim(CMARK_NODE_CUSTOM_INLINE, caption.text.empty() ? "picture" : escape_html(caption.text)));
  return link;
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

void prepare_for_page(cmark_node* tree, std::uint32_t lines_before, const PageParts& parts) {
  std::vector<cmark_node*> nodes;
  for_each_node(tree, [&](cmark_node* node) { nodes.push_back(node); });
  std::ranges::reverse(nodes);  // Children first, since replacing a node frees them.
  for (cmark_node* node : nodes) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_IMAGE) {
      cmark_node_replace(node, picture_node(node, parts.picture(cmark_node_get_url(node))));
      cmark_node_free(node);
    } else if (type == CMARK_NODE_CODE_BLOCK) {
      cmark_node_insert_after(node, verbatim(CMARK_NODE_CUSTOM_BLOCK, parts.after_code(lines_before + line_of(node))));
    } else if (type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_HTML_INLINE) {
      const cmark_node_type custom = type == CMARK_NODE_HTML_BLOCK ? CMARK_NODE_CUSTOM_BLOCK : CMARK_NODE_CUSTOM_INLINE;
      cmark_node_replace(node, verbatim(custom, only_folds(cmark_node_get_literal(node))));
      cmark_node_free(node);
    }
  }
}

}  // namespace

void read_markdown(std::string_view text, const std::function<void(const MarkdownBlock&)>& visit) {
  for_each_piece(text, [&](cmark_node* tree, std::uint32_t lines_before) {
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

std::string markdown_to_html(std::string_view text, const PageParts& parts) {
  std::string html;
  for_each_piece(text, [&](cmark_node* tree, std::uint32_t lines_before) {
    prepare_for_page(tree, lines_before, parts);
    const std::unique_ptr<char, Releases<free_text>> piece{cmark_render_html(tree, CMARK_OPT_DEFAULT, nullptr)};
    html += piece.get();
  });
  return html;
}

std::string escape_html(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    switch (letter) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      default: escaped += letter;
    }
  }
  return escaped;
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
