#include "oracle/course/generate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "oracle/course/catalogue.hpp"
#include "oracle/course/draft.hpp"
#include "oracle/search/explore.hpp"
#include "oracle/text/words.hpp"
#include "sim/core/hash.hpp"
#include "sim/core/input_error.hpp"
#include "sim/script/script.hpp"

namespace tickwise {
namespace {

using Orders = std::vector<std::vector<std::string>>;

constexpr std::size_t most_orders_in_a_race = 3;
constexpr std::uint64_t most_drafts = 5000;

std::vector<std::string_view> topics_for(const GenerateOptions& options) {
  std::vector<std::string_view> topics = draft_topics();
  if (!options.topic.empty()) topics = {topic_named(options.topic, topics)};
  std::erase_if(topics, [&](std::string_view topic) {
    const std::optional<Family> family = family_of_topic(topic);
    if (options.host && family && *family != options.host->family) return true;
    // A mixture stays with what every learner can run, or with what can race.
    if (!options.topic.empty()) return false;
    return options.races ? !is_one_of(topic, {"timers", "phases", "io", "rendering"}) : family && !options.host;
  });
  if (topics.empty()) {
    throw InputError(fmt::format("the topic {} is not about {}; leave out --host", options.topic, options.host->name));
  }
  return topics;
}

std::vector<Host> hosts_for(std::string_view topic, const GenerateOptions& options) {
  if (options.host) return {*options.host};
  if (const std::optional<Family> family = family_of_topic(topic)) return {default_host(*family)};
  if (options.races) return {default_host(Family::node)};
  return {default_host(Family::node), default_host(Family::browser)};
}

bool has_fitting_size(std::string_view code, std::uint64_t level) {
  std::uint64_t prints = 0;
  for (const std::string_view line : split_lines(code)) prints += has_part(line, "console.log") ? 1 : 0;
  return prints >= 2 + 2 * level && prints <= 3 + 2 * level + level / 2;
}

/// Every order, sorted, or none if the search is cut short or a run does not end well.
Orders orders_within(Simulation& simulation, const Bounds& bounds) {
  const Exploration found =
      explore(simulation, {.bounds = bounds, .max_orders = most_orders_in_a_race + 1, .details = false});
  if (!found.coverage.complete() || found.orders.size() > most_orders_in_a_race) return {};
  Orders orders;
  for (const Witness& order : found.orders) {
    if (order.outcome.end != End::idle || !order.outcome.errors.empty()) return {};
    const std::vector<std::string_view> lines = split_lines(order.outcome.output);
    orders.emplace_back(lines.begin(), lines.end());
  }
  std::ranges::sort(orders);
  return orders;
}

/// Fills in the orders of a draft, and says whether it makes a good puzzle.
bool verify_draft(GeneratedPuzzle& puzzle, bool races) {
  const std::unique_ptr<Source> source = read_script({.name = "puzzle.js", .text = puzzle.code});
  for (const Host host : puzzle.hosts) {
    std::unique_ptr<Simulation> simulation;
    Orders orders;
    try {
      simulation = source->simulate(host, {});
      orders = orders_within(*simulation, Bounds::any());
    } catch (const Unsupported&) {
      return false;  // An old Node lacks some of what drafts use.
    }
    if (orders.empty() || (orders.size() > 1) != races) return false;
    if (races && orders != orders_within(*simulation, {})) return false;
    if (!puzzle.orders.empty() && orders != puzzle.orders) return false;
    puzzle.orders = std::move(orders);
  }
  // A program that prints from top to bottom is no puzzle.
  return std::ranges::none_of(puzzle.orders, [](const auto& order) { return std::ranges::is_sorted(order); });
}

}  // namespace

std::vector<GeneratedPuzzle> generate(const GenerateOptions& options) {
  const std::vector<std::string_view> topics = topics_for(options);
  std::vector<GeneratedPuzzle> puzzles;
  std::set<std::string> drafted;
  std::uint64_t key = mix(mix(options.seed) + options.level);
  const std::size_t first_topic = key % topics.size();
  for (std::uint64_t failures = 0; puzzles.size() < options.count; ++failures) {
    // A topic that has run dry gives its turn to the next.
    const std::string_view topic =
        topics[(first_topic + puzzles.size() + failures / (most_drafts / 5)) % topics.size()];
    if (failures == most_drafts) {
      throw InputError(fmt::format("found only {} such puzzles about {} at level {}; try another --topic or --level",
                                   puzzles.size(), topic, options.level));
    }
    key = mix(key);
    GeneratedPuzzle puzzle{std::string{topic}, draft_program(key, topic, options.level, options.races),
                           hosts_for(topic, options)};
    if (!has_fitting_size(puzzle.code, options.level) || !drafted.insert(puzzle.code).second) continue;
    if (!verify_draft(puzzle, options.races)) continue;
    puzzles.push_back(std::move(puzzle));
    failures = 0;
  }
  return puzzles;
}

}  // namespace tickwise
