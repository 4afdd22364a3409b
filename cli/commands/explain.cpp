#include "cli/frame/command.hpp"
#include "cli/frame/course_options.hpp"
#include "cli/frame/shared_options.hpp"
#include "cli/frame/terminal.hpp"
#include "reports/teach/explain_text.hpp"
#include "reports/teach/teach_json.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

class ExplainCommand final : public Command {
 public:
  void declare(Options& options) override {
    declare_input(options, input_);
    options.optional_argument("A", first_, "A line that the program prints, or a part of one");
    options.optional_argument("B", second_, "Another line: say why A comes before it, and whether it must");
    declare_host(options, overrides_);
    declare_run_key(options, key_, overrides_);
    declare_format(options, format_);
    declare_study(options, overrides_, input_, search_);
  }

  Status run() override {
    if (first_ && !second_)
      throw InputError("give two printed lines to compare, or none; quote a line that has spaces");
    const std::unique_ptr<Source> source = load_source(input_);
    const Subject subject{input_, source->name(), choose_setup(*source, overrides_)};
    search_ = interactive_search(search_, subject.setup);
    const Study found = study(*source, subject.setup, key_, search_);
    if (first_ && second_)
      return compare_lines(*source, subject, precedence_in(found, *first_, *second_, subject.file));
    print_report([&](TextOut& out) {
      if (format_ == Format::json) return write_story_json(out, found, subject.file);
      write_story_text(out, found, subject.file, style_of());
    });
    return found.runs.front().traced.truncated ? Status::limited : Status::done;
  }

 private:
  [[nodiscard]] Status compare_lines(const Source& source, const Subject& subject, Precedence why) const {
    why.judgement = check(*source.simulate(subject.setup.host, subject.setup.limits), why.lines, search_);
    why.opinions = other_opinions(source, overrides_, why.lines, why.judgement.verdict);
    print(format_ == Format::json ? precedence_json(why, subject.setup.host)
                                  : precedence_text(why, subject, style_of()));
    return why.judgement.verdict == Verdict::always || why.judgement.against_claim ? Status::done : Status::limited;
  }

  InputRequest input_;
  std::optional<std::string> first_;
  std::optional<std::string> second_;
  Overrides overrides_;
  RunKey key_;
  SearchOptions search_ = brief_search();
  Format format_ = Format::text;
};

}  // namespace

extern const CommandEntry explain_command{"explain",
                                          "Tell a run in plain sentences, or say why one line comes before another",
                                          R"(  tickwise explain puzzle.js
  tickwise explain puzzle.js promise timeout     why this order, and must it be so?
  tickwise explain puzzle.js --host browser --seed 3
)",
                                          make_command<ExplainCommand>};

}  // namespace tickwise
