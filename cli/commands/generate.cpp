#include "oracle/course/generate.hpp"

#include "cli/frame/command.hpp"
#include "cli/frame/shared_options.hpp"
#include "cli/frame/terminal.hpp"
#include "cli/frame/values.hpp"
#include "oracle/course/catalogue.hpp"
#include "reports/teach/course_text.hpp"
#include "reports/teach/teach_json.hpp"

namespace tickwise {
namespace {

class GenerateCommand final : public Command {
 public:
  void declare(Options& options) override {
    constexpr std::uint64_t most_puzzles = 10'000;
    options.number("--seed", wanted_.seed, "The same seed gives the same puzzles (default 0)");
    options.value("--topic", "TOPIC", "microtasks, async, timers, ticks, phases, io, events or rendering",
                  [this](const std::string& typed) { wanted_.topic = typed; });
    options.value("--level", "1..4", "How long and how tricky (default 2)",
                  [this](const std::string& typed) { wanted_.level = parse_number(typed, 1, highest_level); });
    options.value("--count", "N", "How many puzzles (default 1)",
                  [this](const std::string& typed) { wanted_.count = parse_number(typed, 1, most_puzzles); });
    options.flag("--races", wanted_.races, "Make puzzles with two or three legal orders, not one that is guaranteed");
    declare_host(options, overrides_);
    declare_format(options, format_);
  }

  Status run() override {
    wanted_.host = overrides_.host;
    const std::vector<GeneratedPuzzle> puzzles = generate(wanted_);
    print(format_ == Format::json ? generated_json(puzzles, wanted_) : generated_lesson(puzzles, wanted_));
    return Status::done;
  }

 private:
  GenerateOptions wanted_;
  Overrides overrides_;
  Format format_ = Format::text;
};

}  // namespace

extern const CommandEntry generate_command{
    "generate", "Make fresh puzzles with verified answers, as a Markdown lesson",
    R"(  tickwise generate --seed 7 --topic async --level 3 --count 5 > homework.md
  tickwise quiz homework.md --sheet handout      then print it
)",
    make_command<GenerateCommand>};

}  // namespace tickwise
