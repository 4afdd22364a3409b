#include "reports/page/site.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "oracle/text/markdown.hpp"
#include "oracle/text/words.hpp"
#include "reports/page/shell.hpp"

namespace tickwise {
namespace {

std::string page_stem(const Puzzle& puzzle) {
  std::string stem;
  for (const std::string& word : lower_words(std::filesystem::path{puzzle.source->name()}.stem().string())) {
    stem += stem.empty() ? word : '-' + word;
  }
  if (stem.empty()) stem = "puzzle";
  return puzzle.line == 0 ? stem : fmt::format("{}-{}", stem, puzzle.line);
}

std::string quiz_link(const SitePage& page) {
  return page.has_quiz ? fmt::format(R"(<a href="{}#view=quiz">Quiz</a>)", page.file) : "";
}

std::string puzzle_cards(const std::vector<SitePage>& pages) {
  std::string html;
  for (std::size_t index = 0; index < pages.size(); ++index) {
    const Puzzle& puzzle = *pages[index].puzzle;
    if (index == 0 || puzzle.level != pages[index - 1].puzzle->level) {
      if (index != 0) html += "</ol>\n";
      if (index != 0 || !puzzle.level.empty()) {
        html += fmt::format("<h2>{}</h2>\n", puzzle.level.empty() ? "More puzzles" : escape_html(puzzle.level));
      }
      html += "<ol class=\"puzzles\">\n";
    }
    std::string tags = puzzle.topic;
    for (const Host host : puzzle.source->settings().hosts)
      tags += fmt::format("{}{}", tags.empty() ? "" : " · ", host.name);
    html += fmt::format("<li><a href=\"{}\">{}</a><p>{}</p><footer><small>{}</small>{}</footer></li>\n",
                        pages[index].file, escape_html(puzzle.title), escape_html(puzzle.description),
                        escape_html(tags), quiz_link(pages[index]));
  }
  return html + "</ol>\n";
}

}  // namespace

std::string PageNamer::name(const Puzzle& puzzle) {
  const std::string stem = page_stem(puzzle);
  while (true) {
    const int copy = ++copies_[stem];
    std::string file = copy == 1 ? stem + ".html" : fmt::format("{}-{}.html", stem, copy);
    if (taken_.insert(file).second) return file;
  }
}

SharedText site_page(const std::vector<SitePage>& pages, std::size_t index) {
  const auto link = [](std::string_view file, std::string_view relation, std::string_view label,
                       std::string_view sign) {
    return fmt::format(R"(<a href="{0}" rel="{1}" aria-label="{2}" title="{2}">{3}</a>)", file, relation, label, sign);
  };
  std::string links = link(site_index_name, "index", "All puzzles", "☰");
  if (index != 0) links += link(pages[index - 1].file, "prev", "Previous puzzle", "←");
  if (index + 1 < pages.size()) links += link(pages[index + 1].file, "next", "Next puzzle", "→");
  return player_shell(pages[index].puzzle->title, "<nav>" + links + "</nav>",
                      [&](TextOut& out) { out << pages[index].data; });
}

std::string site_index(const Collection& collection, const std::vector<SitePage>& pages,
                       const PageParts::Picture& picture) {
  if (collection.lesson.empty()) {
    return document_shell(collection.title,
                          fmt::format("<h1>{}</h1>\n{}", escape_html(collection.title), puzzle_cards(pages)));
  }
  const auto links_under = [&](std::uint32_t line) -> std::string {
    const auto page = std::ranges::find_if(pages, [&](const SitePage& other) { return other.puzzle->line == line; });
    if (page == pages.end()) return {};
    return fmt::format(R"(<p class="try"><a href="{}">Step through it</a>{}</p>)", page->file, quiz_link(*page));
  };
  return document_shell(collection.title, markdown_to_html(collection.lesson, {links_under, picture}));
}

}  // namespace tickwise
