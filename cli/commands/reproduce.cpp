#include "oracle/conform/reproduce.hpp"

#include <fmt/core.h>

#include "cli/frame/command.hpp"
#include "cli/frame/interrupts.hpp"
#include "cli/frame/output_files.hpp"
#include "cli/frame/shared_options.hpp"
#include "cli/frame/terminal.hpp"
#include "oracle/system/files.hpp"
#include "reports/json/conformance_json.hpp"
#include "reports/text/phrases.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

class ReproduceCommand final : public Command {
 public:
  void declare(Options& options) override {
    declare_input(options, input_);
    options.value("--schedule", "TOKEN", "The order to bring about, from explore, check or conform (required)",
                  [this](const std::string& typed) { schedule_ = parse_schedule(typed); });
    declare_runtime(options, runtime_, real_);
    options.number("--attempts", attempts_, "How many runs to try (default 100)", 1);
    options.text("-o,--output", "FILE", output_, "Also write the program with its stalls, as one script");
    declare_host(options, overrides_);
    declare_format(options, format_);
    declare_bounds(options, overrides_);
    declare_limits(options, overrides_, input_);
  }

  Status run() override {
    if (!schedule_)
      throw InputError("reproduce needs --schedule TOKEN; \"tickwise explore FILE\" gives one for each order");
    const std::unique_ptr<Source> source = load_source(input_);
    const Host host = overrides_.host.emplace(overrides_.host.value_or(schedule_->host));
    const RuntimeInfo runtime = find_runtime(runtime_, default_host(Family::node));
    if (host.family != Family::node || runtime.host.family != Family::node) {
      throw InputError("reproduce works only on Node; for a browser, try \"tickwise conform FILE --shake\"");
    }
    const Setup setup = choose_setup(*source, overrides_);
    const RealProgram program = real_program(*source, input_, setup);
    if (output_) check_code_path(*output_, program.code, *source);

    real_.interrupted = catch_termination();
    try {
      NodeRuntime node{runtime};
      return report(reproduce(*source->simulate(host, setup.limits), *schedule_, node, program, real_, attempts_),
                    program, runtime, host);
    } catch (const OutOfTime&) {
      print("tickwise: a run was interrupted or did not end in time; raise --timeout, or end it with --until\n",
            Stream::error);
      return Status::limited;
    }
  }

 private:
  [[nodiscard]] Status report(const Reproduction& result, const RealProgram& program, const RuntimeInfo& runtime,
                              Host host) const {
    if (output_) write_file(*output_, result.script);
    if (format_ == Format::json) {
      print_report([&](TextOut& out) { write_reproduction_json(out, result, runtime, host); });
    } else if (result.succeeded()) {
      print(result.last.output);
      print(fmt::format("{} gave this order on attempt {}{}.\n", runtime.version, result.attempts,
                        result.plan ? ", with its I/O delayed on a virtual clock" : ""),
            Stream::error);
      if (result.plan) print(plan_notes(*result.plan, program, runtime), Stream::error);
    } else {
      const std::string advice = runtime.host == host ? "raise --attempts, or try a quieter machine"
                                                      : fmt::format("the schedule is for {}; explore with --host {}",
                                                                    host.name, runtime.host.name);
      print(fmt::format("tickwise: {} did not give this order in {}; {}\n", runtime.version,
                        count_of(result.attempts, "attempt"), advice),
            Stream::error);
    }
    return result.succeeded() ? Status::done : Status::failed;
  }

  [[nodiscard]] std::string plan_notes(const Plan& plan, const RealProgram& program, const RuntimeInfo& runtime) const {
    std::string notes = output_ ? "The script has only the stalls, so it gives this order by luck alone.\n" : "";
    if (!program.file || program.until || !program.environment.variables.empty()) return notes;
    notes += fmt::format("To replay: tickwise hunt --plan {} -- {} {}", to_string(plan),
                         shell_word(runtime.path.string()), shell_word(program.file->string()));
    for (const std::string& argument : program.environment.arguments) notes += ' ' + shell_word(argument);
    return notes + '\n';
  }

  InputRequest input_;
  Overrides overrides_;
  std::optional<Schedule> schedule_;
  std::optional<std::string> runtime_;
  std::optional<std::string> output_;
  RealRunOptions real_;
  std::uint64_t attempts_ = 100;
  Format format_ = Format::text;
};

}  // namespace

extern const CommandEntry reproduce_command{
    "reproduce", "Run the code for real on Node, with stalls that bring about one predicted order",
    R"(  tickwise explore race.js                                   gives a schedule for each order
  tickwise reproduce race.js --schedule TOKEN                prints that order, from the node on PATH
  tickwise reproduce race.js --schedule TOKEN -o bug.js      also writes a script for a bug report

Unlike most commands, this runs your code for real, with your rights: give it only code that you trust.
)",
    make_command<ReproduceCommand>};

}  // namespace tickwise
