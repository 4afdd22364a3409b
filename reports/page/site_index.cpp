#include "reports/page/site_index.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "oracle/text/markdown_html.hpp"
#include "reports/page/page_data.hpp"

namespace tickwise {
namespace {

std::string quiz_url(const SitePage& page) { return page.file + "#view=quiz"; }

std::string quiz_attribute(const SitePage& page) {
  return page.has_quiz ? fmt::format(R"( data-puzzle="{}")", puzzle_id(*page.puzzle)) : "";
}

std::string quiz_link(const SitePage& page) {
  return page.has_quiz ? fmt::format(R"(<a class="ask" href="{}">Quiz</a>)", quiz_url(page)) : "";
}

std::string card(const SitePage& page, std::size_t number) {
  const Puzzle& puzzle = *page.puzzle;
  std::string tags = puzzle.topic;
  for (const Host host : puzzle.source->settings().hosts)
    tags += fmt::format("{}{}", tags.empty() ? "" : " · ", host.name);
  const std::string id = puzzle.lesson.empty() ? fmt::format(R"( id="{}")", anchor_of(page)) : "";
  return fmt::format(R"(<li{}{}><p class="top"><b>Puzzle {}</b><span class="mark"></span></p><small>{}</small>)"
                     R"(<p class="spoiler"><b>{}</b> {}</p><p class="ways">{}<a href="{}">Step through it</a></p></li>)"
                     "\n",
                     id, quiz_attribute(page), number, escape_html(tags), escape_html(puzzle.title),
                     escape_html(puzzle.description), quiz_link(page), page.file);
}

std::string group_heading(const Collection& collection, const SitePage& page) {
  const Puzzle& puzzle = *page.puzzle;
  const auto lesson = std::ranges::find(collection.lessons, puzzle.lesson, &Lesson::path);
  if (lesson == collection.lessons.end()) return puzzle.level.empty() ? "Puzzles" : escape_html(puzzle.level);
  return fmt::format(R"(<a href="{}">{}</a>)", page.home, escape_html(lesson->title));
}

}  // namespace

std::string anchor_of(const SitePage& page) { return "try-" + page.file.substr(0, page.file.rfind('.')); }

std::string course_introduction(std::string_view title) {
  return fmt::format(
      "<h1>{}</h1>\n<p>JavaScript runs one piece of code at a time. What has to wait, such as a timer's callback or "
      "the "
      "code after an <code>await</code>, waits in a queue, and the event loop decides what runs next.</p>\n<p>Each "
      "puzzle "
      "is a short program. Guess the order in which it prints its lines, read why, and then step through the run. Your "
      "score stays in this browser, so you can leave and come back.</p>\n",
      escape_html(title));
}

std::string progress_bar(const std::vector<SitePage>& pages) {
  const auto first = std::ranges::find(pages, true, &SitePage::has_quiz);
  if (first == pages.end()) return {};
  return fmt::format(R"(<p class="progress" lang="en"><a class="go" href="{}">Start the quiz</a></p>)"
                     "\n",
                     quiz_url(*first));
}

std::string puzzle_cards(const Collection& collection, const std::vector<SitePage>& pages) {
  std::string html = R"(<p lang="en"><label><input class="reveal" type="checkbox"> )"
                     "Show what each puzzle teaches, which gives its answer away</label></p>\n";
  std::string heading;
  for (std::size_t index = 0; index < pages.size(); ++index) {
    if (const std::string next = group_heading(collection, pages[index]); next != heading) {
      html += fmt::format("{}<h2>{}</h2>\n<ol class=\"puzzles\" lang=\"en\">\n", index == 0 ? "" : "</ol>\n", next);
      heading = next;
    }
    html += card(pages[index], index + 1);
  }
  return html + "</ol>\n";
}

std::string try_links(const SitePage& page) {
  return fmt::format(
      R"(<p class="try" lang="en" id="{}"{}>{}<a href="{}">Step through it</a><span class="mark"></span></p>)",
      anchor_of(page), quiz_attribute(page), quiz_link(page), page.file);
}

}  // namespace tickwise
