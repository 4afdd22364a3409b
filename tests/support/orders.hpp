#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>

#include "oracle/search/explore.hpp"
#include "oracle/search/path_search.hpp"

namespace tickwise::testing {

/// Orders as `order_of` writes them.
using Orders = std::set<std::string>;

/// An outcome's lines with a space between them, and then " !CODE" unless its exit code is 0.
[[nodiscard]] std::string order_of(const Outcome& outcome);
[[nodiscard]] Orders orders_of(const Exploration& exploration);
/// Those that one kind of search finds alone, in so many runs.
[[nodiscard]] Orders orders_by(PathSearch::Kind kind, Simulation& simulation, const SearchOptions& options,
                               std::uint64_t most_runs = 1'000'000);
/// Those of the first few hundred seeds.
[[nodiscard]] Orders orders_of_seeds(Simulation& simulation, const Bounds& bounds);
/// Those of `some` that `all` lacks, joined.
[[nodiscard]] std::string missing_from(const Orders& all, const Orders& some);
/// As in "a b | b a".
[[nodiscard]] std::string joined(const Orders& orders);
/// The orders that a scenario expects on one host, joined.
[[nodiscard]] std::string expected_orders(const Settings::Expectation& expectation);

/// Every legal order of a scenario's text under its own bounds, joined. It ends in " ..." if the search did not finish.
[[nodiscard]] std::string explored(std::string_view scenario, std::string_view host);
/// The order that a seed gives it.
[[nodiscard]] std::string seeded(std::string_view scenario, std::string_view host, Seed seed = 0);

/// How many random programs a property test gives each host: `usual`, or TICKWISE_SCENARIOS for a longer run.
[[nodiscard]] std::uint64_t programs_for_each_host(std::uint64_t usual);

}  // namespace tickwise::testing
