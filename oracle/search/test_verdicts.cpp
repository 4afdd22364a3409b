#include "oracle/search/test_verdicts.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <stdexcept>
#include <unordered_map>

#include "oracle/search/seek.hpp"
#include "oracle/search/timekeeper.hpp"

namespace tickwise {
namespace {

using Status = TestOutcome::Status;

const TestOutcome* report_in(const Outcome& outcome, const TestVerdict& test) {
  const auto report = std::ranges::find(outcome.tests, test.usual.id, &TestOutcome::id);
  return report == outcome.tests.end() ? nullptr : &*report;
}

class TestJudge {
 public:
  TestJudge(Simulation& simulation, std::vector<TestVerdict>& tests, const SearchOptions& options, const Budget& budget)
      : simulation_(simulation), tests_(tests), options_(options), whole_(budget), budget_(budget.for_part(7, 8)) {}

  void judge(const Coverage& whole, const std::optional<Witness>& failure) {
    if (failure) note(*failure);
    sample();
    std::vector<TestVerdict*> failing = with_verdict(Verdict::unknown);
    for (std::size_t left = failing.size(); TestVerdict * test : failing) {
      if (test->verdict == Verdict::unknown) seek_pass(*test, budget_.for_part(1, left + 1));
      --left;
    }
    prove(whole.complete() || failure ? std::nullopt : std::optional{whole});
    const std::vector<TestVerdict*> flaky = with_verdict(Verdict::sometimes);
    for (std::size_t left = flaky.size(); TestVerdict * test : flaky) {
      if (options_.details) explain(*test, whole_.for_part(1, left--));
    }
  }

 private:
  std::vector<TestVerdict*> with_verdict(Verdict verdict) {
    std::vector<TestVerdict*> some;
    for (TestVerdict& test : tests_) {
      if (test.verdict == verdict && !test.is_skipped()) some.push_back(&test);
    }
    return some;
  }

  void watch(std::span<TestVerdict* const> tests) {
    *options_.tests = {.ends_at_pass = true};
    for (const TestVerdict* test : tests) options_.tests->ids.insert(test->usual.id);
  }

  /// Takes in a run, which shows that each test is flaky of which it makes something else than the usual one.
  void note(const Witness& run) {
    for (TestVerdict& test : tests_) {
      const TestOutcome* const report = report_in(run.outcome, test);
      if (report == nullptr || test.is_skipped() || test.verdict == Verdict::sometimes) continue;
      const bool fails = report->status == Status::failed;
      if (fails == (test.usual.status == Status::failed) || (!fails && run.pause)) continue;
      note_flaky(test, run);
    }
  }

  void note_flaky(TestVerdict& test, const Witness& run) {
    test.verdict = Verdict::sometimes;
    departing_[&test] = run;
    if (test.usual.status == Status::passed) test.failure = run;
  }

  /// One run tries all the tests at once, so this finds most of the flaky ones.
  void sample() {
    constexpr std::uint64_t most_rounds = 128;
    watch({});
    const Budget budget = budget_.for_part(1, 4);
    Prober prober(simulation_, Goal::every_order(), options_.bounds);
    unless_abandoned([&] {
      const SampleSpace& space = prober.space(budget);
      const std::uint64_t end = SampleSpace::samples_a_round * std::min<std::uint64_t>(space.size(), most_rounds);
      for (std::uint64_t number = 0; number < end && budget.exhausted() == Coverage::Gap::none && !prober.limit();
           ++number) {
        if (with_verdict(Verdict::possible).empty() && with_verdict(Verdict::unknown).empty()) break;
        if (SampleSpace::may_pause(number) && options_.bounds.pause == Duration::zero()) continue;
        for (const DepartedRun& run : prober.sample(space.sample(number), SampleSpace::may_pause(number), budget))
          note(run.witness);
      }
      return true;
    });
  }

  /// As for a whole program, the pause serves only to make a test fail.
  void seek_pass(TestVerdict& test, Budget budget) {
    watch(std::array{&test});
    options_.tests->ends_at_failure = true;
    SearchOptions options = options_;
    options.bounds.pause = {};
    const Sought sought = seek(simulation_, passing_, options, budget, false);
    if (sought.witness) return note_flaky(test, *sought.witness);
    test.coverage = sought.coverage;
    if (sought.coverage.complete()) test.verdict = Verdict::never;
  }

  // A search for the first tests ends its runs after them. So if that for all cannot finish, it goes up from one test.
  void prove(std::optional<Coverage> unfinished) {
    std::size_t size = unfinished ? 1 : tests_.size();
    bool grows = unfinished.has_value();
    for (std::vector<TestVerdict*> open; size != 0 && !(open = with_verdict(Verdict::possible)).empty();) {
      open.resize(std::min(size, open.size()));
      watch(open);
      Budget budget = open.size() == 1 ? budget_ : budget_.for_part(1, 2);  // There is no less to fall back on.
      const Sought sought = seek(simulation_, failing_, options_, budget, !unfinished);
      if (sought.witness) {
        note_failure_among(open, *sought.witness);
      } else if (sought.coverage.complete()) {
        for (TestVerdict* test : open) test->verdict = Verdict::always;
        size = grows ? 2 * size : (size + 1) / 2;
      } else {
        grows = !unfinished;
        size = std::min(open.size() / 2, grows ? 1 : size);
        unfinished = sought.coverage;
      }
    }
    for (TestVerdict* test : with_verdict(Verdict::possible)) test->coverage = unfinished.value();
  }

  void note_failure_among(std::span<TestVerdict* const> watched, const Witness& run) {
    note(run);
    if (std::ranges::count(watched, Verdict::sometimes, &TestVerdict::verdict) != 0) return;
    for (TestVerdict* test : watched) {
      if (report_in(run.outcome, *test) == nullptr) note_flaky(*test, run);
    }
    if (std::ranges::count(watched, Verdict::sometimes, &TestVerdict::verdict) == 0)
      throw std::logic_error("a run failed whose tests all passed");
  }

  void explain(TestVerdict& test, const Budget& budget) {
    watch(std::array{&test});
    const Goal& goal = test.failure ? failing_ : passing_;
    const std::optional<SmallWitness> small =
        shrink_witness(simulation_, goal, departing_[&test], options_.bounds, budget.for_part(2, 3));
    if (!small) return;
    if (test.failure) test.failure = small->run.witness;
    test.cause = find_cause(simulation_, goal, *small, options_.bounds, budget);
  }

  Simulation& simulation_;
  std::vector<TestVerdict>& tests_;
  const SearchOptions& options_;
  const Budget& whole_;
  Budget budget_;  ///< For the verdicts. It leaves time for their causes.
  const Goal passing_ = Goal::meeting(ExitsWith{});
  const Goal failing_ = Goal::breaking(ExitsWith{});
  std::unordered_map<const TestVerdict*, Witness> departing_;
};

}  // namespace

std::optional<std::string> TestVerdict::error() const {
  const TestOutcome* const report = failure ? report_in(failure->outcome, *this) : &usual;
  return report != nullptr && report->status == Status::failed ? std::optional{report->error} : std::nullopt;
}

std::vector<TestVerdict> open_verdicts(const std::vector<TestOutcome>& usual) {
  std::vector<TestVerdict> tests;
  tests.reserve(usual.size());
  for (const TestOutcome& test : usual)
    tests.push_back({test, test.status == Status::passed ? Verdict::possible : Verdict::unknown});
  return tests;
}

void judge_tests(Simulation& simulation, std::vector<TestVerdict>& tests, const Coverage& whole,
                 const std::optional<Witness>& failure, const SearchOptions& options, const Budget& budget) {
  TestJudge{simulation, tests, options, budget}.judge(whole, failure);
}

}  // namespace tickwise
