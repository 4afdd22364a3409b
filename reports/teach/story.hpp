#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "oracle/course/study.hpp"
#include "reports/teach/forks.hpp"

namespace tickwise {

/// A traced run as steps that a learner can follow, each with its sentence. `explain` and the page both tell it.
/// Steps are passed on as they are told, and not kept. The study must outlive the story.
struct Story {
  static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

  /// One wait in a queue, and the call that ends it. An interval has one for each period.
  struct Job {
    JobNote note;
    std::optional<Duration> due;
    Duration queued_at{};
    std::size_t parent = none;   ///< The job that was running when it was queued.
    std::size_t entered = none;  ///< The step that queues it.
    std::size_t left = none;     ///< The step that starts or cancels it.
    const Rule* rule = nullptr;  ///< Why it was next.
  };

  struct Step {
    enum class Kind : std::uint8_t { starts, acts, returns, loop, race, ends };

    Kind kind = Kind::acts;
    Duration time{};
    std::string_view station;  ///< Where the loop is in its cycle.
    std::size_t job = none;    ///< The job that the step is about.
    std::size_t running = none;
    std::size_t depth = 0;                ///< How many jobs are running, one inside another.
    std::uint32_t line = 0;               ///< In the program's own file.
    const Trace::Frame* stack = nullptr;  ///< The innermost frame.
    std::string text;
    std::string history;  ///< What led to it, such as what queued a callback and where it waited.
    const Rule* rule = nullptr;

    [[nodiscard]] std::string whole_text() const { return history.empty() ? text : text + ' ' + history; }
  };

  struct Line {
    std::string_view text;
    std::size_t step = 0;
    std::size_t job = none;
  };

  /// The lines that one step begins.
  struct Passage {
    std::size_t count = 0;
    std::size_t step = 0;
    std::size_t job = none;
  };

  void for_each_line(const std::function<void(const Line&)>& visit) const;

  std::deque<Job> jobs;
  std::size_t step_count = 0;
  std::string_view output;
  std::vector<Passage> passages;  ///< They follow each other from the start of `output`.
  std::size_t line_count = 0;     ///< In those.
  std::vector<Fork> forks;        ///< One for each step that is a race.
};

/// Hears a step, which is valid during the call, and gets the story up to there, with the jobs that the step names.
using StepListener = std::function<void(const Story::Step&, const Story&)>;

/// Tells one run of a study. `file` is the program's name in its sites.
[[nodiscard]] Story tell(const Study& study, std::size_t run, std::vector<Fork> forks, std::string_view file,
                         const StepListener& listener);

/// Tells the run that was asked for.
Story tell_first_run(const Study& study, std::string_view file, const StepListener& listener);

}  // namespace tickwise
