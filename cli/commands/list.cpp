#include "cli/frame/command.hpp"
#include "cli/frame/course_options.hpp"
#include "cli/frame/shared_options.hpp"
#include "cli/frame/terminal.hpp"
#include "reports/teach/course_text.hpp"
#include "reports/teach/teach_json.hpp"

namespace tickwise {
namespace {

class ListCommand final : public Command {
 public:
  void declare(Options& options) override {
    declare_course(options, course_);
    options.flag("--rules", rules_, "List the rules that explanations and verdicts name, as Markdown");
    declare_format(options, format_);
  }

  Status run() override {
    if (rules_) {
      print(format_ == Format::json ? rules_json() : rules_markdown());
      return Status::done;
    }
    const Collection collection = load_course(course_);
    if (format_ == Format::json) {
      print(puzzles_json(collection.puzzles));
    } else {
      print(collection.single ? collection.puzzles.front().source->text()
                              : course_text(collection.puzzles, style_of()));
    }
    return Status::done;
  }

 private:
  CourseRequest course_;
  bool rules_ = false;
  Format format_ = Format::text;
};

}  // namespace

extern const CommandEntry list_command{"list", "List the built-in puzzles, or print one",
                                       R"(  tickwise list --topic timers
  tickwise list chains-take-turns > puzzle.js    one puzzle's source
  tickwise list lesson.md                        the programs of a lesson
  tickwise list --rules
)",
                                       make_command<ListCommand>};

}  // namespace tickwise
