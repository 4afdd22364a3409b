#include "oracle/search/check.hpp"

#include "cli/frame/command.hpp"
#include "cli/frame/hunt_advice.hpp"
#include "cli/frame/shared_options.hpp"
#include "cli/frame/terminal.hpp"
#include "cli/frame/values.hpp"
#include "oracle/search/sampling.hpp"
#include "oracle/system/files.hpp"
#include "oracle/text/claim_text.hpp"
#include "reports/json/search_json.hpp"
#include "reports/text/check_text.hpp"
#include "reports/text/layout.hpp"
#include "sim/core/input_error.hpp"
#include "sim/core/utf8.hpp"

namespace tickwise {
namespace {

Status status_of_verdict(Verdict verdict, Burden burden) {
  const bool lenient = burden == Burden::one_witness;
  switch (verdict) {
    case Verdict::always: return Status::done;
    case Verdict::sometimes: return lenient ? Status::done : Status::failed;
    case Verdict::never: return Status::failed;
    case Verdict::possible: return lenient ? Status::done : Status::limited;
    case Verdict::unknown: break;
  }
  return Status::limited;
}

class CheckCommand final : public Command {
 public:
  void declare(Options& options) override {
    constexpr std::uint64_t most_exit_code = 255;
    declare_input(options, input_);
    declare_host(options, overrides_);
    declare_default_host(options, overrides_);
    declare_format(options, format_);
    options.flag("--trace", trace_, "Show the callbacks that bear on a flaky verdict, on standard error");
    declare_jobs(options, search_.jobs);
    options.group("The claim (with none: every order exits 0, even after one pause of 100 ms)");
    options.text("--expect", "PATH|-", expect_, "The whole output, one line a line; [..] matches any text");
    options.text("--answer", "TEXT", answer_, "The whole output, with spaces, commas or arrows between its lines");
    options.pair("--before", "A B", before_, "Line A is printed before line B");
    options.value("--exit-code", "N", "The program exits with this code (default 0)", [this](const std::string& typed) {
      exit_code_ = static_cast<int>(parse_number(typed, 0, most_exit_code));
    });
    options.flag("--possible", possible_, "Pass if even one order bears the claim out");
    options.conflict("--expect", "--answer");
    for (const std::string_view other : {"--expect", "--answer", "--exit-code"}) options.conflict("--before", other);
    declare_bounds(options, overrides_);
    declare_limits(options, overrides_, input_);
    declare_search_limits(options, search_);
  }

  Status run() override {
    if (input_.path == standard_input_path && expect_ == standard_input_path) {
      throw InputError("the program and --expect cannot both be standard input; use a file for one, or --answer");
    }
    overrides_.pause_by_default = !expect_ && !answer_ && before_.empty() && !exit_code_;
    if (overrides_.pause_by_default) overrides_.limits.tests = search_.tests = &watch_;
    const std::unique_ptr<Source> source = load_source(input_);
    const Subject subject{input_, source->name(), choose_setup(*source, overrides_)};
    return with_hunt_advice(input_, subject.setup.host, [&] { return judge(*source, subject); });
  }

 private:
  Status judge(const Source& source, const Subject& subject) {
    std::unique_ptr<Simulation> simulation = source.simulate(subject.setup.host, subject.setup.limits);
    const Burden burden = possible_ ? Burden::one_witness : Burden::every_order;

    const std::optional<std::string> claimed = expect_ ? read_text(*expect_, input_.max_bytes) : answer_;
    search_.started = std::chrono::steady_clock::now();
    search_.simulate = [&] { return source.simulate(subject.setup.host, subject.setup.limits); };
    const SearchOptions search = interactive_search(search_, subject.setup);
    CheckedClaim checked{.claim = read_the_claim(claimed, *simulation, search), .typed = answer_.has_value()};
    checked.judgement = check(*simulation, checked.claim, search, burden);
    if (const auto& against = checked.judgement.against_claim; overrides_.pause_by_default &&
                                                               subject.setup.host.family == Family::node && against &&
                                                               !checked.judgement.for_claim) {
      refuse_if_for_runner(input_, against->outcome);
    }
    const auto* before = std::get_if<PrintsBefore>(&checked.claim);
    if (const auto& against = checked.judgement.against_claim;
        before != nullptr && against && !checked.judgement.for_claim) {
      checked.reversal = find_reversal(*simulation, *before, *against, search);
    }
    simulation.reset();  // Those of the other hosts need its room.
    checked.opinions = other_opinions(source, overrides_, checked.claim, checked.judgement.verdict, search);
    print_report([&](TextOut& out) {
      if (format_ == Format::json) return write_check_json(out, checked, subject);
      write_check_text(out, checked, subject, style_of());
    });
    if (trace_)
      print_report([&](TextOut& out) { write_check_trace(out, checked, subject, style_of(Stream::error)); },
                   Stream::error);
    return status_of_verdict(checked.judgement.verdict, burden);
  }

  Claim read_the_claim(const std::optional<std::string>& claimed, Simulation& simulation,
                       const SearchOptions& search) const {
    if (!before_.empty()) return PrintsBefore{before_.front(), before_.back()};
    if (!claimed) return ExitsWith{exit_code_.value_or(0), exit_code_.has_value()};
    const std::string& text = *claimed;
    constexpr std::size_t bytes_past_the_claim = 100'000;
    const std::string usual = usual_output(simulation, search, 2 * text.size() + bytes_past_the_claim);
    if (!is_utf8(text) && is_utf8(usual)) throw InputError("the claim is not UTF-8; save it in that encoding");
    return PrintsExactly{expect_ ? read_claim(text, usual) : read_answer(text, usual),
                         possible_ ? exit_code_ : exit_code_.value_or(0), exit_code_.has_value()};
  }

  InputRequest input_;
  Overrides overrides_;
  SearchOptions search_;
  TestWatch watch_;
  Format format_ = Format::text;
  std::optional<std::string> expect_;
  std::optional<std::string> answer_;
  std::vector<std::string> before_;
  std::optional<int> exit_code_;
  bool possible_ = false;
  bool trace_ = false;
};

}  // namespace

extern const CommandEntry check_command{"check", "Say whether a claimed order comes always, sometimes or never",
                                        R"(  tickwise check puzzle.js --answer "1 4 3 2"
  tickwise check race.js --before saved closed           just these two lines
  node race.js | tickwise check race.js --expect - --possible
  tickwise check queue.test.js                           does every order exit 0?

Status: always 0, sometimes 1, never 1, possible 3, unknown 3. With --possible, sometimes and possible are 0.
)",
                                        make_command<CheckCommand>};

}  // namespace tickwise
