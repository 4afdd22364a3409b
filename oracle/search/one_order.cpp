#include "oracle/search/one_order.hpp"

#include "oracle/search/order_index.hpp"
#include "oracle/search/time/schedule_timeline.hpp"
#include "oracle/search/time/symbolic_timeline.hpp"
#include "oracle/search/timekeeper.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

struct OrderOpen {};

class HurriedTimeline final : public SymbolicTimeline {
 public:
  explicit HurriedTimeline(const Bounds& bounds) : SymbolicTimeline(bounds.with_pause_as_slack(), Mode::hurried) {}

  // Once the loop is running, a sleep that was skipped may lie between any two reads.
  [[nodiscard]] std::optional<Duration> most_between(Unknown earlier, Unknown later) const override {
    if (earlier != later && later > last_of_main_) return std::nullopt;
    return SymbolicTimeline::most_between(earlier, later);
  }

  void note_rival() override { throw OrderOpen{}; }

 private:
  void begin_run(Duration /*tick*/) override {}
  void merge(std::uint32_t /*place*/, const Fingerprinted& /*state*/) override { in_main_ = false; }

  Answer ask(const Question& question) override {
    if (in_main_ && question.result != 0) last_of_main_ = question.result;
    if (!question.has_answer() || question.kind == Question::Kind::sleep) return 0;
    if (question.kind != Question::Kind::first) throw OrderOpen{};
    const std::optional<std::size_t> first = plain_first(question);
    if (!first) throw OrderOpen{};
    return static_cast<Answer>(*first);
  }

  Unknown last_of_main_ = 0;
  bool in_main_ = true;
};

/// Time that is never late. Its first choice, which says what browser this is, takes each value in turn.
class RefereedTimeline final : public ExcessTimeline {
 public:
  RefereedTimeline() : ExcessTimeline(Mode::refereed) {}

  /// False after the last.
  bool take_next_choice() { return ++choice_ < std::exchange(choices_, 0); }

  std::size_t choose(std::size_t count, const Rule& /*rule*/) override {
    if (choices_ != 0) return 0;
    choices_ = count;
    return choice_;
  }

  void note_rival() override { throw OrderOpen{}; }

 private:
  std::int64_t answer(std::int64_t least, std::int64_t /*step*/, std::uint64_t /*count*/) override { return least; }
  std::size_t break_tie(std::span<const std::size_t> tied) override { return tied.front(); }

  std::size_t choice_ = 0;
  std::size_t choices_ = 0;
};

/// Nothing if the run leaves the order open.
std::optional<Outcome> unrivalled_run(Simulation& simulation, Timeline& timeline, const Budget& budget) {
  Timekeeper keeper(budget);
  try {
    const Outcome& outcome = simulation.run(timeline, {.watcher = &keeper});
    return outcome.end == End::limit || outcome.observation ? std::nullopt : std::optional{outcome};
  } catch (const OrderOpen&) {
    return std::nullopt;
  } catch (const Timekeeper::Abandoned&) {
    return std::nullopt;
  } catch (const Unsupported&) {
    return std::nullopt;  // The search itself reports it, if a legal run gets there.
  }
}

}  // namespace

bool has_one_order_when_hurried(Simulation& simulation, const Bounds& bounds, const Budget& budget) {
  HurriedTimeline timeline(bounds);
  return unrivalled_run(simulation, timeline, budget).has_value();
}

bool has_only_timers_in_line(Simulation& simulation, const Budget& budget) {
  if (simulation.host().family != Family::browser) return false;
  RefereedTimeline timeline;
  const std::optional<Outcome> first = unrivalled_run(simulation, timeline, budget);
  while (first && timeline.take_next_choice()) {
    const std::optional<Outcome> other = unrivalled_run(simulation, timeline, budget);
    if (!other || !same_result(*first, *other)) return false;
  }
  return first.has_value();
}

}  // namespace tickwise
