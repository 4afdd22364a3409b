#include "sim/script/browser/html.hpp"

#include <fmt/core.h>
#include <gumbo.h>

#include <array>
#include <cctype>
#include <chrono>
#include <memory_resource>
#include <span>
#include <utility>

namespace tickwise {
namespace {

/// All that the parser allocates. Freeing it at once spares a recursion as deep as the document.
class ParserMemory {
 public:
  explicit ParserMemory(Run& run) : run_(run) {}

  void* allocate(std::size_t size) {
    // The standard's algorithm takes quadratic time on some misnested markup.
    constexpr std::size_t allocations_per_check = 1024;
    if (++allocations_ % allocations_per_check == 0) check_limits();
    bytes_ += size;
    return memory_.allocate(size);
  }

 private:
  void check_limits() {
    const Limits& limits = run_.limits();
    if (bytes_ > limits.max_heap_bytes) {
      run_.stop_at_limit(fmt::format("parsing HTML passed the limit of {} MiB of heap; raise --max-heap",
                                     limits.max_heap_bytes / mebibyte));
    }
    if (std::chrono::steady_clock::now() - started_ > limits.max_real_time) {
      run_.stop_at_limit("parsing HTML passed the limit of real time for one callback; raise --max-callback-time");
    }
  }

  Run& run_;
  std::pmr::monotonic_buffer_resource memory_;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  std::size_t allocations_ = 0;
  std::size_t bytes_ = 0;
};

std::string in_lower_case(std::string_view text) {
  std::string lower{text};
  for (char& letter : lower) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return lower;
}

std::string tag_name_of(const GumboElement& element) {
  GumboStringPiece original = element.original_tag;
  gumbo_tag_from_original_text(&original);
  if (element.tag_namespace == GUMBO_NAMESPACE_SVG && original.data != nullptr) {
    if (const char* name = gumbo_normalize_svg_tagname(&original)) return name;
  }
  if (element.tag != GUMBO_TAG_UNKNOWN) return gumbo_normalized_tagname(element.tag);
  return in_lower_case({original.data, original.length});
}

std::string qualified_name_of(const GumboAttribute& attribute) {
  constexpr std::array prefixes{"", "xlink:", "xml:", "xmlns:"};
  const std::string name = attribute.name;
  return name == "xmlns" ? name : prefixes.at(attribute.attr_namespace) + name;
}

bool is_element(const GumboNode& node) { return node.type == GUMBO_NODE_ELEMENT || node.type == GUMBO_NODE_TEMPLATE; }

HtmlNode flat_node(const GumboNode& node, std::int32_t parent) {
  if (!is_element(node)) {
    const GumboText& text = node.v.text;
    const char* name = node.type == GUMBO_NODE_COMMENT ? "#comment" : "#text";
    return {parent, name, text.text, {}, text.start_pos.line, text.start_pos.column};
  }
  const GumboElement& element = node.v.element;
  HtmlNode flat{parent, tag_name_of(element), {}, {}, element.start_pos.line, element.start_pos.column};
  for (const void* entry : std::span{element.attributes.data, element.attributes.length}) {
    const auto* attribute = static_cast<const GumboAttribute*>(entry);
    flat.attributes.insert(flat.attributes.end(), {qualified_name_of(*attribute), attribute->value});
  }
  flat.name_space = element.tag_namespace;
  return flat;
}

/// Gumbo parses as if scripts were off. With scripts on, <noscript> holds plain text, as <noframes> does, whose name is
/// as long. So a copy of the page is parsed again with the one name in the place of the other.
class NoscriptMask {
 public:
  explicit NoscriptMask(std::string_view page) : page_(page), masked_(page) {}

  [[nodiscard]] const std::string& text() const { return masked_; }
  /// Whether the text has changed since this was last asked.
  [[nodiscard]] bool take_change() { return std::exchange(end_, 0) != 0; }

  /// For each element of the masked text, in tree order.
  void visit(const GumboElement& element, HtmlNode& node) {
    const std::size_t name = element.start_pos.offset + 1;
    if (element.tag == GUMBO_TAG_NOFRAMES && in_lower_case(page_.substr(name, real.size())) == real) node.name = real;
    if (element.tag != GUMBO_TAG_NOSCRIPT || element.tag_namespace != GUMBO_NAMESPACE_HTML || name < end_) return;
    if (lower_.empty()) lower_ = in_lower_case(page_);
    if (lower_.compare(name, real.size(), real) != 0) return;
    masked_.replace(name, real.size(), mask);
    end_ = lower_.find("</noscript", name);
    if (end_ != std::string::npos) masked_.replace(end_ + 2, real.size(), mask);
  }

 private:
  static constexpr std::string_view real = "noscript";
  static constexpr std::string_view mask = "noframes";

  std::string_view page_;
  std::string masked_;
  std::string lower_;
  std::size_t end_ = 0;  ///< Of the last element that this pass has masked.
};

void flatten(Run& run, const GumboVector& top_level, NoscriptMask& mask, std::vector<HtmlNode>& nodes) {
  struct Visit {
    const GumboNode* node;
    std::int32_t parent;
    std::size_t depth;
  };
  std::vector<Visit> pending;
  const auto visit_next = [&pending](const GumboVector& children, std::int32_t parent, std::size_t depth) {
    for (std::size_t index = children.length; index-- > 0;) {
      pending.push_back({static_cast<const GumboNode*>(children.data[index]), parent, depth});
    }
  };
  visit_next(top_level, -1, 1);
  while (!pending.empty()) {
    const auto [node, parent, depth] = pending.back();
    pending.pop_back();
    if (depth > max_nesting) run.stop_at_limit(fmt::format("the HTML passed the limit of {} levels", max_nesting));
    if (is_element(*node)) visit_next(node->v.element.children, static_cast<std::int32_t>(nodes.size()), depth + 1);
    nodes.push_back(flat_node(*node, parent));
    if (is_element(*node)) mask.visit(node->v.element, nodes.back());
  }
}

std::vector<HtmlNode> parse_masked(Run& run, NoscriptMask& mask, const std::string& context) {
  ParserMemory memory{run};
  GumboOptions options = kGumboDefaultOptions;
  options.allocator = [](void* self, std::size_t size) { return static_cast<ParserMemory*>(self)->allocate(size); };
  options.deallocator = [](void* /*self*/, void* /*block*/) {};
  options.userdata = &memory;
  options.tab_stop = 1;
  options.max_errors = 0;
  if (!context.empty()) options.fragment_context = gumbo_tag_enum(context.c_str());
  if (context == "svg") options.fragment_namespace = GUMBO_NAMESPACE_SVG;
  if (context == "math") options.fragment_namespace = GUMBO_NAMESPACE_MATHML;
  const GumboOutput* output = gumbo_parse_with_options(&options, mask.text().data(), mask.text().size());
  const GumboDocument& document = output->document->v.document;
  std::vector<HtmlNode> nodes;
  if (context.empty() && document.has_doctype) {
    nodes.push_back({-1, "#doctype", document.name, {document.public_identifier, document.system_identifier}});
  }
  flatten(run, context.empty() ? document.children : output->root->v.element.children, mask, nodes);
  return nodes;
}

std::vector<HtmlNode> parse_at_once(Run& run, std::string_view text, const std::string& context) {
  NoscriptMask mask{text};
  while (true) {
    std::vector<HtmlNode> nodes = parse_masked(run, mask, context);
    if (!mask.take_change()) return nodes;
  }
}

}  // namespace

std::vector<HtmlNode> parse_html(Run& run, std::string_view text, const std::string& context) {
  // Parsing takes time in proportion to the square of the depth, so the start of a page shows much sooner than the
  // whole that it is too deep.
  constexpr std::size_t shortest_trial = 32'768;
  constexpr std::size_t growth = 8;
  for (std::size_t length = shortest_trial; length < text.size() / 2; length *= growth) {
    parse_at_once(run, text.substr(0, length), context);
  }
  return parse_at_once(run, text, context);
}

}  // namespace tickwise
