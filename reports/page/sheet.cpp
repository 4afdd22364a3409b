#include "reports/page/sheet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "oracle/text/markdown_html.hpp"
#include "reports/page/shell.hpp"
#include "reports/teach/quiz_text.hpp"
#include "reports/teach/reasons.hpp"
#include "reports/teach/sentences.hpp"

namespace tickwise {
namespace {

std::string printed_orders(const std::vector<Witness>& orders) {
  constexpr std::size_t most_printed = 24;
  std::string html = "<div class=\"orders\">";
  for (std::size_t index = 0; index < std::min(orders.size(), most_printed); ++index) {
    html += "<ol class=\"printed\">";
    for (const std::string_view line : LinesOf{orders[index].outcome.output}) {
      html += fmt::format("<li>{}</li>", escape_html(line));
    }
    html += "</ol>\n";
  }
  if (orders.size() > most_printed) html += fmt::format("<p>And {} more.</p>", orders.size() - most_printed);
  return html + "</div>";
}

}  // namespace

void Sheet::add(const Puzzle& puzzle, const Study& study) {
  const Listing question = question_of(puzzle, study.setup.host);
  std::string code;
  for (const std::string& line : question.lines) code += escape_html(line) + '\n';
  // There are spare blanks, so that their number gives nothing away.
  std::string blanks;
  const auto lines = std::ranges::count(study.runs.front().traced.outcome.output, '\n');
  for (auto blank = (lines / 4 + 1) * 4; blank > 0; --blank) blanks += "<li></li>";
  questions_ += fmt::format(
      "<section class=\"question\"><h2>{}. {}</h2>\n<pre>{}</pre><ol class=\"blanks\">{}</ol>\n"
      "<p>Could it print another order? ☐ yes ☐ no</p></section>\n",
      ++size_, question_sentence(question, study.setup.host), code, blanks);
  std::string reasons;
  const Cast cast = cast_of(study, 0, puzzle.source->name(), LineNumbers::hidden);
  for (const std::string& reason : Mistakes{cast, study.exploration.orders}.worked_answer())
    reasons += fmt::format("<li>{}</li>", escape_html(reason));
  answers_ += fmt::format(
      "<section class=\"question\"><h2>{}. {} <small>{}</small></h2>\n<p>{}</p>{}<p>{}</p>\n<ul>{}</ul></section>\n",
      size_, escape_html(puzzle.title), study.setup.host.name,
      escape_html(orders_sentence(study, puzzle.source->name())), printed_orders(study.exploration.orders),
      escape_html(puzzle.description), reasons);
}

std::string Sheet::questions() const {
  return document_shell("Event-loop quiz",
                        "<h1>Event-loop quiz</h1>\n<p>Name: ______________________________</p>\n"
                        "<p>Write what each program prints, one line to a blank. Any legal order is right, and some "
                        "blanks stay empty.</p>\n" +
                            questions_);
}

std::string Sheet::answers() const { return document_shell("Answer key", "<h1>Answer key</h1>\n" + answers_); }

}  // namespace tickwise
