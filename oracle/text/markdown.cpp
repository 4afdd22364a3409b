#include "oracle/text/markdown.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include <cstdlib>
#include <memory>
#include <mutex>

#include "oracle/text/words.hpp"
#include "sim/core/outcome.hpp"

namespace tickwise {
namespace {

template <auto release>
struct Releases {
  void operator()(auto* pointer) const { release(pointer); }
};

void free_text(char* text) { std::free(text); }  // NOLINT(cppcoreguidelines-no-malloc): cmark allocates with calloc.

using Tree = std::unique_ptr<cmark_node, Releases<cmark_node_free>>;

void* or_throw(void* memory) { return memory != nullptr ? memory : throw std::bad_alloc{}; }

/// cmark's own allocator aborts when memory runs out.
// NOLINTBEGIN(cppcoreguidelines-no-malloc)
cmark_mem throwing_allocator{[](std::size_t count, std::size_t size) { return or_throw(std::calloc(count, size)); },
                             [](void* memory, std::size_t size) { return or_throw(std::realloc(memory, size)); },
                             std::free};
// NOLINTEND(cppcoreguidelines-no-malloc)

Tree parse(std::string_view text) {
  static std::once_flag registered;
  std::call_once(registered, cmark_gfm_core_extensions_ensure_registered);
  const std::unique_ptr<cmark_parser, Releases<cmark_parser_free>> parser{
      cmark_parser_new_with_mem(CMARK_OPT_DEFAULT, &throwing_allocator)};
  cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
  cmark_parser_feed(parser.get(), text.data(), text.size());
  return Tree{cmark_parser_finish(parser.get())};
}

/// A node and all below it, in document order.
std::vector<cmark_node*> nodes_from(cmark_node* root) {
  std::vector<cmark_node*> nodes;
  const std::unique_ptr<cmark_iter, Releases<cmark_iter_free>> walk{cmark_iter_new(root)};
  for (cmark_event_type event{}; (event = cmark_iter_next(walk.get())) != CMARK_EVENT_DONE;) {
    if (event == CMARK_EVENT_ENTER) nodes.push_back(cmark_iter_get_node(walk.get()));
  }
  return nodes;
}

std::uint32_t line_of(cmark_node* node) { return static_cast<std::uint32_t>(cmark_node_get_start_line(node)); }

/// People put a fence straight under `<summary>`, where CommonMark takes it for more HTML. A zero-width space before
/// the tags makes them a paragraph, which a fence does interrupt, and every line keeps its number.
Tree parse_freeing_fences(std::string_view text) {
  Tree tree = parse(text);
  const std::vector<std::string_view> lines = split_lines(text);
  std::vector<bool> holds_fence(lines.size());
  bool any = false;
  for (cmark_node* node : nodes_from(tree.get())) {
    if (cmark_node_get_type(node) != CMARK_NODE_HTML_BLOCK) continue;
    const std::string_view html = cmark_node_get_literal(node);
    const std::size_t fence = html.find("```");
    if (fence == std::string_view::npos || has_part(html.substr(0, fence), "<!--")) continue;
    const std::size_t first = line_of(node) - 1;
    const auto count = static_cast<std::size_t>(std::ranges::count(html.substr(0, fence), '\n'));
    for (std::size_t line = first; line < std::min(first + count, lines.size()); ++line) holds_fence[line] = any = true;
  }
  if (!any) return tree;

  std::string mended;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::string_view line = lines[index];
    const std::size_t tag = holds_fence[index] ? line.find('<') : std::string_view::npos;
    mended += line.substr(0, tag);
    if (tag != std::string_view::npos) mended.append("\u200B").append(line.substr(tag));
    mended += '\n';
  }
  return parse(mended);
}

void read_inlines(cmark_node* parent, MarkdownBlock& block) {
  for (cmark_node* node : nodes_from(parent)) {
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_TEXT: block.text += cmark_node_get_literal(node); break;
      case CMARK_NODE_CODE: block.text.append("`").append(cmark_node_get_literal(node)).append("`"); break;
      case CMARK_NODE_SOFTBREAK:
      case CMARK_NODE_LINEBREAK: block.text += ' '; break;
      case CMARK_NODE_LINK: block.links.emplace_back(cmark_node_get_url(node)); break;
      case CMARK_NODE_HTML_INLINE:
        if (std::string_view{cmark_node_get_literal(node)} == "<summary>") block.kind = MarkdownBlock::Kind::html;
        break;
      default: break;
    }
  }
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

/// Empty unless each item starts with a code span.
std::string leading_spans(cmark_node* list) {
  std::string spans;
  for (cmark_node* item = cmark_node_first_child(list); item != nullptr; item = cmark_node_next(item)) {
    cmark_node* first = cmark_node_first_child(cmark_node_first_child(item));
    if (cmark_node_get_type(first) != CMARK_NODE_CODE) return {};
    spans.append(cmark_node_get_literal(first)).append("\n");
  }
  return spans;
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
  cmark_node* node = cmark_node_new_with_mem(type, &throwing_allocator);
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
  cmark_node* link = cmark_node_new_with_mem(CMARK_NODE_LINK, &throwing_allocator);
  cmark_node_set_url(link, cmark_node_get_url(image));
  cmark_node_append_child(
      link, verbatim(CMARK_NODE_CUSTOM_INLINE, caption.text.empty() ? "picture" : escape_html(caption.text)));
  return link;
}

}  // namespace

std::vector<MarkdownBlock> read_markdown(std::string_view text) {
  const Tree tree = parse_freeing_fences(text);
  std::vector<MarkdownBlock> blocks;
  for (cmark_node* node : nodes_from(tree.get())) {
    MarkdownBlock block{.line = line_of(node), .last_line = static_cast<std::uint32_t>(cmark_node_get_end_line(node))};
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_HEADING:
        block.kind = MarkdownBlock::Kind::heading;
        block.level = cmark_node_get_heading_level(node);
        read_inlines(node, block);
        break;
      case CMARK_NODE_PARAGRAPH: read_inlines(node, block); break;
      case CMARK_NODE_CODE_BLOCK: read_code(node, block); break;
      case CMARK_NODE_LIST:
        block.kind = MarkdownBlock::Kind::spans;
        block.text = leading_spans(node);
        if (block.text.empty()) continue;
        break;
      case CMARK_NODE_HTML_BLOCK:
        block.kind = MarkdownBlock::Kind::html;
        block.text = cmark_node_get_literal(node);
        break;
      default: continue;
    }
    blocks.push_back(std::move(block));
  }
  return blocks;
}

std::string markdown_to_html(std::string_view text, const PageParts& parts) {
  const Tree tree = parse_freeing_fences(text);
  std::vector<cmark_node*> nodes = nodes_from(tree.get());
  std::ranges::reverse(nodes);  // Children first, since replacing a node frees them.
  for (cmark_node* node : nodes) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_IMAGE) {
      cmark_node_replace(node, picture_node(node, parts.picture(cmark_node_get_url(node))));
      cmark_node_free(node);
    } else if (type == CMARK_NODE_CODE_BLOCK) {
      cmark_node_insert_after(node, verbatim(CMARK_NODE_CUSTOM_BLOCK, parts.after_code(line_of(node))));
    } else if (type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_HTML_INLINE) {
      const cmark_node_type custom = type == CMARK_NODE_HTML_BLOCK ? CMARK_NODE_CUSTOM_BLOCK : CMARK_NODE_CUSTOM_INLINE;
      cmark_node_replace(node, verbatim(custom, only_folds(cmark_node_get_literal(node))));
      cmark_node_free(node);
    }
  }
  const std::unique_ptr<char, Releases<free_text>> html{cmark_render_html(tree.get(), CMARK_OPT_DEFAULT, nullptr)};
  return html.get();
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
