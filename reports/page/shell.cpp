#include "reports/page/shell.hpp"

#include <initializer_list>
#include <map>

#include "oracle/course/collection.hpp"
#include "oracle/system/embedded_file.hpp"
#include "oracle/text/markdown.hpp"
#include "sim/core/outcome.hpp"

namespace tickwise {

std::span<const EmbeddedFile> page_assets();

namespace {

using Names = std::initializer_list<std::string_view>;

/// Fills each `{{name}}` of a template. What is filled in is not searched again.
std::string fill_template(std::string_view name, const std::map<std::string_view, std::string_view>& values) {
  std::string_view rest = embedded_text(page_assets(), name);
  std::string text;
  for (std::size_t open = 0; (open = rest.find("{{")) != std::string_view::npos;) {
    const std::size_t close = rest.find("}}", open);
    text.append(rest.substr(0, open)).append(values.at(rest.substr(open + 2, close - open - 2)));
    rest.remove_prefix(close + 2);
  }
  text.append(rest);
  return text;
}

/// Joins files. Modules become one by losing their imports, so each comes after those whose constants it needs.
std::string joined(Names names) {
  std::string text;
  for (const std::string_view name : names) {
    for (const std::string_view line : split_lines(embedded_text(page_assets(), name))) {
      if (!line.starts_with("import ")) text.append(line).append("\n");
    }
  }
  return text;
}

std::string head_of(std::string_view title, Names styles) {
  return fill_template("head.html",
                       {{"mark", written_page_mark}, {"title", escape_html(title)}, {"style", joined(styles)}});
}

}  // namespace

std::string player_shell(std::string_view title, std::string_view links, std::string_view data) {
  const std::string head = head_of(title, {"theme.css", "layout.css", "player.css", "orders.css", "quiz.css"});
  const std::string script = joined({"dom.js", "model.js", "position.js", "score.js", "listing.js", "ring.js",
                                     "pane.js", "timeline.js", "player.js", "orders.js", "quiz.js", "main.js"});
  return fill_template(
      "page.html",
      {{"head", head}, {"title", escape_html(title)}, {"links", links}, {"data", data}, {"script", script}});
}

std::string document_shell(std::string_view title, std::string_view body) {
  return fill_template("document.html", {{"head", head_of(title, {"theme.css", "document.css"})}, {"body", body}});
}

}  // namespace tickwise
