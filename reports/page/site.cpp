#include "reports/page/site.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "oracle/course/pictures.hpp"
#include "oracle/text/lesson.hpp"
#include "oracle/text/markdown.hpp"
#include "oracle/text/markdown_html.hpp"
#include "oracle/text/words.hpp"
#include "reports/page/lesson_words.hpp"
#include "reports/page/page_data.hpp"
#include "reports/page/shell.hpp"

namespace tickwise {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view index_relation = R"(" rel="index")";

std::vector<std::string> words_of_file(const fs::path& path) { return lower_words(path.stem().string()); }

/// Each page has the ids of its course, so that the score leaves out puzzles that are gone, unless they are very many.
std::string course_attribute(const std::vector<SitePage>& pages) {
  constexpr std::size_t most_listed = 1000;
  std::string ids;
  for (std::size_t index = 0; index < pages.size() && pages.size() <= most_listed; ++index)
    ids += (index == 0 ? "" : " ") + puzzle_id(*pages[index].puzzle);
  return fmt::format(R"( data-course="{}")", ids);
}

}  // namespace

Website::Website(const Collection& collection, InputRequest reading)
    : collection_(collection), reading_(std::move(reading)) {
  for (const Lesson& lesson : collection.lessons) {
    files_[fs::path{lesson.path}.lexically_normal()] =
        lesson.is_index ? std::string{site_index_name} : new_name(words_of_file(lesson.path));
  }
}

std::string Website::new_name(const std::vector<std::string>& words) {
  constexpr std::size_t longest_stem = 80;
  std::string stem;
  for (const std::string& word : words) stem += stem.empty() ? word : '-' + word;
  stem = stem.empty() ? "puzzle" : stem.substr(0, longest_stem);
  while (true) {
    const int copy = ++copies_[stem];
    std::string file = copy == 1 ? stem + ".html" : fmt::format("{}-{}.html", stem, copy);
    if (names_.insert(file).second) return file;
  }
}

std::string Website::lesson_file(const std::string& path) const {
  return path.empty() ? std::string{site_index_name} : files_.at(fs::path{path}.lexically_normal());
}

// A program in a lesson is named after its heading, which outlasts its line number.
void Website::add(const Puzzle& puzzle, const SharedText& data, bool has_quiz) {
  std::vector<std::string> words = words_of_file(puzzle.source->name());
  if (!puzzle.lesson.empty()) {
    const std::vector<std::string> heading = lower_words(puzzle.heading);
    words.insert(words.end(), heading.begin(), heading.end());
    if (heading.empty()) words.emplace_back("program");
  }
  pages_.push_back({&puzzle, new_name(words), lesson_file(puzzle.lesson), data, has_quiz});
  if (puzzle.lesson.empty()) files_[fs::path{puzzle.name}.lexically_normal()] = pages_.back().file;
}

std::string Website::navigation(std::size_t page, const std::string& course) const {
  // In the quiz, the arrows pass over the programs that have none.
  const auto arrow = [](auto next, auto end, std::string_view relation, std::string_view label, std::string_view sign) {
    if (next == end) return std::string{};
    const auto quiz = std::find_if(next, end, [](const SitePage& other) { return other.has_quiz; });
    return fmt::format(
        R"(<a href="{0}" rel="{1}" data-page="{0}" data-quiz="{2}" aria-label="{3}" title="{3}">{4}</a>)", next->file,
        relation, quiz == end ? "" : quiz->file, label, sign);
  };
  const auto here = pages_.begin() + static_cast<std::ptrdiff_t>(page);
  return fmt::format(
      R"(<nav aria-label="Course"{}><a href="{}#{}{} aria-label="All puzzles" title="All puzzles">☰</a>{})"
      R"(<span class="place">{} of {}</span>{}</nav>)",
      course, here->home, anchor_of(*here), index_relation,
      arrow(std::reverse_iterator{here}, pages_.rend(), "prev", "Previous puzzle", "←"), page + 1, pages_.size(),
      arrow(here + 1, pages_.end(), "next", "Next puzzle", "→"));
}

std::string Website::link_from(const Lesson& lesson, std::string_view link) const {
  const std::size_t hash = std::min(link.find('#'), link.size());
  if (hash == 0) return std::string{link};
  const fs::path target =
      (fs::path{lesson.path}.parent_path() / percent_decoded(link.substr(0, hash))).lexically_normal();
  for (const fs::path& path : {target, fs::path{target}.concat(".md"), (target / "README.md").lexically_normal()}) {
    if (const auto page = files_.find(path); page != files_.end()) return page->second + std::string{link.substr(hash)};
  }
  const bool is_ours = is_lesson(target) || input_kind_of(target).value_or(InputKind::html) != InputKind::html;
  return is_ours ? "" : std::string{link};
}

std::string Website::prose(const Lesson& lesson,
                           const std::function<void(const Lesson&, std::string_view)>& on_dead_link) const {
  std::map<std::uint32_t, const SitePage*> programs;
  for (const SitePage& page : pages_) {
    if (page.puzzle->lesson == lesson.path) programs[page.puzzle->line] = &page;
  }
  InputRequest request = reading_;
  request.path = lesson.path;
  const auto after_code = [&](std::uint32_t line) { return programs.contains(line) ? try_links(*programs[line]) : ""; };
  const auto picture = [&](std::string_view link) { return picture_url(request, percent_decoded(link)); };
  const auto link = [&](std::string_view url) {
    std::string target = link_from(lesson, url);
    if (target.empty() && !url.empty()) on_dead_link(lesson, url);
    return target;
  };
  return markdown_to_html(lesson.text, {after_code, picture, link, heading_anchor});
}

void Website::write(const std::function<void(const std::string&, std::string_view)>& write_file,
                    const std::function<void(const Lesson&, std::string_view)>& on_dead_link) const {
  const std::string course = course_attribute(pages_);
  for (std::size_t index = 0; index < pages_.size(); ++index) {
    const SitePage& page = pages_[index];
    write_file(page.file,
               player_shell(page.puzzle->title, navigation(index, course), [&](TextOut& out) { out << page.data; }));
  }
  const Lesson* front = nullptr;
  for (const Lesson& lesson : collection_.lessons) {
    if (lesson.is_index) {
      front = &lesson;
      continue;
    }
    const std::string back = fmt::format(R"(<nav aria-label="Course" lang="en"><a href="{}{}>☰ {}</a></nav>)",
                                         site_index_name, index_relation, escape_html(collection_.title));
    write_file(lesson_file(lesson.path),
               course_shell(lesson.title, language_of(lesson.text), back + prose(lesson, on_dead_link)));
  }
  std::string body = front == nullptr ? course_introduction(collection_.title) + progress_bar(pages_)
                                      : progress_bar(pages_) + prose(*front, on_dead_link);
  if (front == nullptr || collection_.is_folder) body += puzzle_cards(collection_, pages_);
  write_file(std::string{site_index_name},
             course_shell(collection_.title, front == nullptr ? "en" : language_of(front->text), body));
}

bool is_site_page(std::string_view html) { return has_part(html, written_page_mark) && has_part(html, index_relation); }

}  // namespace tickwise
