#include "oracle/compare/compare.hpp"

#include <algorithm>

#include "cli/frame/command.hpp"
#include "cli/frame/shared_options.hpp"
#include "cli/frame/terminal.hpp"
#include "cli/frame/values.hpp"
#include "oracle/search/replay.hpp"
#include "reports/json/run_json.hpp"
#include "reports/text/compare_text.hpp"

namespace tickwise {
namespace {

class CompareCommand final : public Command {
 public:
  void declare(Options& options) override {
    declare_input(options, input_);
    options.value("--host,--hosts", "A,B", "The hosts to set side by side (default node,browser)",
                  [this](const std::string& typed) { hosts_ = parse_hosts(typed); });
    options.number("--seed", seed_, "Settle races by this seed (default 0: the usual order)");
    declare_format(options, format_);
    declare_bounds(options, overrides_);
    declare_limits(options, overrides_, input_);
  }

  Status run() override {
    const std::unique_ptr<Source> source = load_source(input_);
    const Comparison comparison = compare_hosts(*source, hosts_, choose_setup(*source, overrides_), seed_);
    print_report([&](TextOut& out) {
      if (format_ == Format::json) return write_compare_json(out, comparison);
      out << compare_text(comparison, source->name(), style_of());
    });
    const bool limited = std::ranges::any_of(comparison.sides, cut_short, &Comparison::Side::outcome);
    return limited ? Status::limited : Status::done;
  }

 private:
  InputRequest input_;
  Overrides overrides_;
  std::vector<Host> hosts_{default_host(Family::node), default_host(Family::browser)};
  Seed seed_ = 0;
  Format format_ = Format::text;
};

}  // namespace

extern const CommandEntry compare_command{
    "compare", "Show hosts side by side, and explain where they first differ",
    R"(  tickwise compare puzzle.js                           Node beside the browser
  tickwise compare puzzle.js --hosts node@10,node@24   what an upgrade changes
  tickwise compare page.html --hosts chromium,firefox
)",
    make_command<CompareCommand>};

}  // namespace tickwise
