#include "oracle/search/one_order.hpp"

#include "oracle/search/time/symbolic_timeline.hpp"
#include "oracle/search/timekeeper.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

struct OrderOpen {};

class HurriedTimeline final : public SymbolicTimeline {
 public:
  explicit HurriedTimeline(const Bounds& bounds) : SymbolicTimeline(bounds.slack, Mode::hurried) {}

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

}  // namespace

bool plainly_has_one_order(Simulation& simulation, const Bounds& bounds, const Budget& budget) {
  HurriedTimeline timeline(bounds);
  Timekeeper keeper(budget);
  try {
    return simulation.run(timeline, {.watcher = &keeper}).end != End::limit;
  } catch (const OrderOpen&) {
    return false;
  } catch (const Timekeeper::Abandoned&) {
    return false;
  } catch (const Unsupported&) {
    return false;  // The search itself reports it, if a legal run gets there.
  }
}

}  // namespace tickwise
