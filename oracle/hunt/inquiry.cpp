#include "oracle/hunt/inquiry.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "oracle/delays/shrink.hpp"
#include "oracle/hunt/verdicts.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

/// A test that fails at random must not pass for one that replays, so a quick command is replayed more often.
constexpr int most_replays = 10;
constexpr auto time_for_replays = 2s;
constexpr std::size_t most_delays_to_merge = 4;
constexpr Duration no_shortening = 24h;

class Inquiry {
 public:
  Inquiry(const InquiryContext& context, const TestName& test, const SharedRuns::Result& run)
      : context_(context), test_(test), original_(run), own_scopes_(scopes_of(*run, test)) {}

  InquiryResult conduct() {
    const Evidence original{original_, original_->plan.delays()};
    const Evidence shrunk = original.delays.empty() ? original : shrink();
    if (follows_timeout(shrunk)) return {Replay::follows_timeout};
    InquiryResult result = confirm(shrunk);
    return result.replay == Replay::does_not_fail && shrunk.run != original_ ? confirm(original) : result;
  }

  std::vector<NamedDelay> find_cure() {
    goal_ = Goal::pass;
    const Evidence shrunk = original_->plan.delays().empty() ? Evidence{} : shrink();
    if (shrunk.delays.empty()) return {};
    const Plan plan = plan_for(shrunk, true);
    return named_delays(plan, run({.plan = plan, .names_delays = true})->journal);
  }

  void explain_hang(HuntFinding& finding) {
    goal_ = Goal::hang;
    if (attempt(original_->plan.delays()) != Trial::fails) return;
    finding.plan = {original_->plan.seed, shrink().delays};
    finding.delays = named_delays(finding.plan, run({.plan = finding.plan, .names_delays = true})->journal);
  }

 private:
  /// What is being shrunk.
  enum class Goal : std::uint8_t { failure, pass, hang };

  /// A run that failed, and those of its delays that are this inquiry's.
  struct Evidence {
    SharedRuns::Result run;
    std::set<PlanEntry> delays;
  };

  [[nodiscard]] bool fails_in(const CommandRun& run) const {
    return failures_in(run, context_.undelayed).contains(test_);
  }

  [[nodiscard]] bool follows_timeout(const Evidence& evidence) const {
    const CommandRun& run = *evidence.run;
    return std::ranges::any_of(run.journal.tests, [&](const auto& other) {
      const ScopeId scope = other.second.scope;
      return !own_scopes_.contains(scope) && is_timed_out_by_delays(run, other.first, context_.undelayed) &&
             std::ranges::find(evidence.delays, scope, &PlanEntry::scope) != evidence.delays.end();
    });
  }

  [[nodiscard]] std::set<ScopeId> scopes_with(const std::set<PlanEntry>& delays) const {
    std::set<ScopeId> scopes = own_scopes_;
    for (const PlanEntry& delay : delays) scopes.insert(delay.scope);
    return scopes;
  }

  [[nodiscard]] std::set<std::string> outside_of(const CommandRun& run) const {
    std::set<std::string> outside;
    for (const auto& [scope, things] : run.journal.outside) {
      if (own_scopes_.contains(scope)) outside.insert(things.begin(), things.end());
    }
    return outside;
  }

  /// A plan for the evidence's delays, with what its run measured if `is_replay`, and otherwise to measure anew.
  [[nodiscard]] Plan plan_for(const Evidence& evidence, bool is_replay) const {
    const CommandRun& run = *evidence.run;
    Plan plan{run.plan.seed, evidence.delays};
    std::set<ScopeId> scopes = scopes_with(evidence.delays);
    if (is_replay) {
      scopes.merge(scopes_of(run, test_));
      for (const ScopeId scope : scopes) plan.entries.insert({scope, EntryKind::replayed});
    }
    // What is outside has the real wall clock, from which a scope's own would be moved.
    const bool keeps_phase = outside_of(run).empty();
    for (const PlanEntry& entry : run.journal.measured) {
      if (scopes.contains(entry.scope) && (entry.kind == EntryKind::wall_phase ? keeps_phase : is_replay))
        plan.entries.insert(entry);
    }
    // A run that was itself a replay measured nothing.
    for (const PlanEntry& entry : run.plan.entries) {
      const bool is_measured = entry.kind == EntryKind::computation || entry.kind == EntryKind::job_time;
      if (is_replay && is_measured && scopes.contains(entry.scope)) plan.entries.insert(entry);
    }
    for (const PlanEntry& entry : original_->plan.entries) {
      if (entry.kind == EntryKind::patient) plan.entries.insert(entry);
    }
    return plan;
  }

  /// Shares a run if the test's own scopes are all that matter, unless that run ends before the test.
  SharedRuns::Result run(const RunRequest& request) {
    const bool can_share = test_.title && scopes_with(request.plan.delays()) == own_scopes_;
    SharedRuns::Result result = context_.runs.run(request, can_share ? own_scopes_ : std::set<ScopeId>{});
    const bool was_cut_short = result->plan != request.plan && !fails_in(*result) && !passes_in(*result, test_);
    return was_cut_short ? context_.runs.run(request) : result;
  }

  /// Makes the delays the best so far, if the test fails under them.
  Trial attempt(std::set<PlanEntry> delays) {
    is_cut_short_ |= !context_.has_time();
    if (is_cut_short_) return Trial::give_up;
    const SharedRuns::Result result = run({plan_for({is_pinned_ ? best_.run : original_, delays}, is_pinned_)});
    const bool is_met = goal_ == Goal::failure ? fails_in(*result)
                        : goal_ == Goal::pass  ? passes_in(*result, test_)
                                               : hangs(*result);
    if (!is_met) return Trial::passes;
    best_ = {result, std::move(delays)};
    return Trial::fails;
  }

  Evidence shrink() {
    best_ = {original_, original_->plan.delays()};
    if (keep_own()) {
      std::set<PlanEntry> few = best_.delays;
      if (std::erase_if(few, Targets::is_jitter) != 0 && !few.empty()) attempt(few);
      shrink_best(1ms);
      if (merge_best()) shrink_best(1ms);
    }
    if (best_.delays.size() < 2) return best_;

    // Computation differs from run to run, so near the edge of a failure a needless delay can seem to be needed.
    is_pinned_ = true;
    const std::size_t count = best_.delays.size();
    if (!keep_own()) return {best_.run, own_of(best_.delays)};
    shrink_best(no_shortening);
    if (merge_best() || best_.delays.size() < count) shrink_best(1ms);
    return best_;
  }

  [[nodiscard]] std::set<PlanEntry> own_of(std::set<PlanEntry> delays) const {
    std::erase_if(delays, [&](const PlanEntry& delay) { return !own_scopes_.contains(delay.scope); });
    return delays;
  }

  /// Drops all delays if it can, or else those of other tests. False if there is then nothing to shrink.
  bool keep_own() {
    if (attempt({}) == Trial::fails) return false;
    const std::set<PlanEntry> own = own_of(best_.delays);
    return own == best_.delays || (!own.empty() && attempt(own) == Trial::fails) ||
           attempt(best_.delays) == Trial::fails;
  }

  /// Several short delays often only add up to what one longer one would do. Their bare sum may just fall short.
  bool merge_best() {
    const std::set<PlanEntry> delays = best_.delays;
    if (delays.size() < 2 || delays.size() > most_delays_to_merge) return false;
    Duration sum{};
    for (const PlanEntry& delay : delays) sum += Duration{delay.microseconds};
    const Duration length =
        std::min<Duration>(std::chrono::ceil<std::chrono::milliseconds>(2 * sum), context_.targets.slack());
    return std::ranges::any_of(delays, [&](PlanEntry delay) {
      delay.microseconds = static_cast<std::uint64_t>(length.count());
      return attempt({delay}) == Trial::fails;
    });
  }

  void shrink_best(Duration step) {
    // Next to something that takes real time, the shortest delay would fail only now and then.
    if (!outside_of(*original_).empty()) step = no_shortening;
    const Targets& targets = context_.targets;
    const Delays failing = targets.delays_of(best_.delays);
    const std::vector<DelayCandidate> hints = targets.hints_for(failing);
    std::ignore = shrink_delays(failing, [&](const Delays& delays) { return attempt(targets.entries_of(delays)); },
                                {.step = static_cast<std::uint64_t>(step / Targets::tick), .hints = hints});
  }

  Replay replay(const Plan& plan) {
    const auto began = std::chrono::steady_clock::now();
    // The plan must fail without the delays of other inquiries. Those into a run with no delay have none.
    if (!fails_in(original_->plan.delays().empty() ? *run({plan}) : *context_.runs.run({plan})))
      return Replay::does_not_fail;
    const auto took = std::chrono::steady_clock::now() - began;
    const auto replays = std::clamp<std::int64_t>(time_for_replays / took, 2, most_replays);
    for (int count = 1; count < replays; ++count) {
      if (!fails_in(*run({plan}))) return Replay::does_not_fail;
    }
    Plan patient = plan;
    for (const ScopeId scope : own_scopes_) patient.entries.insert(patience_for(scope));
    if (patient == plan || fails_in(*run({patient}))) return Replay::fails;
    return fails_in(*run({plan})) && !fails_in(*run({patient})) ? Replay::needs_real_waits : Replay::does_not_fail;
  }

  InquiryResult confirm(const Evidence& evidence) {
    const Plan plan = plan_for(evidence, true);
    const CommandRun& failed = *evidence.run;
    InquiryResult result{replay(plan),
                         {test_, failures_in(failed, context_.undelayed).at(test_), plan, {}, {}, outside_of(failed)}};
    result.finding.is_partly_shrunk = is_cut_short_;
    const bool is_named = result.replay == Replay::fails && !evidence.delays.empty();
    result.finding.delays =
        named_delays(plan, is_named ? run({.plan = plan, .names_delays = true})->journal : Journal{});
    return result;
  }

  const InquiryContext& context_;
  const TestName& test_;
  SharedRuns::Result original_;
  std::set<ScopeId> own_scopes_;
  Evidence best_;
  bool is_pinned_ = false;  ///< Attempts take their computation from the best run, and do not measure it.
  bool is_cut_short_ = false;
  Goal goal_ = Goal::failure;
};

}  // namespace

InquiryResult inquire(const InquiryContext& context, const TestName& test, const SharedRuns::Result& run) {
  return Inquiry{context, test, run}.conduct();
}

std::vector<NamedDelay> find_cure(const InquiryContext& context, const TestName& test, const SharedRuns::Result& run) {
  return Inquiry{context, test, run}.find_cure();
}

void explain_hang(const InquiryContext& context, const SharedRuns::Result& run, HuntFinding& finding) {
  Inquiry{context, finding.test, run}.explain_hang(finding);
}

PlanEntry patience_for(ScopeId scope) { return {scope, EntryKind::patient, 0, Duration{3s}.count()}; }

std::vector<NamedDelay> named_delays(const Plan& plan, const Journal& journal) {
  constexpr std::array plain_names{"timer",    "timer",        "setImmediate",        "clock read", "pool job",
                                   "pool job", "socket event", "synchronous fs call", "timer"};
  std::vector<NamedDelay> delays;
  for (const PlanEntry& delay : plan.delays()) {
    const auto name = journal.names.find(delay.place());
    delays.push_back(
        {delay.kind, Duration{delay.microseconds},
         name != journal.names.end() ? name->second : PointName{plain_names.at(static_cast<std::size_t>(delay.kind))}});
  }
  return delays;
}

}  // namespace tickwise
