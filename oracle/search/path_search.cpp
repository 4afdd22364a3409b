#include "oracle/search/path_search.hpp"

#include "oracle/search/frontier.hpp"
#include "oracle/search/order_index.hpp"
#include "oracle/search/time/symbolic_timeline.hpp"
#include "oracle/search/time/zone_store.hpp"
#include "oracle/search/witness.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

using Gap = Coverage::Gap;

/// Unwinds a run that the search has no more use for.
struct PathAbandoned {};

/// Paths meet soon after a fork or not at all, so only that many merge points after one are looked at.
constexpr int merges_after_fork = 8;
constexpr std::size_t many_instants = 64;
constexpr std::size_t most_held_bytes = 1024 * mebibyte;
constexpr std::uint64_t steps_per_run = 500;
constexpr std::uint64_t steps_per_question = 4;
constexpr std::uint64_t steps_per_pulse = 8192;
constexpr std::uint64_t steps_between_checks = 50'000;
constexpr std::size_t least_branches_for_shortcut = 32;
constexpr std::uint64_t exact_head_start = 100'000;
constexpr std::chrono::milliseconds progress_period{200};

/// Programs cannot be copied in mid-run, so each branch starts from the top. Up to its fork it takes the recorded
/// answers, with no constraints at all; there it picks up the constraints that were saved.
class PathSearch final : public SymbolicTimeline, public Watcher {
 public:
  enum class Kind : std::uint8_t {
    exact,
    relaxed,  ///< Keeps the bounds only up to the first fork. It finds all that an exact one does, and maybe more.
  };

  PathSearch(Simulation& simulation, Goal goal, const SearchOptions& options, Budget& budget, Kind kind)
      : SymbolicTimeline(options.bounds.slack),
        kind_(kind),
        simulation_(simulation),
        goal_(std::move(goal)),
        options_(options),
        budget_(budget),
        model_(options.bounds),
        frontier_(goal_.rewards_progress()) {}

  /// Runs one more path. False if there is none, or the search must stop.
  bool advance() {
    if (result_.coverage.runs == 0) {
      run_branch({});
      return true;
    }
    if (frontier_.empty() || stopped()) return false;
    run_branch(frontier_.pop());
    return true;
  }

  [[nodiscard]] std::uint64_t steps() const { return steps_ + model_.steps() + zones_.steps(); }
  [[nodiscard]] const SearchResult& so_far() const { return result_; }
  [[nodiscard]] bool has_found(const Outcome& outcome) { return index_.find(outcome).has_value(); }
  [[nodiscard]] std::size_t open_branches() const { return frontier_.size(); }
  [[nodiscard]] bool has_observed() const { return observing_trail_.has_value(); }
  [[nodiscard]] bool covered_all() const { return frontier_.empty() && result_.coverage.complete(); }

  SearchResult finish() {
    if (result_.coverage.complete() && observing_trail_) {
      result_.coverage.gap = Gap::observation;
      if (!result_.coverage.observation) {
        result_.coverage.observation =
            make_witness(simulation_, *observing_trail_, options_.bounds).outcome.observation;
      }
    }
    return std::move(result_);
  }

 private:
  [[nodiscard]] bool replaying() const { return branch_.time != nullptr; }

  bool stopped() {
    if (goal_.wants_one() && !result_.found.empty()) return true;
    Coverage& coverage = result_.coverage;
    if (coverage.complete()) coverage.gap = settle_budget();
    if (coverage.complete() && result_.found.size() >= options_.max_orders) coverage.gap = Gap::order_limit;
    return !coverage.complete();
  }

  Gap settle_budget() {
    budget_.spend(steps() - std::exchange(settled_steps_, steps()));
    if (kind_ == Kind::exact && options_.on_progress && Budget::Clock::now() >= next_progress_) {
      options_.on_progress({result_.coverage.runs, result_.found.size()});
      next_progress_ = Budget::Clock::now() + progress_period;
    }
    if (frontier_.bytes() + found_bytes_ <= most_held_bytes) return budget_.exhausted();
    result_.coverage.limit = "the search passed the limit of 1 GiB of memory";
    return Gap::run_limit;
  }

  void charge(std::uint64_t cost) {
    steps_ += cost;
    if (steps() - settled_steps_ < steps_between_checks) return;
    result_.coverage.gap = settle_budget();
    if (!result_.coverage.complete()) throw PathAbandoned{};
  }

  void run_branch(Branch branch) {
    branch_ = std::move(branch);
    trail_ = std::make_shared<Trail>();
    trail_->reserve(branch_.length + 16);
    merges_left_ = 0;
    pulses_ = 0;
    goal_.restart();
    ++result_.coverage.runs;
    steps_ += steps_per_run;
    try {
      finish_run(simulation_.run(*this, {.watcher = this}));
    } catch (const PathAbandoned&) {
      if (goal_.wrong_line()) note_miss(std::nullopt);
    }
  }

  void finish_run(const Outcome& outcome) {
    if (!result_.coverage.observation) result_.coverage.observation = outcome.observation;
    if (outcome.end == End::limit) {
      result_.coverage.gap = Gap::run_limit;
      result_.coverage.limit = outcome.limit;
    } else if (!goal_.wants(outcome)) {
      note_miss(outcome.exit_code);
    } else if (index_.add(outcome).second) {
      result_.found.push_back({outcome, *trail_});
      found_bytes_ += 2 * outcome.output.size() + trail_->size() * sizeof(Answer);
    }
  }

  void note_miss(std::optional<int> exit_code) {
    NearestMiss& miss = result_.miss;
    if (goal_.progress() < miss.lines) return;
    if (goal_.progress() > miss.lines) miss = {.lines = goal_.progress()};
    if (const std::optional<std::string>& line = goal_.wrong_line()) {
      miss.wrong_lines.insert(*line);
      if (!miss.trail) miss.trail = *trail_;
    } else if (exit_code) {
      miss.exit_codes.insert(*exit_code);
    }
  }

  void printed(std::string_view output) override {
    steps_ += steps_per_question;
    if (!goal_.follow(output)) throw PathAbandoned{};
  }

  void pulse() override {
    budget_.note_run_of(++pulses_ * steps_per_pulse);
    charge(steps_per_pulse);
  }

  void begin_run(Duration tick) override { model_.start(tick); }

  Answer ask(const Question& question) override {
    charge(steps_per_question + 2 * question.contenders.size());
    if (!replaying()) model_.pose(question);
    if (!question.has_answer()) return 0;
    const Answer answer = replaying() ? recall() : decide(question);
    trail_->push_back(answer);
    if (!observing_trail_ && (question.kind == Question::Kind::observe || question.kind == Question::Kind::random)) {
      observing_trail_ = *trail_;
    }
    if (!replaying() && !model_.take(question, answer)) throw PathAbandoned{};
    return answer;
  }

  Answer recall() {
    if (trail_->size() < branch_.length) return (*branch_.trail)[trail_->size()];
    model_.state() = *branch_.time;
    merges_left_ = merges_after_fork;
    return std::exchange(branch_, {}).answer;
  }

  Answer decide(const Question& question) {
    const std::vector<Answer>& options = model_.options(question);
    if (options.empty()) throw PathAbandoned{};
    if (options.size() > 1) {
      if (kind_ == Kind::relaxed) model_.lift_bounds();
      const auto time = std::make_shared<const TimeState>(model_.state());
      steps_ += time->graph.edges.size();
      for (const Answer other : std::span{options}.subspan(1)) {
        frontier_.push({trail_, trail_->size(), other, time, goal_.progress()});
      }
      merges_left_ = merges_after_fork;
    }
    return options.front();
  }

  // A state that an older one covers may close a cycle. Straight after a fork that is a wait which can end at any turn,
  // and whose ends are searched as other branches. With no fork it is a program that never ends, which must show.
  void merge(std::uint32_t place, const Fingerprinted& state) override {
    const bool merging = options_.prune && merges_left_ > 0;
    if (replaying() || (!merging && !model_.wants_compacting())) return;
    print_.clear();
    state.fingerprint(print_);
    // A large zone is quick to compare only with a graph whose edges join the same unknowns.
    if (model_.wants_compacting() || print_.instants().size() > many_instants) model_.compact(print_.instants());
    if (!merging) return;
    print_.add(place);
    print_.add(goal_.memory());
    if (zones_.covers(print_, model_, unread(), merges_left_-- == merges_after_fork)) throw PathAbandoned{};
  }

  Kind kind_;
  Simulation& simulation_;
  Goal goal_;
  const SearchOptions& options_;
  Budget& budget_;
  TimeModel model_;
  Frontier frontier_;
  ZoneStore zones_;
  OrderIndex index_;
  Fingerprint print_;
  SearchResult result_;
  Branch branch_;  ///< Until the run has reached its fork.
  std::shared_ptr<Trail> trail_;
  std::optional<Trail> observing_trail_;  ///< Leads to the first number that a program was seen to look at.
  int merges_left_ = 0;
  std::size_t found_bytes_ = 0;
  std::uint64_t pulses_ = 0;  ///< Of this run.
  std::uint64_t steps_ = 0;
  std::uint64_t settled_steps_ = 0;
  Budget::Clock::time_point next_progress_ = Budget::Clock::now() + progress_period;
};

/// Many paths often differ only in how they spend the slack. A relaxed search merges those, and if it finds nothing
/// that the exact one has not, then the exact one has found all that there is.
class Shortcut {
 public:
  Shortcut(Simulation& simulation, const Goal& goal, const SearchOptions& options, Budget& budget)
      : relaxed_(simulation, goal, options, budget, PathSearch::Kind::relaxed),
        compares_misses_(goal.rewards_progress()),
        usable_(options.prune && options.bounds.slack) {}

  [[nodiscard]] std::uint64_t runs() const { return relaxed_.so_far().coverage.runs; }

  /// Works for as long as `exact` has, after that has had a head start.
  bool proves_finished(PathSearch& exact) {
    if (runs() == 0 && exact.open_branches() < least_branches_for_shortcut) return false;
    const std::vector<FoundRun>& found = relaxed_.so_far().found;
    while (usable_ && relaxed_.steps() + exact_head_start < exact.steps()) {
      while (confirmed_ < found.size() && exact.has_found(found[confirmed_].outcome)) ++confirmed_;
      if (confirmed_ < found.size()) return false;
      if (advance()) continue;
      usable_ = usable_ && relaxed_.covered_all();
      return usable_ && (!compares_misses_ || misses_alike(relaxed_.so_far().miss, exact.so_far().miss));
    }
    return false;
  }

 private:
  static bool misses_alike(const NearestMiss& left, const NearestMiss& right) {
    return left.lines == right.lines && left.wrong_lines == right.wrong_lines && left.exit_codes == right.exit_codes;
  }

  bool advance() {
    try {
      // A number that the program sees is tried at a few values, and under other bounds those are other values.
      usable_ = !relaxed_.has_observed();
      return usable_ && relaxed_.advance();
    } catch (const Unsupported&) {
      return usable_ = false;  // Only a long stall may reach that API.
    }
  }

  PathSearch relaxed_;
  bool compares_misses_;
  bool usable_;
  std::size_t confirmed_ = 0;
};

}  // namespace

SearchResult search_paths(Simulation& simulation, const Goal& goal, const SearchOptions& options, Budget& budget) {
  PathSearch exact(simulation, goal, options, budget, PathSearch::Kind::exact);
  Shortcut shortcut(simulation, goal, options, budget);
  while (exact.advance() && (exact.covered_all() || !shortcut.proves_finished(exact))) {
  }
  SearchResult result = exact.finish();
  result.coverage.runs += shortcut.runs();
  return result;
}

}  // namespace tickwise
