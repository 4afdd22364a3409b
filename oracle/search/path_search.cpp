#include "oracle/search/path_search.hpp"

#include <algorithm>

#include "oracle/search/witness.hpp"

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
constexpr std::uint64_t steps_before_costly_fork = 20'000;
constexpr std::uint64_t steps_of_long_run = 32 * steps_per_pulse;
constexpr std::chrono::milliseconds progress_period{200};

}  // namespace

PathSearch::PathSearch(Simulation& simulation, Goal goal, const SearchOptions& options, Budget& budget, Kind kind)
    : SymbolicTimeline(options.bounds.slack),
      kind_(kind),
      simulation_(simulation),
      options_(options),
      budget_(budget),
      harvest_(std::move(goal)),
      model_(options.bounds),
      frontier_(harvest_.goal().rewards_progress()),
      zones_(kind == Kind::relaxed),
      next_progress_(Budget::Clock::now() + progress_period) {}

bool PathSearch::advance() {
  const bool first = coverage().runs == 0;
  if (!first && (frontier_.empty() || stopped())) return false;
  run_branch(first ? Branch{} : frontier_.pop());
  return true;
}

SearchResult PathSearch::finish() {
  if (coverage().complete() && observing_trail_) {
    coverage().gap = Gap::observation;
    if (!coverage().observation) {
      coverage().observation = make_witness(simulation_, *observing_trail_, options_.bounds).outcome.observation;
    }
  }
  return std::move(harvest_.result());
}

bool PathSearch::stopped() {
  const std::size_t found = harvest_.result().found.size();
  if (harvest_.goal().wants_one() && found != 0) return true;
  if (coverage().complete()) settle_budget();
  if (coverage().complete() && found >= options_.max_orders) coverage().gap = Gap::order_limit;
  return !coverage().complete();
}

void PathSearch::settle_budget() {
  budget_.spend(steps() - std::exchange(settled_steps_, steps()));
  if (kind_ != Kind::relaxed && options_.on_progress && Budget::Clock::now() >= next_progress_) {
    options_.on_progress({coverage().runs, harvest_.result().found.size()});
    next_progress_ = Budget::Clock::now() + progress_period;
  }
  coverage().gap = budget_.exhausted();
  if (frontier_.bytes() + zones_.bytes() + harvest_.bytes() > most_held_bytes) {
    coverage().stop_at("the search passed the limit of 1 GiB of memory");
  }
}

void PathSearch::charge(std::uint64_t cost) {
  steps_ += cost;
  if (steps() - settled_steps_ < steps_between_checks) return;
  settle_budget();
  if (!coverage().complete()) throw PathAbandoned{};
}

void PathSearch::run_branch(Branch branch) {
  branch_ = std::move(branch);
  trail_ = std::make_shared<Trail>();
  trail_->reserve(branch_.length + 16);
  merges_left_ = 0;
  pulses_ = 0;
  harvest_.begin_run();
  steps_ += steps_per_run;
  try {
    harvest_.end_run(simulation_.run(*this, {.watcher = this}), *trail_);
  } catch (const PathAbandoned&) {
    harvest_.abandon_run(*trail_);
  }
}

void PathSearch::printed(std::string_view output) {
  steps_ += steps_per_question;
  if (!harvest_.follow(output)) throw PathAbandoned{};
}

void PathSearch::pulse() {
  const std::uint64_t steps = ++pulses_ * steps_per_pulse;
  const bool is_longest = budget_.note_run_of(steps);
  if (is_longest && steps == steps_of_long_run && coverage().runs == 1 && kind_ != Kind::relaxed) throw Long{};
  charge(steps_per_pulse);
}

void PathSearch::working(bool in_new_callback) {
  if (!budget_.abandons_run(in_new_callback)) return;
  coverage().gap = budget_.exhausted();
  throw PathAbandoned{};
}

void PathSearch::begin_run(Duration tick) {
  set_slack(options_.bounds.slack);
  model_.start(tick);
}

Answer PathSearch::ask(const Question& question) {
  charge(steps_per_question + 2 * question.contenders.size());
  if (!replaying()) model_.pose(question);
  if (!question.has_answer()) return 0;
  const Answer answer = replaying() ? recall() : decide(question);
  // A path must not rule out by the slack what its zones claim to cover.
  if (trail_->size() == relaxed_after_) set_slack(std::nullopt);
  trail_->push_back(answer);
  longest_trail_ = std::max(longest_trail_, trail_->size());
  if (trail_->size() > most_answers_ || std::max(frontier_.size(), question.contenders.size()) > most_branches_) {
    coverage().gap = Gap::run_limit;
    throw PathAbandoned{};
  }
  if (!observing_trail_ && (question.kind == Question::Kind::observe || question.kind == Question::Kind::random)) {
    observing_trail_ = *trail_;
  }
  if (!replaying() && !model_.take(question, answer)) throw PathAbandoned{};
  return answer;
}

Answer PathSearch::recall() {
  if (trail_->size() < branch_.length) return (*branch_.trail)[trail_->size()];
  model_.state() = *branch_.time;
  merges_left_ = merges_after_fork;
  return std::exchange(branch_, {}).answer;
}

Answer PathSearch::decide(const Question& question) {
  const std::vector<Answer>& options = model_.options(question);
  if (options.empty()) throw PathAbandoned{};
  if (options.size() > 1) {
    if (kind_ == Kind::wary && coverage().runs == 1 && steps() > steps_before_costly_fork) throw Costly{};
    if (kind_ == Kind::relaxed && !relaxed_after_) relaxed_after_ = trail_->size();
    if (kind_ == Kind::relaxed) model_.relax();
    const auto time = std::make_shared<const TimeState>(model_.state());
    steps_ += time->graph.edges.size();
    for (const Answer other : std::span{options}.subspan(1)) {
      frontier_.push({trail_, trail_->size(), other, time, harvest_.goal().progress()});
    }
    merges_left_ = merges_after_fork;
  }
  return options.front();
}

// A state that an older one covers may close a cycle. Straight after a fork that is a wait which can end at any turn,
// and whose ends are searched as other branches. With no fork it is a program that never ends, which must show.
void PathSearch::merge(std::uint32_t place, const Fingerprinted& state) {
  const bool merging = options_.prune && merges_left_ > 0;
  if (replaying() || (!merging && !model_.wants_compacting())) return;
  print_.clear();
  state.fingerprint(print_);
  // A large zone is quick to compare only with a graph whose edges join the same unknowns.
  if (model_.wants_compacting() || print_.instants().size() > many_instants) model_.compact(print_.instants());
  if (!merging) return;
  print_.add(place);
  print_.add(harvest_.goal().memory());
  if (zones_.covers(print_, model_, unread(), merges_left_-- == merges_after_fork)) throw PathAbandoned{};
}

}  // namespace tickwise
