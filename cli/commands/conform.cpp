#include "oracle/conform/conform.hpp"

#include <fmt/core.h>

#include "cli/frame/command.hpp"
#include "cli/frame/interrupts.hpp"
#include "cli/frame/shared_options.hpp"
#include "cli/frame/terminal.hpp"
#include "reports/json/conformance_json.hpp"
#include "reports/text/conformance_text.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

class ConformCommand final : public Command {
 public:
  void declare(Options& options) override {
    declare_input(options, input_);
    declare_runtime(options, runtime_, options_.real);
    options.number("--runs", options_.runs, "How many times to run it (default 20)", 1);
    options.flag("--shake", options_.real.shake, "Put random stalls between calls, to bring out rare orders");
    declare_host(options, overrides_);
    declare_format(options, format_);
    declare_bounds(options, overrides_);
    declare_limits(options, overrides_, input_);
    declare_search_limits(options, options_.search);
  }

  Status run() override {
    std::unique_ptr<Source> source = load_source(input_);
    if (is_scenario(*source)) source = without_pinned_latency(*source);
    Subject subject{input_, source->name(), choose_setup(*source, overrides_)};
    const RuntimeInfo runtime = find_runtime(runtime_, subject.setup.host);
    subject.setup.host = overrides_.host.value_or(runtime.host);
    if (subject.setup.host.family != runtime.host.family) {
      throw InputError(
          fmt::format("{} cannot be held against {}; leave out --host", runtime.version, subject.setup.host.name));
    }
    const std::unique_ptr<Simulation> simulation = source->simulate(subject.setup.host, subject.setup.limits);
    const RealProgram program = real_program(*source, input_, subject.setup);

    options_.search = interactive_search(options_.search, subject.setup);
    options_.real.interrupted = catch_termination();
    options_.on_run = [&](std::uint64_t done) { show_progress(fmt::format("run {} of {}", done + 1, options_.runs)); };
    const Conformance result = conform(*simulation, *open_runtime(runtime), program, options_);
    print_report([&](TextOut& out) {
      if (format_ == Format::json) return write_conformance_json(out, result, runtime, subject.setup.host);
      write_conformance_text(out, result, runtime, subject, style_of());
    });
    if (result.count(Standing::outside) != 0) return Status::failed;
    return result.out_of_time || result.count(Standing::undecided) != 0 ? Status::limited : Status::done;
  }

 private:
  InputRequest input_;
  Overrides overrides_;
  std::optional<std::string> runtime_;
  ConformOptions options_;
  Format format_ = Format::text;
};

}  // namespace

extern const CommandEntry conform_command{
    "conform", "Run the code for real on Node or a browser, and hold what it prints against the model",
    R"(  tickwise conform race.js                              20 runs on the node on PATH
  tickwise conform race.json --runs 200 --shake         bring out rare orders
  tickwise conform page.html --runtime firefox

Unlike most commands, this runs your code for real, with your rights: give it only code that you trust.
)",
    make_command<ConformCommand>};

}  // namespace tickwise
