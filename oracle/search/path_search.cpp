#include "oracle/search/path_search.hpp"

#include <algorithm>

#include "oracle/search/witness.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

using Gap = Coverage::Gap;

/// Unwinds a run that the search has no more use for.
struct PathAbandoned {};

/// Paths meet soon after a fork or not at all, so only that many merge points after one are looked at.
constexpr int merges_after_fork = 8;
/// With more, a search that approximates is trying combinations of numbers, and will not finish.
constexpr std::size_t most_approximate_branches = 20'000;
constexpr std::size_t many_instants = 64;
constexpr std::size_t most_held_bytes = 1024 * mebibyte;
constexpr std::size_t most_answers_in_returns = 1'000'000;
constexpr int most_returns_followed = 8;
constexpr std::uint64_t steps_per_run = 500;
constexpr std::uint64_t steps_per_question = 4;
constexpr std::uint64_t steps_per_pulse = 8192;
constexpr std::uint64_t steps_between_waypoints = 100;
constexpr std::uint64_t steps_between_checks = 50'000;
constexpr std::uint64_t steps_before_suspending = 20'000;
constexpr std::uint64_t steps_of_long_run = 32 * steps_per_pulse;
constexpr std::chrono::milliseconds progress_period{200};

}  // namespace

PathSearch::PathSearch(Simulation& simulation, Goal goal, const SearchOptions& options, Budget& budget, Kind kind)
    : SymbolicTimeline(options.bounds),
      kind_(kind),
      simulation_(simulation),
      options_(options),
      budget_(budget),
      harvest_(std::move(goal)),
      model_(options.bounds, this),
      frontier_(harvest_.goal().rewards_progress()),
      next_progress_(Budget::Clock::now() + progress_period) {
  if (options.approximates) limit_branches(most_approximate_branches);
}

bool PathSearch::advance() {
  const bool first = coverage().runs == 0;
  if (!first && (is_over() || meets_limit())) return false;
  run_branch(first ? Branch{} : next_branch());
  if (covered_all()) stop_if_endless();
  return true;
}

void PathSearch::stop_if_endless() {
  const std::vector<Cycles::Node> endless = cycles_.endless_states();
  if (endless.empty()) return;
  std::string repeats;
  int tries = decides_answer() ? most_returns_followed : 0;
  for (const Return& path : returns_) {
    if (!std::ranges::binary_search(endless, path.state)) continue;
    if (!repeats.empty() || tries-- == 0) break;
    repeats = repeats_after(simulation_, *path.trail, path.callbacks, options_.bounds, budget_.for_details());
  }
  coverage().stop_at(endless_limit(repeats));
}

Branch PathSearch::next_branch() {
  if (suspended_) return *std::exchange(suspended_, std::nullopt);
  return frontier_.empty() ? junctions_.next()->first : frontier_.pop();
}

SearchResult PathSearch::finish() {
  if (coverage().complete() && observing_trail_) {
    coverage().gap = Gap::observation;
    if (!coverage().observation) {
      const auto witness = make_witness(simulation_, *observing_trail_, options_.bounds, budget_.for_witnesses());
      if (witness) coverage().observation = witness->outcome.observation;
    }
  }
  return std::move(harvest_.result());
}

bool PathSearch::meets_limit() {
  settle_budget();
  if (coverage().complete() && harvest_.result().found.size() >= options_.max_orders) coverage().gap = Gap::order_limit;
  return !coverage().complete();
}

void PathSearch::settle_budget() {
  budget_.spend(steps() - std::exchange(settled_steps_, steps()));
  if (decides_answer() && options_.on_progress && Budget::Clock::now() >= next_progress_) {
    options_.on_progress({coverage().runs, harvest_.result().found.size()});
    next_progress_ = Budget::Clock::now() + progress_period;
  }
  coverage().gap = budget_.exhausted();
  if (frontier_.bytes() + zones_.bytes() + junctions_.bytes() + cycles_.bytes() + harvest_.bytes() > most_held_bytes) {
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
  merge_points_ = pulses_ = turns_ = 0;
  waypoint_ = branch_.waypoint;
  mark_ = branch_.mark;
  relaxed_after_ = branch_.relaxed_after;
  harvest_.begin_run();
  coverage().repeats.clear();
  steps_ += steps_per_run;
  steps_at_waypoint_ = steps_;
  suspend_at_steps_ = 2 * steps() + steps_before_suspending;
  const Checkpoint* start = waypoint_ ? waypoint_->nearest_checkpoint() : nullptr;
  if (start != nullptr) start->restore();
  try {
    harvest_.end_run(simulation_.run(*this, {.watcher = this, .resumes = start != nullptr}), *trail_);
    if (harvest_.goal().needs_numbers()) need(Detail::printed_numbers);  // The last line may have had no end.
    cycles_.end_after(mark_);
  } catch (const PathAbandoned&) {
    harvest_.abandon_run(*trail_);
  } catch (const Unsupported&) {
    if (!is_relaxed()) throw;
    coverage().gap = Gap::run_limit;  // It may be that no legal run reaches that API.
  }
}

void PathSearch::give_up(Gap gap) {
  coverage().gap = gap;
  throw PathAbandoned{};
}

void PathSearch::printed(std::string_view output) {
  steps_ += steps_per_question;
  const bool is_wanted = harvest_.follow(output);
  if (harvest_.goal().needs_numbers()) need(Detail::printed_numbers);
  if (is_wanted) return;
  cycles_.end_after(mark_);
  throw PathAbandoned{};
}

// A checkpoint costs about as much as the state is large, and so must spare a replay at least that. Loading the
// program is not counted in steps, so the first turn always has one.
void PathSearch::turning() {
  if (replaying()) {
    if (waypoint_) waypoint_->pass(turns_, [this] { return checkpoint_here(); });
  } else if (options_.prune && (turns_ == 0 || steps_ - steps_at_waypoint_ >
                                                   steps_between_waypoints + model_.state().graph.nodes.size())) {
    waypoint_ = std::make_shared<Waypoint>(std::move(waypoint_), turns_, bytes_of_checkpoints_);
    steps_at_waypoint_ = steps_;
  }
  ++turns_;
}

Checkpoint PathSearch::checkpoint_here() {
  Checkpoint checkpoint;
  simulation_.save(checkpoint);
  SymbolicTimeline::save(checkpoint);
  harvest_.save(checkpoint);
  checkpoint.keep_each(turns_, merge_points_, pulses_);
  const std::size_t bytes_of_loop = branch_.time ? 2 * branch_.time->graph.bytes() : 0;
  checkpoint.on_restore(bytes_of_loop, [this, length = trail_->size()] {
    trail_->assign(branch_.trail->data(), branch_.trail->data() + length);
    if (relaxed_after_ && *relaxed_after_ < length) relax();
  });
  return checkpoint;
}

void PathSearch::pulse(const Outcome& /*so_far*/) {
  const std::uint64_t steps = ++pulses_ * steps_per_pulse;
  const bool is_longest = budget_.note_run_of(steps);
  if (is_longest && steps == steps_of_long_run && coverage().runs == 1 && decides_answer()) throw Long{};
  charge(steps_per_pulse);
}

void PathSearch::working(bool in_new_callback) {
  if (budget_.abandons_run(in_new_callback)) give_up(budget_.exhausted());
}

void PathSearch::begin_run(Duration tick) {
  set_slack(options_.bounds.slack);
  model_.start(tick);
}

Answer PathSearch::ask(const Question& question) {
  charge(steps_per_question + 2 * question.contenders.size());
  if (!replaying()) model_.pose(question);
  if (!question.has_answer()) return 0;
  const bool observes = question.kind == Question::Kind::observe || question.kind == Question::Kind::random;
  if (observes) need(Detail::values);
  if (observes) need(Detail::printed_numbers);  // No search is exact after this, so there is no more point in hiding.
  // A number that the program sees is tried at a few values, and under other bounds those are other values.
  if (observes && is_relaxed()) give_up(Gap::observation);
  const Answer answer = replaying() ? recall() : decide(question);
  if (trail_->size() == relaxed_after_) relax();
  trail_->push_back(answer);
  longest_trail_ = std::max(longest_trail_, trail_->size());
  if (trail_->size() > most_answers_ || std::max(open_branches(), question.contenders.size()) > most_branches_) {
    give_up(Gap::run_limit);
  }
  if (observes && !observing_trail_) observing_trail_ = *trail_;
  if (!replaying() && !model_.take(question, answer)) throw PathAbandoned{};
  return answer;
}

bool PathSearch::test_span(Instant later, Instant earlier, Duration holds_from, Duration fails_until,
                           const Rule& rule) {
  const bool holds = SymbolicTimeline::test_span(later, earlier, holds_from, fails_until, rule);
  const auto [start, end] = holds ? std::pair{later, earlier} : std::pair{earlier, later};  // At most so far apart.
  mark_.has_met_deadline |= start.origin <= mark_.newest_reading && end.origin > mark_.last_unknown;
  return holds;
}

void PathSearch::need(Detail detail) {
  if (ignores(detail)) throw Needs{detail};
}

void PathSearch::relax() {
  set_slack(std::nullopt);  // A path must not rule out by the slack what its looser constraints would allow.
  model_.relax();
  if (kind_ == Kind::unbounded) model_.lift_bounds();
}

Branch PathSearch::here() const {
  return {.trail = trail_,
          .length = trail_->size(),
          .waypoint = waypoint_,
          .progress = harvest_.goal().progress(),
          .mark = mark_,
          .relaxed_after = relaxed_after_,
          .merges_left = merges_left_};
}

Answer PathSearch::recall() {
  if (trail_->size() < branch_.length) return (*branch_.trail)[trail_->size()];
  model_.state() = *branch_.time;
  merges_left_ = branch_.merges_left;
  return std::exchange(branch_, {}).answer;
}

Answer PathSearch::decide(const Question& question) {
  if (question.kind == Question::Kind::hide) return ignores(Detail::printed_numbers) ? 1 : 0;
  const std::vector<Answer>& options = model_.options(question);
  if (options.empty()) throw PathAbandoned{};
  if (options.size() == 1) return options.front();
  // The paths from an opening choice, such as which browser this is, do not meet again.
  if (!trail_->empty() || question.kind != Question::Kind::choice) {
    merges_left_ = merges_after_fork;
    if (is_relaxed() && !relaxed_after_) relaxed_after_ = trail_->size();
  }
  Branch branch = here();
  branch.time = std::make_shared<const TimeState>(model_.state());
  steps_ += branch.time->graph.edges.size();
  // Not to sleep gives nothing but lag.
  const bool takes_last = kind_ == Kind::contrary && question.kind != Question::Kind::sleep;
  const Answer taken = takes_last ? options.back() : options.front();
  for (const Answer option : options) {
    branch.answer = option;
    if (option != taken) frontier_.push(branch);
  }
  if (steps() < suspend_at_steps_) return taken;
  branch.answer = taken;
  suspended_ = std::move(branch);
  throw PathAbandoned{};
}

void PathSearch::merge(std::uint32_t place, const Fingerprinted& state) {
  ++merge_points_;
  if (replaying()) {
    if (merge_points_ != branch_.merge_point) return;
    branch_ = {};
    return leave_junction(junctions_.next()->points);
  }
  const bool merging = options_.prune && merges_left_ > 0;
  if (!merging && !model_.wants_compacting()) return;
  print_.clear();
  state.fingerprint(print_);
  // A junction keeps only the instants that are listed, and the next callback may stamp a file with this one.
  if (is_relaxed() && !ignores(Detail::readings)) print_.add(last_read());
  // A large zone is quick to compare only with a graph whose edges join the same unknowns.
  if (model_.wants_compacting() || print_.instants().size() > many_instants) model_.compact(print_.instants());
  if (!merging) return;
  --merges_left_;
  print_.add(place);
  print_.add(may_pause());
  print_.add(harvest_.goal().memory());
  is_relaxed() ? join_earlier_paths() : compare_with_earlier_paths();
}

Cycles::Mark PathSearch::mark_of(Cycles::Node node) const {
  return {node, print_.oldest_job(), print_.newest_reading(), last_unknown()};
}

void PathSearch::pass(Cycles::Node node) {
  const Cycles::Mark here = mark_of(node);
  cycles_.link(std::exchange(mark_, here), here);
}

void PathSearch::compare_with_earlier_paths() {
  const std::optional<Cycles::Node> cover = zones_.find_cover(print_, model_, unread(), cycles_.fresh_node());
  pass(cover.value_or(cycles_.fresh_node()));
  if (!cover) return;
  while (answers_in_returns_ > most_answers_in_returns) {
    answers_in_returns_ -= returns_.front().trail->size();
    returns_.pop_front();
  }
  returns_.push_back({*cover, print_.age(), trail_});
  answers_in_returns_ += trail_->size();
  throw PathAbandoned{};
}

void PathSearch::join_earlier_paths() {
  Branch path = here();
  path.merge_point = merge_points_;
  path.mark = mark_of(cycles_.fresh_node());
  const Points points(print_.instants(), model_, unread());
  const Junction& junction = junctions_.join(print_, points, model_, mark_.node, std::move(path));
  pass(junction.first.mark.node);
  if (!frontier_.empty() || junctions_.next() != &junction) throw PathAbandoned{};
  leave_junction(points);
}

void PathSearch::leave_junction(const Points& points) {
  const Junction& junction = junctions_.depart();
  junction.hull.impose(points, model_, unread());
  merges_left_ = junction.first.merges_left;
}

}  // namespace tickwise
