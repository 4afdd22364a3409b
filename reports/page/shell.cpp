#include "reports/page/shell.hpp"

#include <initializer_list>
#include <map>

#include "oracle/course/collection.hpp"
#include "oracle/system/embedded_file.hpp"
#include "oracle/text/markdown_html.hpp"
#include "sim/core/outcome.hpp"

namespace tickwise {

std::span<const EmbeddedFile> page_assets();

namespace {

using Names = std::initializer_list<std::string_view>;

std::string_view asset(std::string_view name) { return embedded_text(page_assets(), name); }

/// Fills each `{{name}}` of a template. What is filled in is not searched again.
std::string fill_template(std::string_view rest, const std::map<std::string_view, std::string_view>& values) {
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
    for (const std::string_view line : split_lines(asset(name))) {
      if (!line.starts_with("import ")) text.append(line).append("\n");
    }
  }
  return text;
}

std::string head_of(std::string_view title, Names styles) {
  return fill_template(asset("head.html"),
                       {{"mark", written_page_mark}, {"title", escape_html(title)}, {"style", joined(styles)}});
}

std::string document_with(std::string_view title, std::string_view language, std::string_view body,
                          std::string_view script) {
  return fill_template(asset("document.html"), {{"language", escape_html(language)},
                                                {"head", head_of(title, {"theme.css", "document.css"})},
                                                {"body", body},
                                                {"script", script}});
}

}  // namespace

SharedText player_shell(std::string_view title, std::string_view links, const TextOut::Writer& write_data) {
  const std::string head =
      head_of(title, {"theme.css", "layout.css", "player.css", "orders.css", "quiz.css", "small.css"});
  const std::string script = joined({"dom.js", "model.js", "position.js", "progress.js", "listing.js", "ring.js",
                                     "lanes.js", "promises.js", "console.js", "pane.js", "timeline.js", "parting.js",
                                     "player.js", "orders.js", "quiz.js", "header.js", "main.js", "start.js"});
  const std::string safe_title = escape_html(title);
  const std::map<std::string_view, std::string_view> values{
      {"head", head}, {"title", safe_title}, {"links", links}, {"script", script}};
  constexpr std::string_view data_mark = "{{data}}";
  const std::string_view page = asset("page.html");
  const std::size_t data = page.find(data_mark);
  return written_by([&](TextOut& out) {
    write_data(out << fill_template(page.substr(0, data), values));
    out << fill_template(page.substr(data + data_mark.size()), values);
  });
}

std::string course_shell(std::string_view title, std::string_view language, std::string_view body) {
  return document_with(title, language, body,
                       "<script type=\"module\">" + joined({"dom.js", "progress.js", "index.js"}) + "</script>");
}

std::string document_shell(std::string_view title, std::string_view body) {
  return document_with(title, "en", body, {});
}

}  // namespace tickwise
