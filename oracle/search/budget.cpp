#include "oracle/search/budget.hpp"

namespace tickwise {
namespace {

constexpr std::uint64_t detail_steps = 10'000'000;
constexpr std::chrono::seconds detail_effort{2};
constexpr std::uint64_t steps_per_microsecond = 25;

// How long after the time is up new witnesses may be begun, new details may be, and a run may go on.
constexpr std::chrono::milliseconds witness_grace{250};
constexpr std::chrono::milliseconds detail_grace{450};
constexpr std::chrono::milliseconds run_grace{600};

}  // namespace

Budget::Budget(const SearchOptions& options)
    : interrupted_(options.interrupted),
      limit_(options.time_limit),
      effort_limit_(options.effort_limit),
      time_up_(options.started.value_or(Clock::now()) + limit_),
      deadline_(time_up_),
      run_deadline_(time_up_),
      most_effort_(effort_limit_) {}

Budget Budget::for_details() const {
  Budget details = *this;
  const Clock::time_point now = Clock::now();
  details.deadline_ = std::min(now + limit_, time_up_ + detail_grace);
  details.run_deadline_ = std::min(now + limit_, time_up_ + run_grace);
  details.spent_ = 0;
  details.most_steps_ = detail_steps + 2 * longest_run_;
  details.effort_of_runs_ = {};
  details.limit_effort(std::min<Duration>(scale(), detail_effort));
  return details;
}

Budget Budget::for_margin() const {
  Budget margin = for_details();
  margin.most_steps_ += spent_;
  return margin;
}

Budget Budget::for_attempt(std::uint64_t margins) const {
  Budget attempt = for_margin();
  const Clock::time_point now = Clock::now();
  attempt.most_steps_ *= margins;
  attempt.most_effort_ = effort_left() / 2;
  attempt.deadline_ = now + (deadline_ - now) / 2;
  attempt.run_deadline_ = run_deadline_;
  return attempt;
}

Budget Budget::for_part(std::size_t parts, std::size_t of) const {
  Budget part = *this;
  const Clock::time_point now = Clock::now();
  if (now < deadline_)
    part.deadline_ = now + (deadline_ - now) / static_cast<Clock::rep>(of) * static_cast<Clock::rep>(parts);
  part.most_effort_ = effort() + effort_left() / static_cast<Duration::rep>(of) * static_cast<Duration::rep>(parts);
  return part;
}

Budget Budget::for_sampling(Coverage::Gap gap) const {
  constexpr int brief_part = 16;
  Budget sampling = for_details();
  if (gap == Coverage::Gap::observation) sampling.limit_effort(scale() / brief_part);
  return sampling;
}

Budget Budget::for_shrinking() const {
  Budget shrinking = for_details();
  shrinking.deadline_ = shrinking.for_part(3, 4).deadline_;
  shrinking.most_effort_ = std::max(shrinking.most_effort_, scale() / 3);
  return shrinking;
}

Budget Budget::for_witnesses() const {
  Budget witnesses = *this;
  witnesses.deadline_ = time_up_ + witness_grace;
  witnesses.run_deadline_ = time_up_ + run_grace;
  witnesses.most_steps_ = std::numeric_limits<std::uint64_t>::max();
  witnesses.most_effort_ = witnesses.effort_limit_ = Duration::max();
  witnesses.outlasts_interruption_ = true;
  return witnesses;
}

Duration Budget::effort() const {
  return effort_of_runs_ + Duration{static_cast<Duration::rep>(spent_ / steps_per_microsecond)};
}

bool Budget::is_interrupted_for(Clock::duration span) const {
  if (interrupted_ == nullptr || !*interrupted_) return false;
  const Clock::time_point now = Clock::now();
  if (!shared_->interrupted_at) shared_->interrupted_at = now;
  return !outlasts_interruption_ || now - *shared_->interrupted_at >= span;
}

Coverage::Gap Budget::exhausted() const {
  if (is_interrupted_for(witness_grace)) return Coverage::Gap::interrupted;
  if (is_moot_ && is_moot_()) return Coverage::Gap::time_limit;
  const bool is_spent = spent_ > most_steps_ || effort() > most_effort_;
  return is_spent || Clock::now() > deadline_ ? Coverage::Gap::time_limit : Coverage::Gap::none;
}

bool Budget::abandons_run(bool in_new_callback) const {
  if (effort() > effort_limit_ || (is_moot_ && is_moot_())) return true;
  return is_interrupted_for(run_grace) || Clock::now() > (in_new_callback ? run_deadline_ : time_up_ + run_grace);
}

bool Budget::abandons_run_soon() const {
  constexpr int last_part = 16;
  return Clock::now() + std::min<Duration>(limit_ / last_part, run_grace) > run_deadline_;
}

}  // namespace tickwise
