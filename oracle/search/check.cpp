#include "oracle/search/check.hpp"

#include <algorithm>
#include <utility>

#include "oracle/search/order_index.hpp"
#include "oracle/search/pause.hpp"
#include "oracle/search/races.hpp"
#include "oracle/search/replay.hpp"
#include "oracle/search/sampling.hpp"
#include "oracle/search/search.hpp"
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
    if (!judgement_.for_claim && !left_open_) seek(meeting_, judgement_.for_claim, budget_, true);
    if (judgement_.for_claim && !judgement_.against_claim && !left_open_) {
      const bool brief = burden == Burden::one_witness;
      Budget brief_budget = budget_.for_details();
      seek(breaking_, judgement_.against_claim, brief ? brief_budget : budget_, !brief);
      if (!judgement_.against_claim && !left_open_) seek_with_pause(brief ? brief_budget : budget_);
      if (brief && judgement_.coverage.gap == Coverage::Gap::time_limit)
        judgement_.coverage.gap = Coverage::Gap::witnessed;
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
  void sample(Seed first, Seed end) {
    Budget budget = budget_.for_details();
    std::optional<Witness> met;
    std::optional<Witness> broken;
    const auto visit = [&](Seed seed, const Outcome& outcome) {
      const bool meets = meeting_.wants_whole(outcome);
      omissions_.include(outcome.omissions);
      left_open_ = meeting_.is_left_open_by(outcome);
      if (left_open_ && outcome.end == End::until) return false;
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

  void seek(const Goal& goal, std::optional<Witness>& side, Budget& budget, bool sample_after) {
    SearchResult result = search_paths(simulation_, goal, options_, budget);
    result.coverage.runs += judgement_.coverage.runs;
    judgement_.coverage = result.coverage;
    omissions_.include(result.coverage.omissions);
    if (!result.found.empty()) {
      FoundRun& run = result.found.front();
      if (options_.details) side = make_witness(simulation_, run.trail, options_.bounds, budget_.for_witnesses());
      if (!side) side = Witness{std::move(run.outcome)};
      return;
    }
    if (&goal == &meeting_) miss_ = std::move(result.miss);
    if (sample_after && !result.coverage.complete() && result.coverage.runs > 1) sample(opening_seeds, closing_seeds);
  }

  void seek_with_pause(Budget& budget) {
    if (pause_ == Duration::zero() || !options_.bounds.slack) return;
    SearchOptions options = options_;
    options.bounds.pause = pause_;
    PausedRuns runs = search_with_pause(simulation_, breaking_, options, judgement_.coverage, budget);
    omissions_.include(runs.coverage.omissions);
    judgement_.only_pause_left = judgement_.coverage.complete();
    judgement_.coverage = std::move(runs.coverage);
    judgement_.against_claim = std::move(runs.witness);
    proven_bounds_ = runs.ruled_out_within.value_or(proven_bounds_);
  }

  Verdict verdict() {
    if (!judgement_.for_claim) return judgement_.coverage.complete() ? Verdict::never : Verdict::unknown;
    if (!judgement_.against_claim) return judgement_.coverage.complete() ? Verdict::always : Verdict::possible;
    judgement_.coverage = {.runs = judgement_.coverage.runs};  // Two witnesses leave nothing to search for.
    return Verdict::sometimes;
  }

  void add_details() {
    for (std::optional<Witness>* side : {&judgement_.against_claim, &judgement_.for_claim}) {
      if (*side && (*side)->seed) *side = with_schedule(**side);
    }
    std::vector<Witness*> witnesses;
    for (std::optional<Witness>* side : {&judgement_.for_claim, &judgement_.against_claim}) {
      if (!*side || (*side)->pause) continue;
      Witness& witness = **side;
      lower_lags(simulation_, Goal::same_order_as(witness.outcome), {&witness, 1}, options_, budget_.for_details());
      witnesses.push_back(&witness);
    }
    find_seeds(simulation_, options_.bounds, witnesses, budget_.for_details());
    if (judgement_.verdict == Verdict::always || judgement_.verdict == Verdict::never) {
      const Goal& impossible = judgement_.verdict == Verdict::always ? breaking_ : meeting_;
      SearchOptions proven = options_;
      proven.bounds = proven_bounds_;
      judgement_.margin = find_margin(simulation_, impossible, proven, budget_.for_margin());
    }
    if (judgement_.for_claim && judgement_.against_claim) {
      const Trace meets = trace_of(*judgement_.for_claim);
      const Trace breaks = trace_of(*judgement_.against_claim);
      if (!meets.empty() && !breaks.empty()) judgement_.race = first_race(meets, breaks);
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
