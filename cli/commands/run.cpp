#include <fmt/core.h>

#include <algorithm>

#include "cli/frame/command.hpp"
#include "cli/frame/hunt_advice.hpp"
#include "cli/frame/interrupts.hpp"
#include "cli/frame/shared_options.hpp"
#include "cli/frame/terminal.hpp"
#include "cli/frame/values.hpp"
#include "oracle/search/sweep.hpp"
#include "oracle/text/lines.hpp"
#include "reports/json/run_json.hpp"
#include "reports/text/ending.hpp"
#include "reports/text/phrases.hpp"
#include "reports/text/sweep_text.hpp"
#include "reports/text/trace_text.hpp"

namespace tickwise {
namespace {

/// A terminal gets only the start of a run that never ends.
void print_output(const Outcome& outcome) {
  constexpr std::size_t most_lines = 20;
  constexpr std::size_t flood = 1000;
  const std::size_t lines = cut_short(outcome) && is_terminal(Stream::out) ? count_lines(outcome.output) : 0;
  if (lines < flood) return print(outcome.output);
  print(leading_lines(outcome.output, most_lines));
  print(fmt::format("... and {}. To see them all, send the output to a file; to stop the run early, give --until.\n",
                    count_of(lines - most_lines, "more line")),
        Stream::error);
}

class RunCommand final : public Command {
 public:
  void declare(Options& options) override {
    declare_input(options, input_);
    declare_host(options, overrides_);
    declare_run_key(options, key_, overrides_);
    options.value("--seeds", "A..B", "Run each of these seeds, and count the distinct orders",
                  [this](const std::string& typed) { seeds_ = parse_range(typed); });
    declare_jobs(options, jobs_);
    options.flag("--trace", trace_, "Show each callback, its time and origin, and each race, on standard error");
    declare_format(options, format_);
    for (const std::string_view other : {"--seed", "--schedule", "--trace"}) options.conflict("--seeds", other);
    declare_bounds(options, overrides_);
    declare_limits(options, overrides_, input_);
    options.number("--max-trace", max_events_, "Events in a trace (default 1000000, or 200 of an endless run)", 1);
  }

  Status run() override {
    const std::unique_ptr<Source> source = load_source(input_);
    const Setup setup = choose_setup(*source, overrides_);
    return with_hunt_advice(input_, setup.host,
                            [&] { return seeds_ ? run_seeds(*source, setup) : run_once(*source, setup); });
  }

 private:
  Status run_once(const Source& source, const Setup& setup) const {
    const std::unique_ptr<Simulation> simulation = source.simulate(setup.host, setup.limits);
    const Outcome& outcome = replay(*simulation, key_, setup.bounds);
    if (!trace_) return report(outcome, setup.host, nullptr);

    const std::uint64_t usual_events = cut_short(outcome) ? 200 : 1'000'000;
    const TracedRun traced = trace_run(*simulation, key_, setup.bounds, max_events_ != 0 ? max_events_ : usual_events);
    if (format_ == Format::text) {
      print_report([&](TextOut& out) { write_trace_text(out, traced, source.name(), style_of(Stream::error)); },
                   Stream::error);
    }
    return report(traced.outcome, setup.host, &traced);
  }

  Status report(const Outcome& outcome, Host host, const TracedRun* traced) const {
    if (format_ == Format::json) {
      print_report([&](TextOut& out) { write_run_json(out, outcome, host, key_, traced); });
    } else {
      const bool shown_in_trace = traced != nullptr && is_terminal(Stream::out) && is_terminal(Stream::error);
      if (!shown_in_trace) print_output(outcome);
      print(outcome.diagnostics, Stream::error);
      print(ending_notes(outcome, style_of(Stream::error)), Stream::error);
    }
    return cut_short(outcome) ? Status::limited : Status::done;
  }

  Status run_seeds(const Source& source, const Setup& setup) const {
    const Sweep sweep = sweep_seeds(source, setup.host, setup.limits,
                                    {seeds_->first, seeds_->last, setup.bounds, jobs_, catch_interrupt()});
    print_report([&](TextOut& out) {
      if (format_ == Format::json) return write_sweep_json(out, sweep, setup.host);
      write_sweep_text(out, sweep, setup.host, style_of());
    });
    const bool whole = sweep.complete && std::ranges::none_of(sweep.orders, cut_short, &Sweep::Order::outcome);
    return whole ? Status::done : Status::limited;
  }

  InputRequest input_;
  Overrides overrides_;
  RunKey key_;
  std::optional<NumberRange> seeds_;
  unsigned jobs_ = 0;
  bool trace_ = false;
  std::uint64_t max_events_ = 0;
  Format format_ = Format::text;
};

}  // namespace

extern const CommandEntry run_command{
    "run", "Print one order of a program, or count the orders of many seeds",
    R"(  tickwise run race.js                         the order that the real runtime usually gives
  tickwise run race.js --seed 7 --trace        another legal order, callback by callback
  tickwise run race.json --seeds 0..999        each distinct order of a thousand seeds
  tickwise run - --host firefox < snippet.js   JavaScript from standard input
)",
    make_command<RunCommand>};

}  // namespace tickwise
