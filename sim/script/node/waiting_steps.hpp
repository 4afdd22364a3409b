#pragma once

#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "sim/script/node/step.hpp"

namespace tickwise {

/// The steps of an UntimedLoop that are still to run.
struct WaitingSteps {
  std::deque<Step> free;        ///< They are taken in turn, with no choice.
  std::vector<Step> contended;  ///< They wait until none is free.
  std::vector<Step> blocked;    ///< Each waits for another.

  void add(Step step);
  void contend(Step step);
  [[nodiscard]] std::optional<Step> cancel(JobId job);
  /// Frees the steps that are blocked behind one that has run.
  void release(const Step& done);

  /// The step that another is blocked behind, which may be one of `cancelled`. Null if there is none, or it is running.
  [[nodiscard]] const Step* before(const Step& step, std::span<const Step> cancelled = {}) const;
  [[nodiscard]] const Step& first_in_line(const Step& step, std::span<const Step> cancelled = {}) const;
  /// What is in `past` and in that of each of them.
  [[nodiscard]] Past common_past(Past past) const;
};

}  // namespace tickwise
