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
    declare_format(options, format_);
  }

  Status run() override {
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
  Format format_ = Format::text;
};

}  // namespace

extern const CommandEntry list_command{"list", "List the built-in puzzles, or print one",
                                       R"(  tickwise list --topic timers
  tickwise list chains-take-turns > puzzle.js    one puzzle's source
  tickwise list lesson.md                        the programs of a lesson
)",
                                       make_command<ListCommand>};

}  // namespace tickwise
