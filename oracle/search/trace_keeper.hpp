#pragma once

#include <utility>

#include "sim/core/kept_trace.hpp"

namespace tickwise {

/// Keeps the first events of a run, and then abandons it.
class TraceKeeper final : public Tracer {
 public:
  explicit TraceKeeper(std::size_t max_events) : max_events_(max_events) {}

  /// Calls `run`, which must trace to this keeper. False if it was abandoned.
  template <typename RunTraced>
  bool follow(RunTraced run) {
    try {
      run();
      return true;
    } catch (const Full&) {
      return false;
    }
  }

  [[nodiscard]] Trace take() { return std::move(trace_); }

  void record(TraceEvent event) override {
    if (trace_.size() == max_events_) throw Full{};
    trace_.add(event);
  }

 private:
  struct Full {};

  Trace trace_;
  std::size_t max_events_;
};

}  // namespace tickwise
