#include <fmt/core.h>

#include "cli/frame/command.hpp"
#include "cli/frame/course_options.hpp"
#include "cli/frame/output_files.hpp"
#include "cli/frame/shared_options.hpp"
#include "cli/frame/terminal.hpp"
#include "cli/frame/values.hpp"
#include "oracle/course/question.hpp"
#include "oracle/golden/lesson_test.hpp"
#include "oracle/golden/runner.hpp"
#include "oracle/system/files.hpp"
#include "reports/page/page_data.hpp"
#include "reports/page/shell.hpp"
#include "reports/page/site.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

void warn(const Site& site, std::string_view message) {
  print(printable(fmt::format("{}: warning: {}", to_string(site), message)) + '\n', Stream::error);
}

class ReportCommand final : public Command {
 public:
  void declare(Options& options) override {
    declare_course(options, course_);
    options.text("-o,--output", "PATH", output_, "The page to write (- for standard output), or the folder for a site");
    declare_host(options, overrides_);
    options.value("--hosts", "A,B", "The hosts to show (default: the file's, else Node and a browser)",
                  [this](const std::string& typed) { hosts_ = parse_hosts(typed); });
    options.conflict("--host", "--hosts");
    declare_run_key(options, key_, overrides_);
    options.conflict("--schedule", "--hosts");
    declare_study(options, overrides_, course_.input, search_);
  }

  Status run() override {
    if (!output_) throw InputError("say where to write: -o page.html for one program, or -o FOLDER for several");
    const Collection collection = load_course(course_);
    return collection.single ? write_page(collection.puzzles.front(), *output_) : write_site(collection, *output_);
  }

 private:
  [[nodiscard]] std::vector<Study> studies_of(const Puzzle& puzzle) const {
    return study_hosts(*puzzle.source, overrides_, hosts_, key_, search_);
  }

  /// A lesson is published with its keys as they are.
  void warn_of_wrong_keys(const LessonPlace& lesson) const {
    const TestOptions options{course_.input, overrides_, search_};
    for (const TestResult& result :
         run_tests(lesson_tests(lesson, course_.input.max_bytes), options, 1, [](std::size_t /*done*/) {})) {
      for (const Finding& finding : result.findings) {
        if (finding.status == TestStatus::failed) warn(finding.site, finding.message);
      }
    }
  }

  [[nodiscard]] Status write_page(const Puzzle& puzzle, const std::string& path) const {
    check_page_path(path, *puzzle.source);
    const SharedText page =
        player_shell(puzzle.title, {}, [&](TextOut& out) { write_page_data(out, puzzle, studies_of(puzzle)); });
    if (path == standard_input_path) {
      print(page);
    } else {
      write_file(path, page);
      print(fmt::format("Wrote {}\n", printable(path)));
    }
    return Status::done;
  }

  [[nodiscard]] Status write_site(const Collection& collection, const std::filesystem::path& folder) const {
    if (extension_of(folder) == ".html" || folder == standard_input_path) {
      throw InputError(
          "a lesson or folder makes a site, so -o needs a folder; for one page, name one program, as in lesson.md:12");
    }
    Website site{collection, course_.input};
    for (const Puzzle& puzzle : collection.puzzles) {
      try {
        const std::vector<Study> studies = studies_of(puzzle);
        site.add(puzzle, written_by([&](TextOut& out) { write_page_data(out, puzzle, studies); }),
                 suits_a_quiz(studies.front()));
      } catch (const InputError& error) {
        note_left_out(error.what());
      }
    }
    if (site.program_count() == 0) throw InputError("none of these programs can run, so no site was written");
    for (const Lesson& lesson : collection.lessons) warn_of_wrong_keys({lesson.path});
    prepare_page_folder(folder, {site.file_names().begin(), site.file_names().end()});
    site.write([&](const std::string& name, std::string_view html) { write_file(folder / name, html); },
               [](const Lesson& lesson, std::string_view link) {
                 warn({lesson.path}, fmt::format("{} is not in this site, so the link to it is left out; give report "
                                                 "the folder that has both",
                                                 link));
               });
    remove_stale_pages(folder, site.file_names());
    print(fmt::format("Wrote {} and {}\n", printable((folder / site_index_name).string()),
                      count_of(site.file_names().size() - 1, "page")));
    return Status::done;
  }

  CourseRequest course_;
  std::optional<std::string> output_;
  Overrides overrides_;
  std::vector<Host> hosts_;
  RunKey key_;
  SearchOptions search_ = brief_search();
};

}  // namespace

extern const CommandEntry report_command{"report",
                                         "Write a page that steps through every order, or a site of such pages",
                                         R"(  tickwise report puzzle.js -o puzzle.html
  tickwise report puzzle.js --hosts node@10,node -o versions.html
  tickwise report lesson.md -o site              the lesson, with a page for each program
  tickwise report -o course                      the whole catalogue
)",
                                         make_command<ReportCommand>};

}  // namespace tickwise
