#include "oracle/search/check.hpp"

#include <algorithm>

#include "oracle/search/order_index.hpp"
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
        budget_(options),
        meeting_(Goal::meeting(claim)),
        breaking_(Goal::breaking(claim)) {}

  Judgement judge(Burden burden) {
    sample(0, opening_seeds);
    if (!judgement_.for_claim && !starved_) seek(meeting_, judgement_.for_claim, budget_, true);
    if (judgement_.for_claim && !judgement_.against_claim && !starved_) {
      const bool brief = burden == Burden::one_witness;
      Budget brief_budget = budget_.for_details();
      seek(breaking_, judgement_.against_claim, brief ? brief_budget : budget_, !brief);
      if (brief && judgement_.coverage.gap == Coverage::Gap::time_limit)
        judgement_.coverage.gap = Coverage::Gap::witnessed;
    }
    if (starved_) judgement_.coverage.stop_at(std::string{starved_limit});
    judgement_.verdict = verdict();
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
      starved_ = meeting_.is_left_open_by(outcome);
      std::optional<Witness>& side = meets ? met : broken;
      if (!side) side = Witness{.outcome = outcome, .seed = seed};
      return !starved_ && (!(met || judgement_.for_claim) || !(broken || judgement_.against_claim));
    };
    sample_seeds(simulation_, options_.bounds, first, end, budget, visit, judgement_.for_claim ? nullptr : &meeting_);
    const auto adopt = [this](std::optional<Witness>& side, std::optional<Witness>& sampled) {
      if (side || !sampled) return;
      side = options_.details ? with_schedule(*sampled) : *sampled;
    };
    adopt(judgement_.for_claim, met);
    adopt(judgement_.against_claim, broken);
  }

  Witness with_schedule(const Witness& sampled) {
    // Solving a path takes three more runs, and a starved one is long.
    if (sampled.outcome.end == End::starved) {
      Witness earliest = earliest_witness(simulation_);
      earliest.seed = sampled.seed;
      if (same_order(earliest.outcome, sampled.outcome)) return earliest;
    }
    return make_witness(simulation_, sampled.seed.value_or(0), options_.bounds);
  }

  void seek(const Goal& goal, std::optional<Witness>& side, Budget& budget, bool sample_after) {
    SearchResult result = search_paths(simulation_, goal, options_, budget);
    result.coverage.runs += judgement_.coverage.runs;
    judgement_.coverage = result.coverage;
    if (!result.found.empty()) {
      FoundRun& run = result.found.front();
      side = options_.details ? make_witness(simulation_, run.trail, options_.bounds) : Witness{std::move(run.outcome)};
      return;
    }
    if (&goal == &meeting_) miss_ = std::move(result.miss);
    if (sample_after && !result.coverage.complete() && result.coverage.runs > 1) sample(opening_seeds, closing_seeds);
  }

  Verdict verdict() {
    if (!judgement_.for_claim) return judgement_.coverage.complete() ? Verdict::never : Verdict::unknown;
    if (!judgement_.against_claim) return judgement_.coverage.complete() ? Verdict::always : Verdict::possible;
    judgement_.coverage = {.runs = judgement_.coverage.runs};  // Two witnesses leave nothing to search for.
    return Verdict::sometimes;
  }

  void add_details() {
    std::vector<Witness*> witnesses;
    for (std::optional<Witness>* side : {&judgement_.for_claim, &judgement_.against_claim}) {
      if (!*side) continue;
      Witness& witness = **side;
      lower_lags(simulation_, Goal::same_order_as(witness.outcome), {&witness, 1}, options_, budget_.for_details());
      witnesses.push_back(&witness);
    }
    find_seeds(simulation_, options_.bounds, witnesses, budget_.for_details());
    if (judgement_.verdict == Verdict::always || judgement_.verdict == Verdict::never) {
      const Goal& impossible = judgement_.verdict == Verdict::always ? breaking_ : meeting_;
      judgement_.margin = find_margin(simulation_, impossible, options_, budget_.for_margin());
    }
    if (judgement_.for_claim && judgement_.against_claim) {
      judgement_.race = first_race(trace_of(*judgement_.for_claim).trace, trace_of(*judgement_.against_claim).trace);
    }
    const auto* exactly = std::get_if<PrintsExactly>(&claim_);
    if (!judgement_.for_claim && !starved_ && exactly != nullptr) judgement_.mismatch = explain_miss(*exactly);
  }

  TracedRun trace_of(const Witness& witness) {
    return trace_run(simulation_, witness.schedule, options_.bounds, most_events_compared);
  }

  Mismatch explain_miss(const PrintsExactly& claim) {
    Mismatch mismatch{.line = miss_.lines + 1,
                      .possible_here = {miss_.wrong_lines.begin(), miss_.wrong_lines.end()},
                      .exit_codes_here = {miss_.exit_codes.begin(), miss_.exit_codes.end()}};
    if (!miss_.trail) return mismatch;
    const Trace trace = trace_path(simulation_, *miss_.trail, options_.bounds, most_events_compared);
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
  const SearchOptions& options_;
  Budget budget_;
  Goal meeting_;
  Goal breaking_;
  NearestMiss miss_;
  Judgement judgement_;
  bool starved_ = false;  ///< A sampled run left the claim open.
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
