#include "reports/teach/story.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "oracle/text/lines.hpp"
#include "reports/teach/places.hpp"
#include "reports/teach/sentences.hpp"
#include "reports/text/callbacks.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"

namespace tickwise {
namespace {

using StepKind = Story::Step::Kind;

constexpr std::size_t most_remaining_lines = 1000;

class Teller {
 public:
  Teller(const Study& study, std::size_t run, std::string_view file, const StepListener& listener)
      : run_(study.runs[run].traced), family_(study.setup.host.family), file_(file), listener_(listener) {
    story_.output = run_.outcome.output;
  }

  Story tell(std::vector<Fork> forks) && {
    auto fork = forks.begin();
    for (std::size_t index = 0; index <= run_.trace.size(); ++index) {
      for (; fork != forks.end() && fork->event == index; ++fork) {
        Story::Step step = new_step(StepKind::race, fork_sentence(*fork, file_));
        step.history = other_clock_sentence(*fork, now_);
        step.rule = fork->rule;
        fork->step = story_.step_count;
        add(step);
      }
      if (index < run_.trace.size()) take(index);
    }
    if (run_.truncated) add_remaining_lines();
    running_.clear();
    station_ = {};
    add(new_step(StepKind::ends, ending_sentence(run_, family_)));
    story_.forks = std::move(forks);
    return std::move(story_);
  }

 private:
  void take(std::size_t index) {
    using enum TraceEvent::Kind;
    const Trace::Event& event = run_.trace[index];
    if (event.kind == phase) return enter_phase(event);
    if (event.kind == raced) return;  // Forks are the races that change the order.
    if (event.kind != finished) tell_phases();
    pass_time(event);
    switch (event.kind) {
      case queued: return queue(event, index + 1 < run_.trace.size() ? run_.trace[index + 1] : event);
      case started: return start(event);
      case finished: return finish();
      case printed: return print(event);
      case cancelled: return cancel(event);
      case threw: return add(action(event, fmt::format("Nothing catches {}.", in_quotes(*event.text))));
      case slept: return sleep(event);
      case painted: return paint();
      default: return note(event);
    }
  }

  /// Time that passes inside a callback matters only to a timer or the like, so it is told only if the run has one.
  void pass_time(const Trace::Event& event) {
    const bool blocked = !running_.empty() && event.time - now_ >= std::chrono::milliseconds{1};
    now_ = event.time;
    if (!blocked || !has_deadlines_) return;
    if (event.kind == TraceEvent::Kind::printed && family_ == Family::node && story_.line_count == 0) {
      add(action(event, busy_sentence(now_, true)));
    } else {
      add(new_step(StepKind::acts, busy_sentence(now_, false), running()));
    }
  }

  /// The last step of a run that is cut short shows the rest of its output, unless that is long too.
  void add_remaining_lines() {
    const std::size_t remaining = count_lines(story_.output) - story_.line_count;
    if (remaining <= most_remaining_lines) add_passage(remaining, Story::none);
  }

  void add_passage(std::size_t count, std::size_t job) {
    if (count != 0) story_.passages.push_back({count, story_.step_count, job});
    story_.line_count += count;
  }

  void add(const Story::Step& step) {
    listener_(step, story_);
    ++story_.step_count;
  }

  [[nodiscard]] Story::Step new_step(StepKind kind, std::string text, std::size_t job = Story::none) const {
    Story::Step step{kind, now_, station_, job, running(), running_.size()};
    step.text = std::move(text);
    return step;
  }

  [[nodiscard]] Story::Step action(const Trace::Event& event, std::string text, std::size_t job = Story::none) const {
    Story::Step step = new_step(running_.empty() ? StepKind::loop : StepKind::acts, std::move(text), job);
    if (job == Story::none) step.job = running();
    step.stack = event.stack;
    step.rule = event.rule;
    step.line = line_in_file(*event.place);
    for (const Trace::Frame* frame = event.stack; frame != nullptr && step.line == 0; frame = frame->caller)
      step.line = line_in_file(*frame);
    return step;
  }

  [[nodiscard]] std::size_t running() const { return running_.empty() ? Story::none : running_.back(); }
  [[nodiscard]] std::uint32_t line_in_file(const Site& site) const { return site.file == file_ ? site.line : 0; }
  [[nodiscard]] std::uint32_t line_in_file(const Trace::Frame& frame) const {
    return *frame.file == file_ ? frame.line : 0;
  }

  void enter_phase(const Trace::Event& event) {
    if (family_ != Family::node) return;
    const auto stations = stations_of(family_);
    const auto station = std::ranges::find(stations, *event.text);
    if (station != stations.end()) phases_.emplace_back(*station);
    if (*event.text != "exit") return;
    phases_.clear();
    station_ = {};
  }

  /// Phases in which nothing happens share one step with the next in which something does.
  void tell_phases() {
    if (phases_.empty()) return;
    const auto stations = stations_of(family_);
    station_ = *std::ranges::find(stations, phases_.back());
    phases_.pop_back();
    add(new_step(StepKind::loop, phase_sentence(phases_, station_)));
    phases_.clear();
  }

  void queue(const Trace::Event& event, const Trace::Event& next) {
    const std::size_t index = story_.jobs.size();
    Story::Job& job = story_.jobs.emplace_back(
        Story::Job{{*event.text, event.queue, event.place->site(), event.code->code()}, event.due, now_, running()});
    if (const auto earlier = job_of_id_.find(event.job); earlier != job_of_id_.end()) leave(earlier->second);
    job_of_id_[event.job] = index;
    // A hidden step is known by the callback that led to it.
    if (!callback_site(job.note).known() && event.queue == Queue::microtask && !running_.empty()) {
      job.note.site = callback_site(story_.jobs[running()].note);
    }
    const bool called_at_once = next.kind == TraceEvent::Kind::started && next.job == event.job && !running_.empty();
    if (event.queue == Queue::script || event.queue == Queue::listener || called_at_once) {
      callers_ = event.stack;
    } else {
      job.entered = story_.step_count;
      Story::Step step = action(event, queued_sentence(job, file_), index);
      if (step.line == 0) step.line = line_in_file(callback_site(job.note));
      add(step);
    }
  }

  void leave(std::size_t job) { story_.jobs[job].left = std::min(story_.jobs[job].left, story_.step_count); }

  void start(const Trace::Event& event) {
    const auto [known, is_new] = job_of_id_.try_emplace(event.job, story_.jobs.size());
    if (is_new) story_.jobs.push_back({{.queue = event.queue, .code = event.code->code()}});
    const std::size_t index = known->second;
    Story::Job& job = story_.jobs[index];
    leave(index);
    job.rule = event.rule;
    if (family_ == Family::browser && (running_.empty() || event.queue == Queue::microtask)) {
      station_ = browser_station(event.queue);
    }
    std::string text = started_sentence(job, !running_.empty(), file_);
    running_.push_back(index);
    stations_.push_back(station_);
    Story::Step step = new_step(StepKind::starts, std::move(text), index);
    step.history = history_sentence(story_, job, now_, file_);
    step.rule = event.rule;
    step.line = event.code->line != 0 ? line_in_file(*event.code) : line_in_file(job.note.site);
    Trace::Frame top = *event.code;
    top.caller = std::exchange(callers_, nullptr);
    if (top.caller != nullptr) step.stack = &top;
    add(step);
  }

  void finish() {
    if (running_.empty()) return;
    const JobNote& note = story_.jobs[running()].note;
    running_.pop_back();
    stations_.pop_back();
    if (!stations_.empty()) station_ = stations_.back();
    if (note.queue != Queue::script || !running_.empty()) return;
    add(new_step(StepKind::returns, capitalized(callback_phrase(note, file_)) + " ends, and the call stack is empty."));
  }

  void print(const Trace::Event& event) {
    const std::size_t count = count_lines(*event.text);
    if (count == 0) return;
    add_passage(count - (line_is_open_ ? 1 : 0), running());
    line_is_open_ = !event.text->ends_with('\n');
    const std::string more = count > 1 ? " and " + count_of(count - 1, "more line") : "";
    Story::Step step = action(event, {});
    const std::string who = step.line == 0 ? "It" : fmt::format("Line {}", step.line);
    step.text = fmt::format("{} prints {}{}.", who, in_quotes(*LinesOf{*event.text}.begin()), more);
    add(step);
  }

  void cancel(const Trace::Event& event) {
    const auto known = job_of_id_.find(event.job);
    if (known == job_of_id_.end() || story_.jobs[known->second].left != Story::none) return;
    const JobNote& note = story_.jobs[known->second].note;
    leave(known->second);
    add(action(event, fmt::format("{} is taken out of {}.", capitalized(callback_phrase(note, file_)),
                                  names_of(note.queue).place)));
  }

  void sleep(const Trace::Event& event) {
    const Duration wake = event.due.value_or(now_);
    if (wake < now_ || clock_phrase(wake) == clock_phrase(now_)) return;
    if (family_ == Family::browser) station_ = browser_station(Queue::idle);
    add(new_step(StepKind::loop, fmt::format("Nothing is ready, so the loop sleeps until {}.", clock_phrase(wake))));
    now_ = wake;
  }

  void paint() {
    station_ = browser_station(Queue::frame);
    add(new_step(StepKind::loop, "The browser paints the frame."));
  }

  void note(const Trace::Event& event) {
    const auto known = job_of_id_.find(event.job);
    if (known == job_of_id_.end()) return add(action(event, capitalized(printable(*event.text)) + '.'));
    const std::string callback = callback_phrase(story_.jobs[known->second].note, file_);
    add(action(event, fmt::format("For {}: {}.", callback, printable(*event.text)), known->second));
  }

  const TracedRun& run_;
  Family family_;
  std::string_view file_;
  const StepListener& listener_;
  Story story_;
  Duration now_{};
  std::string_view station_;
  std::vector<std::string> phases_;         ///< Those entered since the last step.
  std::vector<std::size_t> running_;        ///< The innermost job last.
  std::vector<std::string_view> stations_;  ///< The station of each running job.
  std::unordered_map<JobId, std::size_t> job_of_id_;
  const Trace::Frame* callers_ = nullptr;  ///< The stack under a job that is about to be called at once.
  bool has_deadlines_ =
      std::ranges::any_of(run_.trace, [](const Trace::Event& event) { return event.due.has_value(); });
  bool line_is_open_ = false;
};

}  // namespace

void Story::for_each_line(const std::function<void(const Line&)>& visit) const {
  std::string_view rest = output;
  for (const Passage& passage : passages) {
    for (std::size_t index = 0; index < passage.count; ++index) visit({take_line(rest), passage.step, passage.job});
  }
}

Story tell(const Study& study, std::size_t run, std::vector<Fork> forks, std::string_view file,
           const StepListener& listener) {
  return Teller{study, run, file, listener}.tell(std::move(forks));
}

Story tell_first_run(const Study& study, std::string_view file, const StepListener& listener) {
  return tell(study, 0, std::move(find_forks(study).front()), file, listener);
}

}  // namespace tickwise
