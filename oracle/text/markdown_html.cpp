#include "oracle/text/markdown_html.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <cctype>
#include <cstdlib>
#include <map>
#include <vector>

#include "oracle/text/markdown_tree.hpp"
#include "oracle/text/words.hpp"

namespace tickwise {
namespace {

void free_text(char* text) { std::free(text); }  // NOLINT(cppcoreguidelines-no-malloc): cmark allocates with calloc.

struct Tag {
  std::string name;  ///< In lower case.
  bool closes = false;
  std::map<std::string, std::string> attributes;
};

std::string_view take_until(std::string_view& text, std::string_view stops) {
  const std::string_view taken = text.substr(0, text.find_first_of(stops));
  text.remove_prefix(taken.size());
  return taken;
}

/// Takes the tag with which `html` starts.
Tag take_tag(std::string_view& html) {
  const auto skip = [&](std::string_view marks) {
    html.remove_prefix(std::min(html.find_first_not_of(marks), html.size()));
  };
  Tag tag{.closes = html.starts_with("</")};
  html.remove_prefix(tag.closes ? 2 : 1);
  tag.name = boost::to_lower_copy(std::string{take_until(html, " \t\r\n/>")});
  for (skip(" \t\r\n/="); !html.empty() && html.front() != '>'; skip(" \t\r\n/=")) {
    std::string& value = tag.attributes[boost::to_lower_copy(std::string{take_until(html, " \t\r\n/=>")})];
    skip(" \t\r\n");
    if (!html.starts_with('=')) continue;
    skip("= \t\r\n");
    const std::string_view quote = html.substr(0, mark_size(html, {"\"", "'"}));
    html.remove_prefix(quote.size());
    value = boost::replace_all_copy(std::string{take_until(html, quote.empty() ? " \t\r\n>" : quote)}, "&amp;", "&");
    html.remove_prefix(std::min(quote.size(), html.size()));
  }
  html.remove_prefix(std::min<std::size_t>(1, html.size()));
  return tag;
}

void skip_past(std::string_view& html, std::string_view closer) {
  const std::size_t close = html.find(closer);
  html.remove_prefix(close == std::string_view::npos ? html.size() : close + closer.size());
}

/// A node that is rendered as exactly this HTML.
cmark_node* verbatim(cmark_node_type type, const std::string& html) {
  cmark_node* node = cmark_node_new_with_mem(type, markdown_allocator());
  cmark_node_set_literal(node, html.c_str());
  return node;
}

std::string text_of(cmark_node* parent) {
  std::string text;
  for_each_node(parent, [&](cmark_node* node) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_TEXT || type == CMARK_NODE_CODE) text += cmark_node_get_literal(node);
  });
  return text;
}

class PagePreparer {
 public:
  explicit PagePreparer(const PageParts& parts) : parts_(parts) {}

  void prepare(cmark_node* tree, std::uint32_t lines_before) {
    std::vector<cmark_node*> nodes;
    for_each_node(tree, [&](cmark_node* node) { nodes.push_back(node); });
    for (cmark_node* node : nodes) {
      if (cmark_node_get_type(node) == CMARK_NODE_HEADING) add_anchor(node);
    }
    std::ranges::reverse(nodes);  // Children first, since replacing a node frees them.
    for (cmark_node* node : nodes) prepare_node(node, lines_before);
  }

 private:
  void prepare_node(cmark_node* node, std::uint32_t lines_before) const {
    const auto replace = [&](cmark_node* other) {
      cmark_node_replace(node, other);
      cmark_node_free(node);
    };
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_IMAGE:
        return replace(verbatim(CMARK_NODE_HTML_INLINE, picture(cmark_node_get_url(node), text_of(node), {})));
      case CMARK_NODE_HTML_BLOCK: return replace(verbatim(CMARK_NODE_HTML_BLOCK, safe(cmark_node_get_literal(node))));
      case CMARK_NODE_HTML_INLINE: return replace(verbatim(CMARK_NODE_HTML_INLINE, safe(cmark_node_get_literal(node))));
      case CMARK_NODE_LINK:
        cmark_node_insert_before(node, verbatim(CMARK_NODE_HTML_INLINE, "<a" + href(cmark_node_get_url(node)) + ">"));
        while (cmark_node* const child = cmark_node_first_child(node)) {
          if (cmark_node_insert_before(node, child) == 0) cmark_node_free(child);
        }
        return replace(verbatim(CMARK_NODE_HTML_INLINE, "</a>"));
      case CMARK_NODE_CODE_BLOCK:
        cmark_node_insert_after(node, verbatim(CMARK_NODE_HTML_BLOCK, parts_.after_code(lines_before + line_of(node))));
        return;
      default: return;
    }
  }

  /// Headings of one text are numbered as GitHub numbers them.
  void add_anchor(cmark_node* heading) {
    std::string id = parts_.anchor(text_of(heading));
    if (const int copy = headings_[id]++; copy != 0) id += fmt::format("-{}", copy);
    cmark_node_prepend_child(
        heading, verbatim(CMARK_NODE_HTML_INLINE, fmt::format(R"(<span id="{}"></span>)", escape_html(id))));
  }

  /// The attribute, with a space before it, or nothing if the link is dead or could run a script.
  [[nodiscard]] std::string href(std::string_view url) const {
    const std::string_view start = url.substr(0, url.find_first_of("/?#"));
    const std::string scheme = boost::to_lower_copy(std::string{start.substr(0, start.find(':'))});
    if (has_part(start, ":") && !is_one_of(scheme, {"http", "https", "mailto"})) return {};
    const std::string target = has_part(start, ":") || url.starts_with("//") ? std::string{url} : parts_.link(url);
    return target.empty() ? "" : fmt::format(R"( href="{}")", escape_html(target));
  }

  [[nodiscard]] std::string picture(std::string_view url, std::string_view caption, std::string_view width) const {
    const std::string data = parts_.picture(url);
    if (data.empty()) return fmt::format("<a{}>{}</a>", href(url), caption.empty() ? "picture" : escape_html(caption));
    return fmt::format(R"(<img alt="{}" src="{}"{}>)", escape_html(caption), escape_html(data),
                       width.empty() ? "" : fmt::format(R"( width="{}")", escape_html(width)));
  }

  [[nodiscard]] std::string safe_tag(Tag tag) const {
    auto& attributes = tag.attributes;
    if (tag.name == "img") return tag.closes ? "" : picture(attributes["src"], attributes["alt"], attributes["width"]);
    const bool is_harmless =
        is_one_of(tag.name, {"a",     "b",  "blockquote", "br",   "code", "dd",   "del",    "details", "div",
                             "dl",    "dt", "em",         "h1",   "h2",   "h3",   "h4",     "h5",      "h6",
                             "hr",    "i",  "ins",        "kbd",  "li",   "mark", "ol",     "p",       "pre",
                             "q",     "s",  "samp",       "span", "sub",  "sup",  "table",  "tbody",   "td",
                             "tfoot", "th", "thead",      "tr",   "ul",   "var",  "strike", "strong",  "summary"});
    if (!is_harmless) return {};
    if (tag.closes) return fmt::format("</{}>", tag.name);
    std::string html = '<' + tag.name;
    if (attributes.contains("name")) attributes.try_emplace("id", attributes["name"]);
    if (tag.name == "a" && attributes.contains("href")) html += href(attributes["href"]);
    for (const auto& [name, value] : attributes) {
      if (is_one_of(name, {"id", "align", "colspan", "rowspan", "open"}))
        html += fmt::format(R"( {}="{}")", name, escape_html(value));
    }
    return html + '>';
  }

  /// Raw HTML with its words, and its harmless tags written anew.
  [[nodiscard]] std::string safe(std::string_view html) const {
    std::string kept;
    while (kept += take_until(html, "<"), !html.empty()) {
      const std::string_view name = html.substr(html.starts_with("</") ? 2 : 1);
      if (html.starts_with("<!") || html.starts_with("<?")) {
        skip_past(html, html.starts_with("<!--") ? "-->" : ">");
      } else if (name.empty() || std::isalpha(static_cast<unsigned char>(name.front())) == 0) {
        kept += "&lt;";
        html.remove_prefix(1);
      } else if (Tag tag = take_tag(html); !tag.closes && is_one_of(tag.name, {"script", "style"})) {
        skip_past(html, fmt::format("</{}>", tag.name));
      } else {
        kept += safe_tag(std::move(tag));
      }
    }
    return kept;
  }

  const PageParts& parts_;
  std::map<std::string, int> headings_;
};

}  // namespace

std::string markdown_to_html(std::string_view text, const PageParts& parts) {
  std::string html;
  PagePreparer preparer{parts};
  for_each_piece(text, Dialect::shown, [&](cmark_node* tree, std::uint32_t lines_before) {
    preparer.prepare(tree, lines_before);
    // Every link, picture and piece of raw HTML has been written anew.
    const std::unique_ptr<char, Releases<free_text>> piece{cmark_render_html(tree, CMARK_OPT_UNSAFE, nullptr)};
    html += piece.get();
  });
  // A reader without a mouse or without sight needs these.
  boost::replace_all(html, "<input type=\"checkbox\"", R"(<input aria-label="Done" type="checkbox")");
  boost::replace_all(html, "<table>", R"(<table tabindex="0">)");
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

}  // namespace tickwise
