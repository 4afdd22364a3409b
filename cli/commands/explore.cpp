#include "oracle/search/explore.hpp"

#include <algorithm>

#include "cli/frame/command.hpp"
#include "cli/frame/hunt_advice.hpp"
#include "cli/frame/shared_options.hpp"
#include "cli/frame/terminal.hpp"
#include "oracle/search/replay.hpp"
#include "reports/json/search_json.hpp"
#include "reports/text/explore_text.hpp"

namespace tickwise {
namespace {

class ExploreCommand final : public Command {
 public:
  void declare(Options& options) override {
    declare_input(options, input_);
    declare_host(options, overrides_);
    declare_default_host(options, overrides_);
    declare_format(options, format_);
    options.flag("--deny-races", deny_races_, "Fail if there is more than one order (assumes --slack any)");
    declare_jobs(options, search_.jobs);
    declare_bounds(options, overrides_);
    declare_limits(options, overrides_, input_);
    declare_search_limits(options, search_);
  }

  Status run() override {
    overrides_.any_slack_by_default = deny_races_;
    const std::unique_ptr<Source> source = load_source(input_);
    const Subject subject{input_, source->name(), choose_setup(*source, overrides_)};
    return with_hunt_advice(input_, subject.setup.host, [&] { return list_orders(*source, subject); });
  }

 private:
  Status list_orders(const Source& source, const Subject& subject) {
    search_.started = std::chrono::steady_clock::now();
    search_.simulate = [&] { return source.simulate(subject.setup.host, subject.setup.limits); };
    const SearchOptions search = interactive_search(search_, subject.setup);
    const Exploration found = explore(*source.simulate(subject.setup.host, subject.setup.limits), search);
    const std::vector<OtherOrders> others = other_orders(source, overrides_, found, search);
    print_report([&](TextOut& out) {
      if (format_ == Format::json) return write_explore_json(out, found, others, subject);
      write_explore_text(out, found, others, subject, style_of());
    });
    if (deny_races_ && found.orders.size() > 1) return Status::failed;
    const bool whole = found.coverage.complete() && std::ranges::none_of(found.orders, cut_short, &Witness::outcome);
    return whole ? Status::done : Status::limited;
  }

  InputRequest input_;
  Overrides overrides_;
  SearchOptions search_;
  Format format_ = Format::text;
  bool deny_races_ = false;
};

}  // namespace

extern const CommandEntry explore_command{"explore", "List every legal order, and the races that separate them",
                                          R"(  tickwise explore race.js                  every order on the newest Node
  tickwise explore race.js --slack any      however long the process may stall
  tickwise explore page.html --host firefox
  tickwise explore poll.js --until 100      the first 100 ms of a program that never ends
)",
                                          make_command<ExploreCommand>};

}  // namespace tickwise
