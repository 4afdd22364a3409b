#include <fmt/core.h>

#include <algorithm>

#include "cli/frame/ci_reports.hpp"
#include "cli/frame/command.hpp"
#include "cli/frame/interrupts.hpp"
#include "cli/frame/shared_options.hpp"
#include "cli/frame/terminal.hpp"
#include "oracle/golden/discovery.hpp"
#include "oracle/golden/runner.hpp"
#include "reports/ci/test_cases.hpp"
#include "reports/json/search_json.hpp"
#include "reports/text/phrases.hpp"

namespace tickwise {
namespace {

Status status_of_tests(const TestRun& run) {
  if (run.count(TestStatus::broken) != 0) return Status::bad_input;
  if (run.count(TestStatus::failed) != 0) return Status::failed;
  return run.count(TestStatus::unfinished) + run.not_run != 0 ? Status::limited : Status::done;
}

class TestCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.arguments("PATH", paths_, "Programs, lessons, and folders of them");
    options.flag("-u,--update", test_.update, "Write the goldens that are missing or wrong, and remove orphans");
    options.flag("--deny-races", test_.deny_races, "Fail a program with more than one order (assumes --slack any)");
    options.text("--filter", "TEXT", filter_, "Run only the tests whose path has this text in it");
    declare_shard(options, shard_);
    declare_jobs(options, jobs_);
    declare_host(options, test_.overrides);
    declare_surroundings(options, test_.input);
    options.group("Reports");
    options.flag("-v,--verbose", verbose_, "Also list the tests that pass or are skipped");
    declare_format(options, format_);
    ci_.declare(options);
    declare_bounds(options, test_.overrides);
    declare_limits(options, test_.overrides, test_.input);
    declare_search_limits(options, test_.search);
  }

  Status run() override {
    ci_.prepare();
    std::vector<TestCase> tests = find_tests(paths_, test_.input.max_bytes);
    if (filter_)
      std::erase_if(tests, [&](const TestCase& test) { return test.name.find(*filter_) == std::string::npos; });
    const bool found_none = tests.empty();
    tests = tests_of_shard(std::move(tests), shard_);

    test_.search.interrupted = catch_interrupt();
    TestRun run{test_.input, run_tests(tests, test_, jobs_, [&](std::size_t done) {
                  show_progress(fmt::format("Testing: {} of {}", done, tests.size()));
                })};
    run.not_run = tests.size() - run.results.size();
    report(run);

    // One shard of several may well have nothing to do.
    if (!found_none && (shard_.count > 1 || run.count(TestStatus::skipped) < tests.size())) return status_of_tests(run);
    print(found_none ? fmt::format("tickwise: no tests found in {}{}\n", list_of(paths_, "or"),
                                   filter_ ? " that match --filter" : "")
                     : "tickwise: no tests ran, as all were skipped; --verbose says why\n",
          Stream::error);
    return Status::failed;
  }

 private:
  void report(const TestRun& run) const {
    ci_.report(
        format_, [&] { return ci_cases(run); },
        [&](TextOut& out) {
          if (format_ == Format::json) return write_test_json(out, run);
          out << test_text(run, verbose_, style_of());
        });
  }

  std::vector<std::string> paths_;
  TestOptions test_;
  std::optional<std::string> filter_;
  Shard shard_;
  unsigned jobs_ = 0;
  bool verbose_ = false;
  Format format_ = Format::text;
  CiReports ci_;
};

}  // namespace

extern const CommandEntry test_command{
    "test", "Hold programs against the orders recorded for them",
    R"(  tickwise test orders/ --update              record each program's orders in a golden file beside it
  tickwise test orders/                       fail if any set of orders has grown or shrunk
  tickwise test orders/ --deny-races          also fail if a program has more than one
  tickwise test orders/ --shard 2/4 --junit report.xml
)",
    make_command<TestCommand>};

}  // namespace tickwise
