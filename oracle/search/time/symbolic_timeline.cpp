#include "oracle/search/time/symbolic_timeline.hpp"

namespace tickwise {

using QuestionKind = Question::Kind;

void SymbolicTimeline::start(Duration tick) {
  take_unread();
  unknowns_ = 0;
  begin_run(tick);
}

Unknown SymbolicTimeline::next_unknown(UnknownKind kind) {
  unknowns_ += unknown_stride;
  return unknowns_ + static_cast<Unknown>(kind);
}

Instant SymbolicTimeline::read_as(QuestionKind kind) {
  const Unknown result = next_unknown(UnknownKind::read);
  ask({.kind = kind, .result = result, .work = take_unread()});
  return {result};
}

Instant SymbolicTimeline::arrival(Instant cause, const Window& window) {
  const Unknown result = next_unknown(UnknownKind::arrival);
  ask({.kind = QuestionKind::arrival, .result = result, .subject = cause, .window = &window});
  return {result};
}

void SymbolicTimeline::sleep_until(Instant wake) {
  ask({.kind = QuestionKind::sleep, .result = next_unknown(UnknownKind::read), .work = take_unread(), .subject = wake});
}

bool SymbolicTimeline::ask_reached(Instant now, Contender due, const Rule* rule) {
  return ask({.kind = QuestionKind::reached, .subject = now, .contenders = {&due, 1}, .rule = rule}) != 0;
}

std::size_t SymbolicTimeline::first_of(std::span<const Contender> contenders, Ties ties, const Rule& rule) {
  return static_cast<std::size_t>(
      ask({.kind = QuestionKind::first, .ties = ties, .contenders = contenders, .rule = &rule}));
}

std::size_t SymbolicTimeline::choose(std::size_t count, const Rule& rule) {
  return count < 2 ? 0 : static_cast<std::size_t>(ask({.kind = QuestionKind::choice, .rule = &rule, .count = count}));
}

Duration SymbolicTimeline::observe() {
  return Duration{
      ask({.kind = QuestionKind::observe, .result = next_unknown(UnknownKind::read), .work = take_unread()})};
}

std::uint64_t SymbolicTimeline::random_seed() {
  return static_cast<std::uint64_t>(ask({.kind = QuestionKind::random}));
}

}  // namespace tickwise
