#include "oracle/hunt/hunt.hpp"

#include <algorithm>
#include <array>
#include <future>
#include <span>
#include <utility>

#include "oracle/hunt/inquiry.hpp"
#include "oracle/hunt/verdicts.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

constexpr int most_inquiries_into_a_test = 3;
constexpr std::size_t most_inquiries_at_once = 256;
/// What has been found when time is up gets this long to be confirmed, or so many runs if those take longer.
constexpr auto overtime = 2s;
constexpr int runs_of_overtime = 12;

void note_run(Hunt& result, const CommandRun& run) {
  for (const auto& [test, report] : run.journal.tests) result.tests.insert(test);
  for (const auto& [scope, things] : run.journal.outside) {
    if (scope != no_scope) result.outside.insert(things.begin(), things.end());
  }
  if (!hangs(run) || result.endless) return;
  result.endless = {.plan = run.plan, .delays = named_delays(run.plan, run.journal), .outside = result.outside};
}

Plan replay_of(const CommandRun& run) {
  Plan plan = run.plan;
  for (const PlanEntry& entry : run.journal.measured) plan.entries.insert({entry, {entry.scope, EntryKind::replayed}});
  return plan;
}

class Hunter {
 public:
  Hunter(UserCommand& command, const HuntOptions& options) : command_(command), options_(options) {
    result_.slack = options.slack;
  }

  Hunt hunt() && {
    try {
      try_seeds();
      repeat_survey();
      classify();
      try_real_clock();
    } catch (const OutOfTime&) {
      result_.stop = Hunt::Stop::interrupt;
      classify();
    }
    result_.other_runs = all_runs_ - result_.runs;
    return std::move(result_);
  }

 private:
  /// What is known of a test that has failed.
  struct Suspect {
    InquiryResult latest;
    int inquiries = 0;
    bool has_passed = false;
  };

  struct OvertimeIsUp {};

  using Question = std::function<void(const InquiryContext&, const TestName&, InquiryResult&)>;

  [[nodiscard]] bool has_time() const { return std::chrono::steady_clock::now() - began_ < options_.time_limit; }

  [[nodiscard]] std::uint64_t seeds() const {
    if (options_.first_seed > options_.last_seed) return 0;
    const std::uint64_t more = (options_.last_seed - options_.first_seed) / options_.seed_stride;
    return std::max(more, more + 1);
  }

  void show_progress(bool is_shrinking) const {
    const auto is_found = [](const auto& suspect) { return suspect.second.latest.replay == Replay::fails; };
    const auto findings = static_cast<std::size_t>(std::ranges::count_if(suspects_, is_found));
    if (options_.on_progress) options_.on_progress({result_.runs, seeds(), findings, is_shrinking});
  }

  CommandRun run(RunRequest request) {
    ++all_runs_;
    request.longest_silence = request.longest_silence_after_failure = options_.longest_silence;
    const bool waits_for_real =
        request.is_on_real_clock || std::ranges::any_of(request.plan.entries, [](const PlanEntry& entry) {
          return entry.kind == EntryKind::patient;
        });
    if (undelayed_ && !request.is_on_real_clock)
      request.longest_silence_after_failure = 3 * undelayed_->longest_silence + (waits_for_real ? 5s : 1s);
    // One hang has had the full time. The next ones need not.
    if (has_hung_) request.longest_silence = std::min(request.longest_silence, request.longest_silence_after_failure);
    return command_.run(request);
  }

  /// Runs with no delay, until no more tests turn out to need real waits.
  void survey() {
    for (std::size_t known = -1; std::exchange(known, patient_.size()) != patient_.size();) {
      undelayed_ = std::make_shared<const CommandRun>(run({.plan = {0, patient_}, .surveys = true}));
      result_.runs = options_.first_seed == 0 ? 1 : 0;
      targets_.emplace(undelayed_->journal, options_.slack);
      judge(undelayed_);
    }
  }

  /// A script has only one way to fail, so the hunt ends once that is explained.
  [[nodiscard]] bool is_over() const {
    const auto whole = suspects_.find({});
    const bool is_explained =
        whole != suspects_.end() && whole->second.has_passed && whole->second.latest.replay == Replay::fails;
    return hangs(*undelayed_) || (result_.tests.empty() && (has_hung_ || is_explained));
  }

  void try_seeds() {
    show_progress(false);
    survey();
    while (result_.runs < seeds() && !is_over()) {
      if (!has_time()) {
        result_.stop = Hunt::Stop::time_limit;
        return;
      }
      show_progress(false);
      std::vector<std::future<CommandRun>> runs;
      for (std::uint64_t next = result_.runs; next < seeds() && runs.size() < options_.jobs; ++next) {
        const std::uint64_t seed = options_.first_seed + next * options_.seed_stride;
        Plan plan{seed, targets_->draw(seed)};
        plan.entries.insert(patient_.begin(), patient_.end());
        runs.push_back(std::async(std::launch::async, [this, plan] { return run({plan}); }));
      }
      for (const auto& running : runs) running.wait();
      for (auto& finished : runs) {
        const auto seeded = std::make_shared<const CommandRun>(finished.get());
        ++result_.runs;
        judge(seeded);
      }
    }
  }

  void judge(const SharedRuns::Result& judged) {
    note_run(result_, *judged);
    if (hangs(*judged) && judged != undelayed_ && !std::exchange(has_hung_, true)) inquire_into_hang(judged);
    std::vector<TestName> tests;
    for (const auto& [test, failure] : failures_in(*judged, undelayed_->journal)) {
      const auto [entry, is_new] = suspects_.try_emplace(test);
      Suspect& suspect = entry->second;
      if (is_new) {
        suspect.latest.finding = {.test = test, .failure = failure, .plan = judged->plan, .is_untried = true};
        // A hook is reported only when it fails.
        suspect.has_passed = !failures_in(*undelayed_, undelayed_->journal).contains(test) &&
                             (passes_in(*undelayed_, test) || undelayed_->journal.reports >= judged->journal.reports);
      }
      if (suspect.latest.replay != Replay::fails && suspect.inquiries++ < most_inquiries_into_a_test)
        tests.push_back(test);
    }
    inquire_into(tests, [&](const InquiryContext& context, const TestName& test, InquiryResult& result) {
      result = inquire(context, test, judged);
    });
    for (const TestName& test : tests) {
      const Replay replay = suspects_.at(test).latest.replay;
      if (replay == Replay::follows_timeout) suspects_.erase(test);
      if (replay != Replay::needs_real_waits) continue;
      for (const ScopeId scope : scopes_of(*judged, test)) patient_.insert(patience_for(scope));
      result_.outside.insert("something that only real waiting brings");
      suspects_.erase(test);
    }
    note_passes(judged);
  }

  void note_passes(const SharedRuns::Result& judged) {
    std::vector<TestName> cured;
    for (auto& [test, suspect] : suspects_) {
      if (!passes_in(*judged, test) || std::exchange(suspect.has_passed, true)) continue;
      if (suspect.latest.replay == Replay::fails && suspect.latest.finding.delays.empty()) cured.push_back(test);
    }
    inquire_into(cured, [&](const InquiryContext& context, const TestName& test, InquiryResult& result) {
      result.finding.cure = find_cure(context, test, judged);
    });
  }

  void inquire_into_hang(const SharedRuns::Result& hung) {
    show_progress(true);
    SharedRuns runs{[this](const RunRequest& request) { return run(request); }};
    runs.conduct({[&] { explain_hang(context_of(runs), hung, *result_.endless); }});
  }

  [[nodiscard]] InquiryContext context_of(SharedRuns& runs) const {
    return {runs, *targets_, undelayed_->journal, [this] { return has_time(); }};
  }

  void inquire_into(std::span<const TestName> tests, const Question& ask) {
    while (!tests.empty()) {
      show_progress(true);
      SharedRuns runs{[this](const RunRequest& request) {
        const auto late_by = std::chrono::steady_clock::now() - began_ - options_.time_limit;
        if (!has_time() && ++late_runs_ > runs_of_overtime && late_by > overtime) throw OvertimeIsUp{};
        return run(request);
      }};
      const InquiryContext context = context_of(runs);
      std::vector<std::function<void()>> inquiries;
      for (; !tests.empty() && inquiries.size() < most_inquiries_at_once; tests = tests.subspan(1))
        inquiries.emplace_back([&, &test = tests.front()] { ask(context, test, suspects_.at(test).latest); });
      try {
        runs.conduct(inquiries);
      } catch (const OvertimeIsUp&) {
        result_.stop = Hunt::Stop::time_limit;
        return;
      }
    }
  }

  /// A test that passed with no delay, and later failed with none, may only have met what some run left behind.
  void repeat_survey() {
    std::optional<CommandRun> again;
    for (auto& [test, suspect] : suspects_) {
      InquiryResult& result = suspect.latest;
      if (result.replay != Replay::fails || !result.finding.delays.empty() || !passes_in(*undelayed_, test)) continue;
      if (!again) again = run({replay_of(*undelayed_)});
      if (passes_in(*again, test)) continue;
      result.replay = Replay::does_not_fail;
      result.finding.no_longer_passes = true;
    }
  }

  void classify() {
    for (auto& [test, suspect] : std::exchange(suspects_, {})) {
      const bool replays = suspect.latest.replay == Replay::fails;
      (!replays             ? result_.unreplayed
       : suspect.has_passed ? result_.flaky
                            : result_.always_failing)
          .push_back(std::move(suspect.latest.finding));
    }
    std::ranges::stable_sort(result_.flaky, {}, &HuntFinding::rank);
  }

  /// A test that fails only on the virtual clock shows a limit of ours, or a race that the seeds always lost.
  void try_real_clock() {
    if (result_.always_failing.empty()) return;
    const CommandRun plain = run({.is_on_real_clock = true});
    for (HuntFinding& finding : std::exchange(result_.always_failing, {})) {
      (passes_in(plain, finding.test) ? result_.only_on_virtual_clock : result_.always_failing)
          .push_back(std::move(finding));
    }
  }

  UserCommand& command_;
  const HuntOptions& options_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  int late_runs_ = 0;
  std::atomic<std::uint64_t> all_runs_ = 0;
  SharedRuns::Result undelayed_;
  std::optional<Targets> targets_;
  std::set<PlanEntry> patient_;
  std::map<TestName, Suspect> suspects_;
  bool has_hung_ = false;
  Hunt result_;
};

}  // namespace

std::string_view to_string(HuntOutcome outcome) {
  constexpr std::array<std::string_view, 4> names{"passed", "flaky", "fails", "undecided"};
  return names.at(static_cast<std::size_t>(outcome));
}

HuntOutcome Hunt::outcome() const {
  if (!flaky.empty()) return HuntOutcome::flaky;
  if (!always_failing.empty() && stop != Stop::interrupt) return HuntOutcome::fails;
  const bool is_open = stop != Stop::none || endless || !unreplayed.empty() || !only_on_virtual_clock.empty();
  return is_open ? HuntOutcome::undecided : HuntOutcome::passed;
}

Hunt hunt(UserCommand& command, const HuntOptions& options) { return Hunter{command, options}.hunt(); }

Hunt replay_plan(UserCommand& command, const RunRequest& request) {
  Hunt result;
  try {
    const CommandRun run = command.run(request);
    result.runs = 1;
    note_run(result, run);
    for (const auto& [test, failure] : failures_in(run, {}))
      result.always_failing.push_back({test, failure, run.plan, named_delays(run.plan, run.journal)});
  } catch (const OutOfTime&) {
    result.stop = Hunt::Stop::interrupt;
  }
  return result;
}

}  // namespace tickwise
