#include "oracle/search/sampler.hpp"

#include "oracle/search/search.hpp"
#include "oracle/search/timekeeper.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

/// Most searches are over before this, and then no other simulation is made.
constexpr auto quiet_start = 100ms;
constexpr auto length_of_break = 40ms;
/// A search goes on for so many times as long as its last break took.
constexpr int searching_per_break = 4;

std::uint64_t samples_to(Sampler::Depth depth, const SampleSpace& space) {
  const bool is_early = depth == Sampler::Depth::early;
  return SampleSpace::samples_a_round *
         (is_early ? std::min<std::uint64_t>(space.size(), 64) : std::min<std::uint64_t>(8 * space.size(), 512));
}

/// Gives other work a turn before each run.
class WithBreaks final : public Simulation {
 public:
  WithBreaks(Simulation& inner, std::function<void()> take_break) : inner_(inner), take_break_(std::move(take_break)) {}

  [[nodiscard]] Host host() const override { return inner_.host(); }
  const Outcome& run(Timeline& timeline, const Listeners& listeners) override {
    take_break_();
    return inner_.run(timeline, listeners);
  }
  void save(Checkpoint& checkpoint) override { inner_.save(checkpoint); }
  [[nodiscard]] std::unique_ptr<Simulation> without_time() const override {
    std::unique_ptr<Simulation> untimed = inner_.without_time();
    if (!untimed) return nullptr;
    auto outer = std::make_unique<WithBreaks>(*untimed, take_break_);
    outer->owned_ = std::move(untimed);
    return outer;
  }

 private:
  Simulation& inner_;
  std::unique_ptr<Simulation> owned_;
  std::function<void()> take_break_;
};

}  // namespace

/// What it takes to sample while the caller's simulation is in use.
struct Sampler::Helper {
  Helper(const Goal& goal, const SearchOptions& options)
      : simulation(options.simulate()), prober(*simulation, goal, options.bounds), budget(options) {}

  std::unique_ptr<Simulation> simulation;
  Prober prober;
  Budget budget;
};

Sampler::Sampler(Simulation& simulation, const Goal& goal, const SearchOptions& options)
    : simulation_(simulation),
      goal_(goal),
      options_(options),
      prober_(simulation, goal, options.bounds),
      early_effort_(Budget{options}.for_details().effort_left()) {
  if (!options_.started) options_.started = born_;
  if (!options_.simulate) return;
  const auto work = [this] {
    if (std::unique_lock lock(mutex_); changed_.wait_for(lock, quiet_start, [&] { return is_over_.load(); })) return;
    std::unique_ptr<Helper> helper;
    help(helper, [this] { return !is_over_; });
  };
  try {
    for (unsigned job = 1; job < options_.jobs; ++job) threads_.emplace_back(work);
  } catch (const std::system_error&) {
    // WebAssembly has no threads.
  }
  if (threads_.empty()) next_break_ = born_ + searching_per_break * length_of_break;
}

Sampler::~Sampler() {
  {
    const std::scoped_lock lock(mutex_);
    is_over_ = true;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

bool Sampler::help(std::unique_ptr<Helper>& helper, const std::function<bool()>& goes_on) {
  try {
    if (!helper) helper = std::make_unique<Helper>(goal_, options_);
    auto& [simulation, prober, budget] = *helper;
    budget.end_when([this] { return is_over_.load(); });
    const SampleSpace& space = prober.space(budget);
    const std::uint64_t end = goal_.wants_one() && space.size() != 0 ? no_number : samples_to(Depth::full, space);
    while (budget.exhausted() == Coverage::Gap::none && run_next(prober, end, budget)) {
      if (!goes_on()) return true;
    }
  } catch (...) {
    // Time or memory has run out, or the program is refused. The caller's own runs say so if it matters.
  }
  helper.reset();
  return false;
}

void Sampler::take_break() {
  const Clock::time_point start = Clock::now();
  if (start < next_break_) return;
  const bool has_more = help(in_breaks_, [&] { return Clock::now() - start < length_of_break; });
  next_break_ = has_more ? Clock::now() + searching_per_break * (Clock::now() - start) : Clock::time_point::max();
}

SearchResult Sampler::search_beside(const SearchOptions& options, Budget& budget) {
  // Any but an early sample waits for a quarter of the search's time, in which that may find a run with no pause.
  const Clock::time_point quarter = born_ + (budget.deadline() - born_) / 4;
  Budget beside = budget;
  beside.end_when([&] { return has_any_ && (has_early_ || Clock::now() >= quarter); });
  WithBreaks simulation(simulation_, [this] { take_break(); });
  SearchResult result = search_paths(simulation, goal_, options, beside);
  beside.end_when(nullptr);
  budget = beside;
  const std::scoped_lock lock(mutex_);
  if (Clock::now() >= quarter || result.coverage.gap == Coverage::Gap::interrupted) paid_end_ = no_number;
  return result;
}

bool Sampler::is_futile(std::uint64_t number) const {
  return SampleSpace::may_pause(number) ? options_.bounds.pause == Duration::zero() || number >= paused_end_
                                        : needs_pause_;
}

bool Sampler::counts(std::uint64_t number, Depth depth) const {
  if (number > end_) return false;
  if (depth == Depth::full && number < paid_end_) return true;
  return number < std::min<std::uint64_t>(early_end_, effort_before_.size()) &&
         effort_before_[number] <= early_effort_ && SampleSpace::may_pause(number) == needs_pause_;
}

bool Sampler::run_next(Prober& prober, std::uint64_t end, const Budget& budget) {
  const SampleSpace& space = prober.space(budget);
  std::unique_lock lock(mutex_);
  early_end_ = samples_to(Depth::early, space);
  efforts_.resize(samples_to(Depth::full, space));
  const auto is_left = [&] { return next_ < std::min(end, useful_end()); };
  while (is_left() && is_futile(next_)) ++next_;
  if (!is_left()) return add_up_efforts(), false;
  const std::uint64_t number = next_++;
  lock.unlock();
  const Budget own = budget;  // NOLINT(performance-unnecessary-copy-initialization): the runs are charged to it.
  std::vector<DepartedRun> runs;
  std::exception_ptr failure;
  try {
    runs = prober.sample(space.sample(number), SampleSpace::may_pause(number), own);
  } catch (...) {
    failure = std::current_exception();
  }
  lock.lock();
  for (std::size_t index = 0; index < runs.size(); ++index) keep({number, index}, std::move(runs[index].witness));
  // Each such run takes the whole budget of callbacks.
  if (prober.limit() && number < end_) std::tie(end_, limit_) = std::pair{number, prober.limit()};
  if (number < efforts_.size()) efforts_[number] = own.effort() - budget.effort();
  add_up_efforts();
  changed_.notify_all();
  if (failure) std::rethrow_exception(failure);
  return !prober.limit();
}

void Sampler::keep(RunNumber run, Witness witness) {
  const std::uint64_t number = run.first;
  if (goal_.wants_one()) {
    std::uint64_t& end = SampleSpace::may_pause(number) ? paused_end_ : end_;
    end = std::min(end, number);
    has_any_ = true;
  } else {
    const auto [order, is_new] = orders_.add(witness.outcome);
    if (is_new) first_of_order_.push_back(run);
    if (run > first_of_order_[order]) return;
    found_.erase(std::exchange(first_of_order_[order], run));
  }
  found_.emplace(run, std::move(witness));
}

// A futile sample adds nothing, whether or not it was run before that was known.
void Sampler::add_up_efforts() {
  for (std::size_t number = effort_before_.size() - 1; number < efforts_.size(); ++number) {
    const std::optional<Duration> effort = is_futile(number) ? Duration{} : efforts_[number];
    if (!effort) break;
    effort_before_.push_back(effort_before_.back() + *effort);
  }
  has_early_ = has_any_ && !needs_pause_ && counts(end_, Depth::early);
}

void Sampler::sample(Depth depth, const Budget& budget) {
  const auto has_time = [&] { return budget.exhausted() == Coverage::Gap::none; };
  std::uint64_t end = 0;
  std::unique_lock lock(mutex_);
  const Duration paid = effort_before_[std::min<std::uint64_t>(paid_end_, effort_before_.size() - 1)];
  const Duration allowance =
      depth == Depth::early ? early_effort_ : paid + std::min(budget.effort_left(), Duration::max() - paid);
  const auto is_done = [&] {
    return effort_before_.size() > std::min(end, useful_end()) || effort_before_.back() > allowance;
  };
  lock.unlock();
  unless_abandoned([&] {
    if (has_time()) end = samples_to(depth, prober_.space(budget));
    for (bool has_next = true; has_time(); has_next = has_next && run_next(prober_, end, budget)) {
      std::unique_lock waiting(mutex_);
      if (is_done()) break;
      if (!has_next) changed_.wait_for(waiting, 5ms);
    }
    return true;
  });
  lock.lock();
  const auto affordable = std::ranges::upper_bound(effort_before_, allowance) - effort_before_.begin();
  paid_end_ = std::max(paid_end_, std::min(end, static_cast<std::uint64_t>(affordable)));
}

void Sampler::insist_on_pause() {
  const std::scoped_lock lock(mutex_);
  needs_pause_ = true;
  effort_before_.resize(1);
  add_up_efforts();
}

std::optional<Witness> Sampler::found(Depth depth) const {
  const std::scoped_lock lock(mutex_);
  std::optional<Witness> paused;
  for (const auto& [run, witness] : found_) {
    if (!counts(run.first, depth)) continue;
    if (!SampleSpace::may_pause(run.first)) return witness;
    if (!paused) paused = witness;
  }
  return paused;
}

std::vector<Witness> Sampler::all_found() const {
  const std::scoped_lock lock(mutex_);
  std::vector<Witness> all;
  for (const auto& [run, witness] : found_) {
    if (run.first < paid_end_ && run.first <= end_) all.push_back(witness);
  }
  return all;
}

std::optional<std::string> Sampler::limit() const {
  const std::scoped_lock lock(mutex_);
  return counts(end_, Depth::full) ? limit_ : std::nullopt;
}

}  // namespace tickwise
