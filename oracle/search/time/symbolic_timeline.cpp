#include "oracle/search/time/symbolic_timeline.hpp"

namespace tickwise {

using QuestionKind = Question::Kind;

void SymbolicTimeline::start(Duration tick) {
  take_unread();
  tick_ = tick;
  may_pause_ = pause_ > Duration::zero();
  woke_at_ = last_read_ = Instant{};
  work_at_waking_ = {};
  tallies_.assign(1, {});
  begin_run(tick);
}

void SymbolicTimeline::save(Checkpoint& checkpoint) {
  checkpoint.on_restore(tallies_.size() * sizeof(Tally), [this, tick = tick_] { start(tick); });
  save_work(checkpoint);
  checkpoint.keep_each(slack_, may_pause_, last_read_, woke_at_, work_at_waking_, tallies_);
}

Unknown SymbolicTimeline::next_unknown(UnknownKind kind) {
  Tally tally = tallies_.back();
  if (kind == UnknownKind::read) tally.most_work += unread().most;
  tallies_.push_back(tally);
  return static_cast<Unknown>(tallies_.size() - 1) * unknown_stride + static_cast<Unknown>(kind);
}

std::optional<Duration> SymbolicTimeline::most_between(Unknown earlier, Unknown later) const {
  if (earlier == later) return Duration::zero();
  const Tally& before = tallies_[earlier / unknown_stride];
  const Tally& after = tallies_[later / unknown_stride];
  if (!slack_ || before.sleeps != after.sleeps) return std::nullopt;
  // A witness rounds its solution down, which keeps only bounds of whole ticks.
  return round_up(after.most_work - before.most_work + *slack_ + tick_ - Duration{1}, tick_);
}

bool SymbolicTimeline::plainly_before(Instant now, Instant due) const {
  if (!slack_ || !woke_at_ || !now.counts_from_read() || !due.counts_from_read() || !woke_at_->counts_from_read()) {
    return false;
  }
  const Tally& tally = tallies_[now.origin / unknown_stride];
  if (tally.sleeps != tallies_.back().sleeps) return false;
  const std::optional<Duration> lead =
      woke_at_->origin <= due.origin ? Duration::zero() : SymbolicTimeline::most_between(due.origin, woke_at_->origin);
  const Duration awake = tally.most_work - work_at_waking_ + *slack_ + tick_;
  return lead && *lead + woke_at_->offset + awake + now.offset < due.offset;
}

// A pause is work that may take no time. One before a sleep needs no offer, as the read after the sleep can have it.
Duration SymbolicTimeline::offer_pause() {
  if (!may_pause_ || ask({.kind = QuestionKind::pause}) == 0) return {};
  may_pause_ = false;
  return pause_;
}

Instant SymbolicTimeline::read_as(QuestionKind kind) {
  spend({.most = offer_pause()});
  const Unknown result = next_unknown(UnknownKind::read);
  ask({.kind = kind, .result = result, .work = take_unread()});
  return last_read_ = {result};
}

Instant SymbolicTimeline::arrival(Instant cause, const Window& window) {
  Window widened = window;
  if (window.lateness != Window::Lateness::none) widened.cost.most += offer_pause();
  const Unknown result = next_unknown(UnknownKind::arrival);
  ask({.kind = QuestionKind::arrival, .result = result, .subject = cause, .window = &widened});
  return {result};
}

void SymbolicTimeline::wait_until(Instant wake, std::optional<Duration> spin) {
  const Unknown result = next_unknown(UnknownKind::read);
  Question question{
      .kind = QuestionKind::sleep, .result = result, .work = take_unread(), .subject = wake, .spin = spin};
  if (plainly_before({result}, wake)) question.plain_answer = 1;
  ++tallies_.back().sleeps;
  const Answer sleeps = ask(question);
  woke_at_ = sleeps != 0 ? std::optional{wake} : std::nullopt;
  last_read_ = sleeps == 1 && slack_ && !spin ? wake : Instant{result};
  work_at_waking_ = tallies_.back().most_work;
}

bool SymbolicTimeline::ask_reached(Instant now, Contender due, const Rule* rule) {
  Question question{.kind = QuestionKind::reached, .subject = now, .contenders = {&due, 1}, .rule = rule};
  if (plainly_before(now, due.at)) question.plain_answer = 0;
  return ask(question) != 0;
}

std::size_t SymbolicTimeline::first_of(std::span<const Contender> contenders, Ties ties, const Rule& rule) {
  return static_cast<std::size_t>(
      ask({.kind = QuestionKind::first, .ties = ties, .contenders = contenders, .rule = &rule}));
}

std::size_t SymbolicTimeline::choose(std::size_t count, const Rule& rule) {
  return count < 2 ? 0 : static_cast<std::size_t>(ask({.kind = QuestionKind::choice, .rule = &rule, .count = count}));
}

Reading SymbolicTimeline::take_reading() {
  spend({.most = offer_pause()});
  last_read_ = {next_unknown(UnknownKind::read)};
  const Duration estimate{ask({.kind = QuestionKind::reading, .result = last_read_.origin, .work = take_unread()})};
  return {last_read_, estimate, worked()};
}

Reading SymbolicTimeline::last_reading() {
  return {last_read_, Duration{ask({.kind = QuestionKind::last_reading})}, worked_at_read(), false};
}

Duration SymbolicTimeline::observe(const Reading& reading) {
  return Duration{ask({.kind = QuestionKind::observe, .reading = &reading})};
}

// It is a race with an unknown threshold.
bool SymbolicTimeline::test_span(Instant later, Instant earlier, Duration holds_from, Duration fails_until,
                                 const Rule& rule) {
  const Cost window{.least = round_up(holds_from, tick_), .most = fails_until + Duration{1}};
  return reached(later, arrival(earlier, {window}), rule);
}

bool SymbolicTimeline::hides(Printed kind) { return ask({.kind = QuestionKind::hide, .printed = kind}) != 0; }

std::uint64_t SymbolicTimeline::random_seed() {
  return static_cast<std::uint64_t>(ask({.kind = QuestionKind::random}));
}

}  // namespace tickwise
