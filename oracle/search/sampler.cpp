#include "oracle/search/sampler.hpp"

#include <algorithm>

#include "oracle/search/search.hpp"
#include "oracle/search/timekeeper.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

/// Most searches are over before this, and then no other simulation is made.
constexpr auto quiet_start = 100ms;
/// With one job, the search and the sampling take turns.
constexpr auto length_of_break = 40ms;
constexpr auto between_breaks = 160ms;

std::uint64_t samples_to(Sampler::Depth depth, const SampleSpace& space) {
  const bool is_early = depth == Sampler::Depth::early;
  return SampleSpace::samples_a_round *
         (is_early ? std::min<std::uint64_t>(space.size(), 64) : std::min<std::uint64_t>(8 * space.size(), 512));
}

}  // namespace

Sampler::Sampler(Simulation& simulation, const Goal& goal, const SearchOptions& options)
    : simulation_(simulation),
      goal_(goal),
      options_(options),
      prober_(simulation, goal, options.bounds),
      next_break_(Clock::now() + between_breaks) {
  if (!options_.started) options_.started = Clock::now();
  if (!options_.simulate) return;
  try {
    for (unsigned job = 1; job < std::max(options_.jobs, 2U); ++job) helpers_.emplace_back([this] { help(); });
  } catch (const std::system_error&) {
    // WebAssembly has no threads. The caller's own runs take the samples.
  }
}

Sampler::~Sampler() {
  {
    const std::scoped_lock lock(mutex_);
    is_over_ = true;
  }
  changed_.notify_all();
  for (std::thread& helper : helpers_) helper.join();
}

void Sampler::help() {
  if (std::unique_lock lock(mutex_); changed_.wait_for(lock, quiet_start, [&] { return is_over_; })) return;
  try {
    if (!await_turn(false)) return;
    Budget budget(options_);
    budget.end_when([this] { return !await_turn(true); });
    const std::unique_ptr<Simulation> simulation = options_.simulate();
    Prober prober(*simulation, goal_, options_.bounds);
    const SampleSpace& space = prober.space(budget);
    const std::uint64_t end = goal_.wants_one() && space.size() != 0 ? no_number : samples_to(Depth::full, space);
    while (await_turn(false) && budget.exhausted() == Coverage::Gap::none && run_next(prober, end, budget)) continue;
  } catch (...) {
    // Time or memory has run out, or the program is refused. The caller's own runs say so if it matters.
  }
}

bool Sampler::await_turn(bool in_run) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return is_over_ || options_.jobs > 1 || is_break_ || (in_run && is_joined_); });
  return !is_over_;
}

SearchResult Sampler::search_beside(const SearchOptions& options, Budget& budget) {
  Budget beside = budget;
  beside.end_when([&] { return makes_search_moot(beside); });
  SearchResult result = search_paths(simulation_, goal_, options, beside);
  beside.end_when(nullptr);
  budget = beside;
  return result;
}

bool Sampler::makes_search_moot(const Budget& search) {
  // Any other sample waits for a quarter of the search's time, in which that may find a run with no pause.
  if (has_any_) return has_early_ || Clock::now() - born_ >= (search.deadline() - born_) / 4;
  if (options_.jobs > 1 || helpers_.empty() || Clock::now() < next_break_) return false;
  std::unique_lock lock(mutex_);
  is_break_ = true;
  changed_.notify_all();
  changed_.wait_for(lock, length_of_break, [&] { return next_ >= end_; });
  is_break_ = false;
  next_break_ = Clock::now() + between_breaks;
  return false;
}

bool Sampler::is_futile(std::uint64_t number) const {
  return SampleSpace::may_pause(number) ? options_.bounds.pause == Duration::zero() || number >= paused_end_
                                        : needs_pause_;
}

bool Sampler::run_next(Prober& prober, std::uint64_t end, const Budget& budget) {
  const SampleSpace& space = prober.space(budget);
  std::unique_lock lock(mutex_);
  const auto is_left = [&] { return next_ < std::min({end, end_, needs_pause_ ? paused_end_ : no_number}); };
  while (is_left() && is_futile(next_)) ++next_;
  if (!is_left()) return false;
  const std::uint64_t number = next_++;
  running_.insert(number);
  lock.unlock();
  std::vector<DepartedRun> runs;
  std::exception_ptr failure;
  try {
    runs = prober.sample(space.sample(number), SampleSpace::may_pause(number), budget);
  } catch (...) {
    failure = std::current_exception();
  }
  lock.lock();
  running_.erase(number);
  for (std::size_t index = 0; index < runs.size(); ++index)
    keep({number, index}, std::move(runs[index].witness), space);
  // Each such run takes the whole budget of callbacks.
  if (prober.limit() && number < end_) std::tie(end_, limit_) = std::pair{number, prober.limit()};
  changed_.notify_all();
  if (failure) std::rethrow_exception(failure);
  return !prober.limit();
}

void Sampler::keep(RunNumber run, Witness witness, const SampleSpace& space) {
  const std::uint64_t number = run.first;
  if (goal_.wants_one()) {
    std::uint64_t& end = SampleSpace::may_pause(number) ? paused_end_ : end_;
    end = std::min(end, number);
    early_end_ = samples_to(Depth::early, space);
    has_early_ = has_early_ || (!SampleSpace::may_pause(number) && number < early_end_);
    has_any_ = true;
  } else {
    const auto [order, is_new] = orders_.add(witness.outcome);
    if (is_new) first_of_order_.push_back(run);
    if (run > first_of_order_[order]) return;
    found_.erase(std::exchange(first_of_order_[order], run));
  }
  found_.emplace(run, std::move(witness));
}

void Sampler::sample(Depth depth, const Budget& budget) {
  const auto set_joined = [&](bool is_joined) {
    const std::scoped_lock lock(mutex_);
    is_joined_ = is_joined;
    changed_.notify_all();
  };
  const auto has_time = [&] { return budget.exhausted() == Coverage::Gap::none; };
  set_joined(true);
  unless_abandoned([&] {
    const std::uint64_t end = has_time() ? samples_to(depth, prober_.space(budget)) : 0;
    while (has_time() && run_next(prober_, end, budget)) continue;
    std::unique_lock lock(mutex_);
    while (!running_.empty() && *running_.begin() < std::min(end, end_) && has_time()) changed_.wait_for(lock, 5ms);
    return true;
  });
  set_joined(false);
}

void Sampler::insist_on_pause() {
  const std::scoped_lock lock(mutex_);
  needs_pause_ = true;
}

std::optional<Witness> Sampler::found(Depth depth) const {
  const std::scoped_lock lock(mutex_);
  if (found_.empty()) return std::nullopt;
  const auto& [run, witness] = *std::ranges::min_element(
      found_, {}, [](const auto& entry) { return SampleSpace::may_pause(entry.first.first); });
  const bool is_early = run.first < early_end_ && SampleSpace::may_pause(run.first) == needs_pause_;
  return is_early || depth == Depth::full ? std::optional{witness} : std::nullopt;
}

std::vector<Witness> Sampler::all_found() const {
  const std::scoped_lock lock(mutex_);
  std::vector<Witness> all;
  for (const auto& [number, witness] : found_) all.push_back(witness);
  return all;
}

std::optional<std::string> Sampler::limit() const {
  const std::scoped_lock lock(mutex_);
  return limit_;
}

}  // namespace tickwise
