#include "oracle/hunt/hunt.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/frame/ci_reports.hpp"
#include "cli/frame/command.hpp"
#include "cli/frame/interrupts.hpp"
#include "cli/frame/terminal.hpp"
#include "cli/frame/values.hpp"
#include "reports/hunt/hunt_data.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

void show_hunt_progress(const HuntProgress& progress) {
  show_progress(fmt::format("Hunting: {} of {} runs, {} failing{}", progress.seeds_tried, progress.seeds,
                            progress.findings, progress.is_shrinking ? "; shrinking and replaying" : ""));
}

Status status_of_hunt(HuntOutcome outcome) {
  if (outcome == HuntOutcome::passed) return Status::done;
  return outcome == HuntOutcome::undecided ? Status::limited : Status::failed;
}

class HuntCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.trailing("COMMAND...", "What runs the tests, such as npm test (required)",
                     [this](const std::string& word) { report_.command.push_back(word); });
    options.value("--seeds", "A..B", "The seeds to try (default 0..24); seed 0 delays nothing",
                  [this](const std::string& typed) { seeds_ = parse_range(typed); });
    options.value("--slack", "MS", "The longest delay (default 100)",
                  [this](const std::string& typed) { hunt_.slack = parse_duration(typed); });
    options.value("--plan", "TOKEN", "Replay one finding, and show the command's output",
                  [this](const std::string& typed) { plan_ = parse_plan(typed); });
    options.flag("--inspect", inspect_, "With --plan, wait for a debugger where the test begins");
    declare_shard(options, shard_);
    declare_jobs(options, hunt_.jobs, "Runs side by side, if they share no port or file (default 1)");
    for (const std::string_view other : {"--seeds", "--shard"}) options.conflict("--plan", other);
    options.group("Reports");
    declare_format(options, format_);
    ci_.declare(options);
    options.group("Limits");
    declare_real_time(options, "--max-time", hunt_.time_limit, "Real time after which no seed starts (default 600000)");
    declare_real_time(options, "--timeout", hunt_.longest_silence,
                      "Real time in which a run must end, or end a test (default 60000)");
  }

  Status run() override {
    if (report_.command.empty()) throw InputError("hunt needs a command after --, as in \"tickwise hunt -- npm test\"");
    if (inspect_ && !plan_) throw InputError("--inspect needs --plan TOKEN, which a hunt gives for each finding");
    ci_.prepare();
    report_.is_replay = plan_.has_value();
    report_.hunt = hunt_or_replay();
    ci_.report(
        format_, [&] { return ci_cases(report_); },
        [&](TextOut& out) {
          if (format_ == Format::json) return write_hunt_json(out, report_);
          out << hunt_text(report_, style_of());
        });
    return status_of_hunt(report_.hunt.outcome());
  }

 private:
  Hunt hunt_or_replay() {
    UserCommand command{report_.command, {}, {}, catch_termination()};
    if (plan_) return replay_plan(command, replay_request());
    hunt_.first_seed = seeds_.first + (shard_.index - 1);
    hunt_.last_seed = seeds_.last;
    hunt_.seed_stride = shard_.count;
    hunt_.on_progress = show_hunt_progress;
    return hunt(command, hunt_);
  }

  [[nodiscard]] RunRequest replay_request() const {
    RunRequest request{.plan = *plan_, .awaits_debugger = inspect_};
    const auto starts_debugger = [](const std::string& word) { return word.starts_with("--inspect"); };
    if (!inspect_ && std::ranges::none_of(report_.command, starts_debugger))
      request.longest_silence = hunt_.longest_silence;
    request.on_output = [this](std::string_view text, bool is_error) {
      print(text, is_error || format_ == Format::json ? Stream::error : Stream::out);
    };
    return request;
  }

  HuntOptions hunt_;
  NumberRange seeds_{hunt_.first_seed, hunt_.last_seed};
  std::optional<Plan> plan_;
  bool inspect_ = false;
  Shard shard_;
  Format format_ = Format::text;
  CiReports ci_;
  HuntReport report_;
};

}  // namespace

extern const CommandEntry hunt_command{
    "hunt", "Run a real Node command on a virtual clock, and find the delays that make its tests fail",
    R"(  tickwise hunt -- npm test                             try 25 seeds, and explain each flaky test
  tickwise hunt --slack 10 -- npx jest cache            only failures that need no more than 10 ms
  tickwise hunt --plan TOKEN -- npm test                replay one finding
  tickwise hunt --plan TOKEN --inspect -- npm test      the same, under a debugger

Unlike most commands, this runs your code for real, many times, with your rights: give it only code that you trust.
)",
    make_command<HuntCommand>};

}  // namespace tickwise
