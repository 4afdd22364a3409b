#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "reports/teach/cast.hpp"
#include "reports/teach/forks.hpp"

namespace tickwise {

/// A traced run as steps that a learner can follow, each with its sentence. `explain` and the page both tell it.
/// Steps are passed on as they are told, and not kept.
struct Story {
  struct Step {
    enum class Kind : std::uint8_t { starts, acts, returns, loop, race, ends };

    Kind kind = Kind::acts;
    std::size_t event = 0;  ///< The one of the trace that it tells of, or leads up to.
    Duration time{};
    std::string_view station;      ///< Where the loop is in its cycle.
    std::size_t job = Cast::none;  ///< The job that the step is about.
    std::size_t running = Cast::none;
    std::size_t depth = 0;                ///< How many jobs are running, one inside another.
    std::uint32_t line = 0;               ///< In the program's own file.
    const Trace::Frame* stack = nullptr;  ///< The innermost frame.
    std::string text;
    std::string history;  ///< What led to it, such as what queued a callback and where it waited.
    const Rule* rule = nullptr;

    [[nodiscard]] std::string whole_text() const { return history.empty() ? text : text + ' ' + history; }
  };

  /// The first step that shows what an event has done. One past the last for `Cast::none`.
  [[nodiscard]] std::size_t step_of(std::size_t event) const { return event == Cast::none ? step_count : steps[event]; }

  std::size_t step_count = 0;
  std::vector<std::uint32_t> steps;  ///< For each event, and for the end of the trace.
  std::vector<Fork> forks;           ///< One for each step that is a race.
};

/// Hears a step, which is valid during the call.
using StepListener = std::function<void(const Story::Step&)>;

[[nodiscard]] Story tell(const Cast& cast, std::vector<Fork> forks, const StepListener& listener);

/// Tells the run that was asked for. `file` is the program's name in its sites.
void tell_first_run(const Study& study, std::string_view file,
                    const std::function<void(const Story::Step&, const Cast&)>& listener);

}  // namespace tickwise
