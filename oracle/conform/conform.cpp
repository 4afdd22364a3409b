#include "oracle/conform/conform.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "oracle/search/explore.hpp"
#include "oracle/search/order_index.hpp"
#include "oracle/system/deadline.hpp"
#include "oracle/text/words.hpp"

namespace tickwise {
namespace {

/// How long a real run must go on before it counts as one that the model says never ends.
constexpr std::chrono::seconds endless_after{1};

bool starves(const Conformance::Order& order) { return order.outcome.end == End::starved; }

/// A run that prints without end is cut short in the model and in real life, each at another place.
bool goes_on_alike(std::string_view modelled, std::string_view real) {
  constexpr std::size_t telling = 256;
  return modelled == real || (real.size() >= telling && modelled.starts_with(real));
}

bool prints(const Outcome& outcome, const RealOrder& order, Host host) {
  if (order.endless || outcome.end == End::starved) {
    return order.endless && outcome.end == End::starved && goes_on_alike(outcome.output, order.output);
  }
  if (host.family == Family::node) return outcome.output == order.output && outcome.exit_code == order.exit_code;
  return std::ranges::equal(LinesOf{order.output}, LinesOf{outcome.output}, line_matches);
}

/// Whether a page has by then printed something that the model may spread over more lines than one.
bool is_vague_by(const RealOrder& order, std::size_t line) {
  return has_part(leading_lines(order.output, line - 1), "[..]");
}

/// Why an order with no witness may be legal all the same, or nothing if it is not.
std::string_view doubt_about(const RealOrder& order, const Judgement& judgement, Host host,
                             const RealProgram& program) {
  if (judgement.coverage.observation) return "the program sees the clock or random numbers, which differ in real life";
  if (judgement.verdict != Verdict::never) return "the search for it did not finish; raise --max-search-time";
  if (!judgement.mismatch) return {};
  if (host.family == Family::browser && is_vague_by(order, judgement.mismatch->line)) {
    return "the page printed objects, which cannot be compared; print text";
  }
  const bool overran = program.until && judgement.mismatch->possible_here.empty() &&
                       judgement.mismatch->line <= count_lines(order.output);
  return overran ? "the real run may have been stopped later than --until" : "";
}

/// An order that the search within the bounds did not list.
Conformance::Order unlisted_order(Simulation& simulation, const RealOrder& order, const RealProgram& program,
                                  const SearchOptions& search) {
  Judgement judgement = judge_real_order(simulation, order, search);
  if (judgement.for_claim) {
    return {.outcome = judgement.for_claim->outcome,
            .standing = Standing::stalled,
            .witness = std::move(judgement.for_claim)};
  }
  const std::string_view doubt = doubt_about(order, judgement, simulation.host(), program);
  return {.outcome = {.output = order.output, .exit_code = order.exit_code},
          .standing = doubt.empty() ? Standing::outside : Standing::undecided,
          .mismatch = doubt.empty() ? std::move(judgement.mismatch) : std::nullopt,
          .doubt = doubt};
}

}  // namespace

std::string_view to_string(Standing standing) {
  constexpr std::array<std::string_view, 4> names{"predicted", "stalled", "outside", "undecided"};
  return names.at(static_cast<std::size_t>(standing));
}

std::size_t Conformance::count(Standing standing) const {
  return static_cast<std::size_t>(std::ranges::count(orders, standing, &Order::standing));
}

Judgement judge_real_order(Simulation& simulation, const RealOrder& order, SearchOptions search) {
  PrintsExactly claim{LineList::of(order.output), order.exit_code};
  if (simulation.host().family == Family::browser) claim.exit_code.reset();
  search.bounds = Bounds::any();
  return check(simulation, claim, search, Burden::one_witness);
}

Conformance conform(Simulation& simulation, Runtime& runtime, const RealProgram& program,
                    const ConformOptions& options) {
  // The model goes first, so that a program which it refuses is never run.
  const Exploration predicted = explore(simulation, options.search);
  Conformance result{.coverage = predicted.coverage};
  OrderIndex listed_orders;
  for (const Witness& witness : predicted.orders) {
    Outcome shown = witness.outcome;
    shown.errors.clear();  // A real run does not report them.
    if (listed_orders.add(shown).second) result.orders.push_back({.outcome = witness.outcome, .witness = witness});
  }

  const auto find_listed = [&](const RealOrder& order) {
    return std::ranges::find_if(result.orders, [&](const Conformance::Order& candidate) {
      return prints(candidate.outcome, order, simulation.host());
    });
  };
  RealRunOptions real = options.real;
  real.expects = [&](const RealOrder& order) { return find_listed(order) != result.orders.end(); };
  if (std::ranges::any_of(result.orders, starves)) real.endless_after = endless_after;
  // Such runs are slow, and a program that has only one order has no more to show.
  const bool once = result.orders.size() == 1 && real.endless_after;

  RealProgram alike = program;
  const std::set<std::string>& unset = predicted.coverage.omissions.unset_variables;
  alike.unset_variables.insert(unset.begin(), unset.end());

  std::map<RealOrder, std::uint64_t> seen;
  try {
    for (; result.runs < (once ? 1 : options.runs); ++result.runs) {
      if (options.on_run) options.on_run(result.runs);
      ++seen[runtime.run(alike, real)];
    }
  } catch (const OutOfTime&) {
    result.out_of_time = true;
  }

  for (const auto& [order, count] : seen) {
    auto listed = find_listed(order);
    if (listed == result.orders.end())
      listed = result.orders.insert(listed, unlisted_order(simulation, order, program, options.search));
    // A search that stopped early may have missed an order that needs no more lag than it allowed.
    const std::optional<Duration>& slack = options.search.bounds.slack;
    if (!result.coverage.complete() && listed->witness && (!slack || listed->witness->lag <= *slack)) {
      listed->standing = Standing::predicted;
    }
    listed->count += count;
  }
  std::ranges::stable_sort(result.orders, std::greater{}, &Conformance::Order::count);
  return result;
}

}  // namespace tickwise
