#pragma once

#include <optional>
#include <vector>

#include "oracle/search/time/symbolic_timeline.hpp"
#include "oracle/search/time/time_model.hpp"
#include "sim/core/trace.hpp"

namespace tickwise {

/// Symbolic time that takes every answer from a concrete timeline, so the run is the one that `guide` alone would give.
class GuidedTimeline final : public SymbolicTimeline {
 public:
  /// Keeps the trail of the run.
  GuidedTimeline(Timeline& guide, const Bounds& bounds) : SymbolicTimeline(bounds), guide_(guide) {}
  /// Tells the tracer of each answer that could have been another within `bounds`.
  GuidedTimeline(Timeline& guide, const Bounds& bounds, const Listeners& listeners)
      : SymbolicTimeline(bounds.without_pause()),
        guide_(guide),
        model_(std::in_place, bounds, listeners.watcher),
        tracer_(listeners.tracer) {}

  [[nodiscard]] const Trail& trail() const { return trail_; }
  [[nodiscard]] Duration elapsed_after(const Cost& work) const override { return guide_.elapsed_after(work); }
  [[nodiscard]] Duration time_of(Instant instant) const override {
    return values_[instant.origin / unknown_stride] + instant.offset;
  }
  [[nodiscard]] std::optional<Duration> most_between(Unknown earlier, Unknown later) const override;

 private:
  void begin_run(Duration tick) override;
  Answer ask(const Question& question) override;
  void merge(std::uint32_t place, const Fingerprinted& state) override;

  [[nodiscard]] Instant concrete(Instant instant) const { return {0, time_of(instant)}; }
  Answer ask_guide(const Question& question);
  void follow(TimeModel& model, const Question& question, Answer answer);
  void stop_following();
  void report_race(const Question& question, Answer answer, std::size_t options);

  Timeline& guide_;
  std::optional<TimeModel> model_;
  Tracer* tracer_ = nullptr;
  Trail trail_;
  std::vector<Duration> values_;
  std::vector<Contender> contenders_;
  Fingerprint print_;
};

}  // namespace tickwise
