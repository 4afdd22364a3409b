#include "oracle/search/untimed_search.hpp"

#include <algorithm>
#include <numeric>

#include "oracle/search/order_index.hpp"
#include "oracle/search/replay.hpp"
#include "oracle/search/sampling.hpp"
#include "oracle/search/timekeeper.hpp"
#include "sim/core/input_error.hpp"
#include "sim/core/test_watch.hpp"
#include "sim/core/text_hash.hpp"
#include "sim/core/untimed.hpp"

namespace tickwise {
namespace {

/// Each has to be confirmed by a run with time.
constexpr std::size_t most_orders = 32;
/// A run that goes on for longer is likely to be waiting for something that only time brings.
constexpr std::uint64_t most_callbacks = 200'000;
constexpr std::size_t most_checkpoint_bytes = 512 * mebibyte;
constexpr std::uint64_t steps_per_untimed_run = 2000;

/// A depth-first search that goes on from a checkpoint at each state with a choice.
class UntimedSearch final : public Timeline, public Timekeeper {
 public:
  UntimedSearch(Simulation& simulation, const SearchOptions& options, Budget& budget, Bounds& used)
      : Timeline(Mode::symbolic),
        Timekeeper(budget),
        simulation_(simulation),
        options_(options),
        budget_(budget),
        used_(used) {}

  std::vector<Outcome> run() {
    do {
      run_path();
    } while (backtrack());
    return std::move(orders_);
  }

 private:
  struct Choice {
    std::size_t taken = 0;
    std::size_t count = 0;
  };

  /// A state on the present path.
  struct Stop {
    std::size_t choices = 0;  ///< How many lead there.
    Checkpoint checkpoint;
  };

  void run_path() {
    budget_.spend(steps_per_untimed_run);
    if (budget_.exhausted() != Coverage::Gap::none) throw Abandoned{};
    is_resuming_ = !stops_.empty();
    chosen_ = is_resuming_ ? stops_.back().choices : 0;
    if (is_resuming_ && !stops_.back().checkpoint.is_usable()) throw StartOver{};
    if (is_resuming_) stops_.back().checkpoint.restore();
    try {
      add(simulation_.run(*this, {.watcher = this, .max_callbacks = most_callbacks, .resumes = is_resuming_}));
    } catch (const Searched&) {
      // Its orders are known.
    }
  }

  void add(const Outcome& outcome) {
    if (cut_short(outcome)) throw NeedsTime{};
    const auto known = std::ranges::find_if(orders_, [&](const Outcome& order) { return same_result(order, outcome); });
    known == orders_.end() ? orders_.push_back(outcome) : known->omissions.include(outcome.omissions);
    if (orders_.size() > most_orders) throw NeedsTime{};
  }

  [[nodiscard]] bool has_choice_left(std::size_t first) const {
    return std::ranges::any_of(std::span{path_}.subspan(first),
                               [](const Choice& choice) { return choice.taken + 1 < choice.count; });
  }

  bool backtrack() {
    while (!path_.empty() && ++path_.back().taken == path_.back().count) path_.pop_back();
    while (!stops_.empty() && stops_.back().choices >= path_.size()) stops_.pop_back();
    return !path_.empty();
  }

  void turning() override {
    if (std::exchange(is_resuming_, false)) return;
    if (!stops_.empty() && !has_choice_left(stops_.back().choices)) stops_.back().checkpoint = {};
    Checkpoint& checkpoint = stops_.emplace_back(Stop{chosen_}).checkpoint;
    simulation_.save(checkpoint);
    const auto add_bytes = [](std::size_t sum, const Stop& stop) { return sum + stop.checkpoint.bytes(); };
    if (std::accumulate(stops_.begin(), stops_.end(), std::size_t{0}, add_bytes) > most_checkpoint_bytes)
      throw NeedsTime{};
  }

  std::size_t choose(std::size_t count, const Rule& /*rule*/) override {
    if (chosen_ == path_.size()) path_.push_back({0, count});
    return path_[chosen_++].taken;
  }

  // All instants are the same, and no race of them is asked about.
  void start(Duration /*tick*/) override { take_unread(); }
  Instant read() override { return {}; }
  Instant arrival(Instant /*cause*/, const Window& /*window*/) override { return {}; }
  void sleep_until(Instant /*wake*/) override { take_unread(); }
  void merge(std::uint32_t /*place*/, const Fingerprinted& /*state*/) override {}
  void spin_until(Instant /*wake*/, Duration longest) override { spend({.most = longest}); }
  // The pause that `check` seeks next then needs no search of its own.
  Bounds bounds() override {
    used_ = options_.bounds;
    used_.pause = std::max<Duration>(used_.pause, Bounds::usual_pause);
    return used_;
  }
  std::size_t first_of(std::span<const Contender> /*contenders*/, Ties /*ties*/, const Rule& /*rule*/) override {
    throw NeedsTime{};
  }
  Reading take_reading() override { return {}; }
  Reading last_reading() override { return {.is_new = false}; }
  Duration elapsed_after(const Cost& /*work*/) const override { return {}; }

  Duration observe(const Reading& /*reading*/) override { throw NeedsTime{}; }
  std::uint64_t random_seed() override { throw NeedsTime{}; }
  bool hides(Printed /*kind*/) override { return options_.ignored[static_cast<std::size_t>(Detail::printed_numbers)]; }
  bool ignores(Detail /*detail*/) const override { return true; }
  void need(Detail /*detail*/) override { throw NeedsTime{}; }
  bool approximates() const override { return options_.approximates; }
  bool test_span(Instant /*later*/, Instant /*earlier*/, Duration /*holds_from*/, Duration /*fails_until*/,
                 const Rule& rule) override {
    return choose(2, rule) == 1;
  }

  Simulation& simulation_;
  const SearchOptions& options_;
  Budget& budget_;
  Bounds& used_;
  std::vector<Choice> path_;
  std::size_t chosen_ = 0;
  std::vector<Stop> stops_;
  bool is_resuming_ = false;
  std::vector<Outcome> orders_;
};

UntimedOrders search(const Simulation& simulation, const SearchOptions& options, Budget& budget) {
  const std::unique_ptr<Simulation> untimed = simulation.without_time();
  UntimedOrders found;
  while (untimed && !found.orders) {
    try {
      found.orders = UntimedSearch(*untimed, options, budget, found.bounds).run();
    } catch (const StartOver&) {
      continue;
    } catch (const NeedsTime&) {
      break;
    } catch (const Unsupported&) {
      break;  // It may be that no legal run reaches that API.
    } catch (const Timekeeper::Abandoned&) {
      break;
    }
  }
  return found;
}

/// The loop without time gives each Buffer memory of its own, which a program could find out.
bool has_order(const std::vector<Outcome>& orders, const Outcome& usual) {
  return std::ranges::any_of(
      orders, [&](const Outcome& order) { return same_order(order, usual) || has_unsettled_text(order); });
}

/// All that the orders depend on, besides the program.
Digest question_of(const SearchOptions& options) {
  Digest question{options.ignored[static_cast<std::size_t>(Detail::printed_numbers)], options.approximates};
  if (options.tests == nullptr) return question;
  question.add(options.tests->ends_at_pass, options.tests->ends_at_failure);
  for (const std::string& id : options.tests->ids) add_text(question, id);
  return question;
}

}  // namespace

std::optional<std::vector<Outcome>> untimed_orders(Simulation& simulation, const SearchOptions& options,
                                                   Budget& budget) {
  const auto [known, is_new] = budget.untimed_orders().try_emplace(question_of(options));
  UntimedOrders& first = known->second;
  if (!is_new && (!first.orders || first.bounds.include(options.bounds))) return first.orders;
  // It comes first, so that the search starts with all that it loads.
  const std::optional<Outcome> usual = usual_run_in_time(simulation, options.bounds, budget);
  if (!usual || cut_short(*usual)) return std::nullopt;
  Budget part = budget.for_part(4, 5);
  UntimedOrders found = search(simulation, options, part);
  budget.spend(part.spent() - budget.spent());
  if (found.orders && !has_order(*found.orders, *usual)) found.orders.reset();
  if (is_new) first = found;
  return found.orders;
}

}  // namespace tickwise
