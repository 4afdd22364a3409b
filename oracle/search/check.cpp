#include "oracle/search/check.hpp"

#include <algorithm>
#include <utility>

#include "oracle/search/order_index.hpp"
#include "oracle/search/races.hpp"
#include "oracle/search/replay.hpp"
#include "oracle/search/sampling.hpp"
#include "oracle/search/seek.hpp"
#include "oracle/search/stalls.hpp"
#include "oracle/search/witness.hpp"

namespace tickwise {
namespace {

/// Seeds tried before a search, and those tried after one that did not finish.
constexpr Seed opening_seeds = 8;
constexpr Seed closing_seeds = 20'000;
constexpr std::size_t most_events_compared = 100'000;

/// Looks for a run that meets a claim, and for one that breaks it.
class Judge {
 public:
  Judge(Simulation& simulation, const Claim& claim, const SearchOptions& options)
      : simulation_(simulation),
        claim_(claim),
        options_(options),
        pause_(std::exchange(options_.bounds.pause, {})),
        proven_bounds_(options_.bounds),
        budget_(options),
        meeting_(Goal::meeting(claim)),
        breaking_(Goal::breaking(claim)) {}

  Judgement judge(Burden burden) {
    sample(0, opening_seeds);
    if (judgement_.tests.empty()) {
      decide(burden, budget_);
    } else {
      decide_with_tests(burden);
    }
    if (left_open_) judgement_.coverage.stop_at(std::string{*left_open_});
    if (sampled_limit_ && judgement_.coverage.gap == Coverage::Gap::time_limit) {
      judgement_.coverage.stop_at(*sampled_limit_);  // More time would not help.
    }
    judgement_.verdict = verdict();
    judgement_.coverage.omissions = omissions_;
    if (!judgement_.for_claim && !judgement_.against_claim && !budget_.repeats().empty())
      judgement_.coverage.repeats = budget_.repeats();
    if (options_.details) add_details();
    return std::move(judgement_);
  }

 private:
  void decide(Burden burden, Budget& budget) {
    if (!judgement_.for_claim && !left_open_) seek_side(meeting_, judgement_.for_claim, budget, true);
    if (!judgement_.for_claim || judgement_.against_claim || left_open_) return;
    const bool brief = burden == Burden::one_witness;
    Budget brief_budget = budget.for_details();
    seek_side(breaking_, judgement_.against_claim, brief ? brief_budget : budget, !brief);
    if (brief && judgement_.coverage.gap == Coverage::Gap::time_limit)
      judgement_.coverage.gap = Coverage::Gap::witnessed;
  }

  // If the usual run passes, one search can prove the file and each test: no run exits with 0 unless they all pass.
  void decide_with_tests(Burden burden) {
    TestWatch& watch = *options_.tests;
    std::vector<TestVerdict>& tests = judgement_.tests;
    if (!judgement_.against_claim && std::ranges::count(tests, TestOutcome::Status::failed, status_of) == 0) {
      for (const TestVerdict& test : tests) {
        if (test.verdict == Verdict::possible) watch.ids.insert(test.usual.id);
      }
    }
    Budget budget = budget_.for_part(judgement_.for_claim ? 2 : 1, 3);
    decide(burden, budget);
    const std::optional<Witness> failure = judgement_.against_claim;
    const bool is_proved =
        !std::exchange(watch, {}).ids.empty() && !failure && !left_open_ && judgement_.coverage.complete();
    if (failure && failure->outcome.exit_code == TestWatch::unpassed) {
      judgement_.against_claim.reset();
      decide(burden, budget = budget_.for_part(1, 2));
    }
    budget_.spend(budget.spent());
    if (is_proved) {
      for (TestVerdict& test : tests) test.verdict = Verdict::always;
    } else {
      judge_tests(simulation_, tests, judgement_.coverage, failure, options_for(breaking_), budget_.for_part(9, 10));
      watch = {};
    }
  }

  static TestOutcome::Status status_of(const TestVerdict& test) { return test.usual.status; }

  void sample(Seed first, Seed end) {
    Budget budget = budget_.for_sampling(judgement_.coverage.gap);
    std::optional<Witness> met;
    std::optional<Witness> broken;
    const auto visit = [&](Seed seed, const Outcome& outcome) {
      const bool meets = meeting_.wants_whole(outcome);
      omissions_.include(outcome.omissions);
      if (seed == 0 && options_.tests != nullptr) judgement_.tests = open_verdicts(outcome.tests);
      left_open_ = meeting_.is_left_open_by(outcome);
      // A run that starves is worth showing, but would make a verdict together with one from the other side.
      const bool has_other = meets ? broken || judgement_.against_claim : met || judgement_.for_claim;
      if (left_open_ && (outcome.end == End::until || has_other)) return false;
      std::optional<Witness>& side = meets ? met : broken;
      if (!side) side = Witness{.outcome = outcome, .seed = seed};
      return !left_open_ && (!(met || judgement_.for_claim) || !(broken || judgement_.against_claim));
    };
    Goal* wanted = judgement_.for_claim ? nullptr : &meeting_;
    if (auto limit = sample_seeds(simulation_, options_.bounds, first, end, budget, visit, wanted)) {
      sampled_limit_ = std::move(limit);
    }
    if (!judgement_.for_claim) judgement_.for_claim = std::move(met);
    if (!judgement_.against_claim) judgement_.against_claim = std::move(broken);
  }

  Witness with_schedule(const Witness& sampled) {
    // Solving a path takes three more runs, and a starved one is long.
    if (sampled.outcome.end == End::starved) {
      std::optional<Witness> earliest = earliest_witness(simulation_, budget_.for_witnesses());
      if (earliest && same_order(earliest->outcome, sampled.outcome)) {
        earliest->seed = sampled.seed;
        return *earliest;
      }
    }
    return make_witness(simulation_, sampled.seed.value_or(0), options_.bounds, budget_.for_witnesses())
        .value_or(sampled);
  }

  [[nodiscard]] SearchOptions options_for(const Goal& goal) const {
    SearchOptions options = options_;
    if (&goal == &breaking_) options.bounds.pause = pause_;
    return options;
  }

  void seek_side(const Goal& goal, std::optional<Witness>& side, Budget& budget, bool persists) {
    Sought sought = seek(simulation_, goal, options_for(goal), budget, persists);
    const bool tries_seeds = persists && !sought.witness && !sought.coverage.complete() && !sought.only_pause_left &&
                             sought.coverage.runs > 1;
    sought.coverage.runs += judgement_.coverage.runs;
    omissions_.include(sought.coverage.omissions);
    judgement_.coverage = std::move(sought.coverage);
    judgement_.only_pause_left = sought.only_pause_left;
    proven_bounds_ = sought.ruled_out_within.value_or(proven_bounds_);
    side = std::move(sought.witness);
    if (&goal == &meeting_ && !side) miss_ = std::move(sought.miss);
    if (tries_seeds) sample(opening_seeds, closing_seeds);
  }

  Verdict verdict() {
    if (!judgement_.for_claim) return judgement_.coverage.complete() ? Verdict::never : Verdict::unknown;
    if (!judgement_.against_claim) return judgement_.coverage.complete() ? Verdict::always : Verdict::possible;
    judgement_.coverage = {.runs = judgement_.coverage.runs};  // Two witnesses leave nothing to search for.
    return Verdict::sometimes;
  }

  /// Puts a run with as few departures as can be found in the place of a witness.
  std::optional<SmallWitness> shrink(const Goal& goal, Witness& witness) {
    std::optional<SmallWitness> small =
        shrink_witness(simulation_, goal, witness, options_for(goal).bounds, budget_.for_shrinking());
    if (!small) {
      if (witness.seed) witness = with_schedule(witness);
      return small;
    }
    Witness& shrunk = small->run.witness;
    if (same_order(shrunk.outcome, witness.outcome)) shrunk.seed = witness.seed;
    if (small->run.departures.empty()) shrunk.seed = 0;
    witness = shrunk;
    return small;
  }

  void explain(const Goal& goal, Witness& witness) {
    std::optional<SmallWitness> small = shrink(goal, witness);
    if (witness.pause && judgement_.only_pause_left) {
      Witness least = witness;
      shorten_pause(simulation_, goal, least, options_for(goal), budget_.for_margin());
      const std::optional<Pause> pause = least.pause;
      if (least.schedule != witness.schedule) small = shrink(goal, witness = std::move(least));
      witness.pause = pause;
    }
    if (small && !small->run.departures.empty() && judgement_.verdict == Verdict::sometimes) {
      judgement_.cause = find_cause(simulation_, goal, *small, options_for(goal).bounds, budget_.for_shrinking());
      judgement_.usually_holds = &goal == &breaking_;
    }
    if (witness.pause) return;
    Witness least = witness;
    lower_lags(simulation_, Goal::same_order_as(witness.outcome), {&least, 1}, options_, budget_.for_details());
    if (!small) witness = least;
    witness.lag = least.lag;
  }

  /// Two callbacks whose lines change places say it best. Where none do, the runs may part long after the race.
  void name_race() {
    const Trace meets = trace_of(*judgement_.for_claim);
    const Trace breaks = trace_of(*judgement_.against_claim);
    std::optional<Race>& race = judgement_.race;
    if (!meets.empty() && !breaks.empty()) race = first_race(meets, breaks);
    if (!judgement_.cause || !judgement_.cause->overtaking) return;
    const auto prints = [](const std::optional<JobNote>& note) { return note && !note->first_line.empty(); };
    if (race && race->rule != nullptr && race->left != race->right && prints(race->left) && prints(race->right) &&
        (race->within_callback || race->left->site != race->right->site || race->left->code != race->right->code)) {
      return;
    }
    const Overtaking& pair = *judgement_.cause->overtaking;
    race = {pair.behind, pair.ahead, judgement_.cause->rule, race ? race->after_lines : 0};
    if (!judgement_.usually_holds) std::swap(race->left, race->right);
  }

  void add_details() {
    if (judgement_.against_claim) explain(breaking_, *judgement_.against_claim);
    if (judgement_.for_claim) explain(meeting_, *judgement_.for_claim);
    if (judgement_.for_claim && judgement_.against_claim) name_race();
    std::vector<Witness*> witnesses;
    for (std::optional<Witness>* side : {&judgement_.for_claim, &judgement_.against_claim}) {
      if (*side) witnesses.push_back(&**side);
    }
    find_seeds(simulation_, options_.bounds, witnesses, budget_.for_details());
    if (judgement_.verdict == Verdict::always || judgement_.verdict == Verdict::never) {
      const Goal& impossible = judgement_.verdict == Verdict::always ? breaking_ : meeting_;
      SearchOptions proven = options_;
      proven.bounds = proven_bounds_;
      judgement_.margin = find_margin(simulation_, impossible, proven, budget_.for_margin());
    }
    const auto* exactly = std::get_if<PrintsExactly>(&claim_);
    if (!judgement_.for_claim && !left_open_ && exactly != nullptr && miss_.is_known)
      judgement_.mismatch = explain_miss(*exactly);
  }

  Trace trace_of(const Witness& witness) {
    return trace_witness(simulation_, witness, options_.bounds, most_events_compared, budget_.for_details());
  }

  Mismatch explain_miss(const PrintsExactly& claim) {
    Mismatch mismatch{.line = miss_.lines + 1,
                      .possible_here = {miss_.wrong_lines.begin(), miss_.wrong_lines.end()},
                      .exit_codes_here = {miss_.exit_codes.begin(), miss_.exit_codes.end()},
                      .stays_alive_here = miss_.stays_alive};
    if (!miss_.trail) return mismatch;
    const Trace trace =
        trace_path(simulation_, *miss_.trail, options_.bounds, most_events_compared, budget_.for_details());
    const JobId instead = job_printing(trace, miss_.lines);
    if (instead == 0) return mismatch;
    mismatch.instead = note_job(trace, instead);
    mismatch.rule = rule_starting(trace, instead);
    if (miss_.lines == claim.lines.size()) return mismatch;

    const SharedText output = output_of(trace);
    const std::string_view wanted = claim.lines.line_at(miss_.lines);
    std::size_t later = miss_.lines + 1;
    for (const std::string_view line : LinesOf{output.view().substr(leading_lines(output, later).size())}) {
      if (line_matches(wanted, line)) {
        const JobId claimed = job_printing(trace, later);
        if (claimed != 0) mismatch.claimed = note_job(trace, claimed);
        if (claimed == instead) mismatch.rule = nullptr;
        break;
      }
      ++later;
    }
    return mismatch;
  }

  Simulation& simulation_;
  const Claim& claim_;
  SearchOptions options_;  ///< Without the pause.
  Duration pause_;
  Bounds proven_bounds_;  ///< The widest that the verdict is known to hold under.
  Budget budget_;
  Goal meeting_;
  Goal breaking_;
  NearestMiss miss_;
  Judgement judgement_;
  Omissions omissions_;
  std::optional<std::string_view> left_open_;  ///< The limit at which a sampled run left the claim open.
  std::optional<std::string> sampled_limit_;   ///< Any other that one met.
};

}  // namespace

std::string_view to_string(Verdict verdict) {
  switch (verdict) {
    case Verdict::always: return "always";
    case Verdict::sometimes: return "sometimes";
    case Verdict::never: return "never";
    case Verdict::possible: return "possible";
    case Verdict::unknown: return "unknown";
  }
  return {};
}

Judgement check(Simulation& simulation, const Claim& claim, const SearchOptions& options, Burden burden) {
  return Judge(simulation, claim, options).judge(burden);
}

}  // namespace tickwise
