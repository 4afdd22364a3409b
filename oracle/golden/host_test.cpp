#include "oracle/golden/host_test.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

namespace tickwise {
namespace {

bool sets_own_bounds(const Settings& settings) {
  return settings.slack_given || settings.until || settings.bounds != Bounds{};
}

Setup setup_for_test(const Source& source, Host host, const HostRecord* recorded, Overrides overrides) {
  overrides.host = host;
  const Settings& settings = source.settings();
  if (recorded != nullptr && !recorded->bounds_from_program) {
    if (!overrides.slack && !settings.slack_given) {
      overrides.slack.emplace(recorded->bounds.slack);
      if (!overrides.latency && settings.bounds == Bounds{}) overrides.latency.emplace(recorded->bounds.latency);
    }
    if (!overrides.limits.until && !settings.until) overrides.limits.until = recorded->until;
  }
  return choose_setup(source, overrides);
}

std::vector<RecordedOrder> orders_not_in(const RecordedOrders& others, const RecordedOrders& orders) {
  std::vector<RecordedOrder> rest;
  std::ranges::set_difference(orders, others, std::back_inserter(rest));
  return rest;
}

std::string change_message(std::size_t gained, std::size_t lost, Host host) {
  const auto orders = [](std::size_t count) { return count == 1 ? "order" : "orders"; };
  if (lost == 0) return fmt::format("{} new {} on {}", gained, orders(gained), host.name);
  if (gained == 0) return fmt::format("{} expected {} can no longer happen on {}", lost, orders(lost), host.name);
  return fmt::format("{} new {} on {}, in place of {}", gained, orders(gained), host.name, lost);
}

}  // namespace

HostTest::HostTest(const Source& source, Host host, const HostRecord* recorded, const TestOptions& options,
                   std::vector<Finding>& findings)
    : source_(source),
      options_(options),
      findings_(findings),
      recorded_(recorded),
      setup_(setup_for_test(source, host, recorded, options.overrides)),
      simulation_(source.simulate(host, setup_.limits)) {}

bool HostTest::deny_races() {
  Overrides overrides = options_.overrides;
  overrides.any_slack_by_default = true;
  const Bounds bounds = choose_setup(source_, overrides).bounds;
  const Exploration found = search(bounds, 2, false);
  if (found.orders.size() < 2 && found.coverage.complete()) return true;

  if (found.orders.size() < 2) {
    add_unfinished(found.coverage);
  } else {
    const Exploration detailed = search(bounds, 2, true);
    Finding& finding = add_finding(TestStatus::failed, Site{source_.name()},
                                   fmt::format("a race on {}: more than one order is legal", setup_.host.name));
    const std::vector<Witness>& orders = detailed.orders.size() > 1 ? detailed.orders : found.orders;
    finding.lost = {record_order(orders[0].outcome)};
    finding.gained = {record_order(orders[1].outcome)};
    finding.races = detailed.races;
    finding.run = key_of(orders[1]);
    if (!detailed.races.empty() && detailed.races.front().left && detailed.races.front().left->site.known()) {
      finding.site = detailed.races.front().left->site;
    }
  }
  findings_.back().setup->bounds = bounds;
  return false;
}

void HostTest::compare_with_expect(const Settings::Expectation& expectation) {
  RecordedOrders expected;
  for (const std::vector<std::string>& lines : expectation.orders) expected.insert({.lines = lines});
  if (compare_orders(expected, Compared::lines, expectation.site) == TestStatus::failed && options_.update) {
    findings_.back().message += "; --update never rewrites an inline expect";
  }
}

void HostTest::compare_with_golden(const HostRecord& recorded, const Site& golden) {
  const bool other_bounds = recorded.bounds != setup_.bounds || recorded.until != setup_.limits.until;
  if (recorded.orders &&
      compare_orders(*recorded.orders, Compared::lines_and_ending, Site{source_.name()}) == TestStatus::failed &&
      other_bounds) {
    findings_.back().message += "; the golden was made under other bounds";
  }

  const std::vector<Seed>& listed = source_.settings().seeds;
  const std::set<Seed> pinned{listed.begin(), listed.end()};
  if (!std::ranges::equal(pinned, recorded.seeds, {}, {}, [](const auto& entry) { return entry.first; })) {
    findings_.push_back(
        {TestStatus::failed, golden, "the program pins other seeds than its golden holds; run with --update"});
    return;
  }
  for (const auto& [seed, expected] : recorded.seeds) {
    const std::optional<RecordedOrder> order = order_of_seed(seed);
    if (order == expected) continue;
    if (!order) return;
    Finding& finding = add_finding(TestStatus::failed, Site{source_.name()},
                                   fmt::format("seed {} gives another order on {}", seed, setup_.host.name));
    finding.lost = {expected};
    finding.gained = {*order};
    finding.run = seed;
    return;
  }
}

std::optional<HostRecord> HostTest::record(bool with_orders) {
  // A program that pins seeds keeps them alone rather than more orders than anyone would review.
  constexpr std::uint64_t most_beside_seeds = 1000;
  const Settings& settings = source_.settings();
  HostRecord record{.bounds = setup_.bounds, .until = setup_.limits.until};
  record.bounds_from_program =
      sets_own_bounds(settings) && record.bounds == settings.bounds && record.until == settings.until;

  if (with_orders) {
    const std::uint64_t most = options_.search.max_orders;
    const Exploration found =
        search(setup_.bounds, settings.seeds.empty() ? most : std::min(most, most_beside_seeds), false);
    const Coverage::Gap gap = found.coverage.gap;
    const bool had_orders = recorded_ != nullptr && recorded_->orders;
    const bool too_many = gap == Coverage::Gap::order_limit || gap == Coverage::Gap::observation ||
                          (gap == Coverage::Gap::time_limit && !had_orders);
    if (found.coverage.complete()) {
      record.orders.emplace();
      for (const Witness& order : found.orders) record.orders->insert(record_order(order.outcome));
    } else if (settings.seeds.empty() || !too_many) {
      add_unfinished(found.coverage);
      findings_.back().message =
          too_many ? "nothing was recorded; pin seeds in the program to record those alone" : "nothing was recorded";
      return std::nullopt;
    }
  }
  for (const Seed seed : settings.seeds) {
    const std::optional<RecordedOrder> order = order_of_seed(seed);
    if (!order) return std::nullopt;
    record.seeds[seed] = *order;
  }
  return record;
}

Exploration HostTest::search(const Bounds& bounds, std::uint64_t max_orders, bool details) {
  SearchOptions search = options_.search;
  search.bounds = bounds;
  search.max_orders = max_orders;
  search.details = details;
  return explore(*simulation_, search);
}

TestStatus HostTest::compare_orders(const RecordedOrders& expected, Compared compared, const Site& site) {
  const auto recorded = [compared](const Witness& witness) {
    const RecordedOrder order = record_order(witness.outcome);
    return compared == Compared::lines ? RecordedOrder{.lines = order.lines} : order;
  };
  const std::uint64_t most = options_.search.max_orders;
  const Exploration found = search(setup_.bounds, most, false);
  RecordedOrders orders;
  for (const Witness& witness : found.orders) {
    if (witness.outcome.end != End::limit) orders.insert(recorded(witness));
  }
  std::vector<RecordedOrder> gained = orders_not_in(expected, orders);
  if (gained.empty() && !found.coverage.complete()) {
    add_unfinished(found.coverage);
    return TestStatus::unfinished;
  }
  std::vector<RecordedOrder> lost = orders_not_in(orders, found.coverage.complete() ? expected : RecordedOrders{});
  if (gained.empty() && lost.empty()) return TestStatus::passed;

  Finding& finding = add_finding(TestStatus::failed, site, change_message(gained.size(), lost.size(), setup_.host));
  const auto kept = std::ranges::find_if(expected, [&](const RecordedOrder& order) { return orders.contains(order); });
  if (kept != expected.end()) finding.kept = *kept;
  finding.coverage = found.coverage;
  finding.lost = std::move(lost);
  finding.gained = std::move(gained);
  if (finding.gained.empty() || !found.coverage.complete()) return TestStatus::failed;

  const Exploration detailed = search(setup_.bounds, most, true);
  const auto witness = std::ranges::find(detailed.orders, finding.gained.front(), recorded);
  if (witness != detailed.orders.end()) finding.run = key_of(*witness);
  if (finding.lost.empty()) finding.races = detailed.races;
  return TestStatus::failed;
}

std::optional<RecordedOrder> HostTest::order_of_seed(Seed seed) {
  const Outcome& outcome = replay(*simulation_, seed, setup_.bounds);
  if (outcome.end != End::limit) return record_order(outcome);
  add_finding(TestStatus::unfinished, Site{source_.name()}, outcome.limit).run = seed;
  return std::nullopt;
}

Finding& HostTest::add_finding(TestStatus status, const Site& site, std::string message) {
  return findings_.emplace_back(Finding{status, site, std::move(message), setup_});
}

void HostTest::add_unfinished(const Coverage& coverage) {
  add_finding(TestStatus::unfinished, Site{source_.name()}, fmt::format("no verdict on {}", setup_.host.name))
      .coverage = coverage;
}

}  // namespace tickwise
