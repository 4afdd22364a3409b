#include "reports/teach/story.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "reports/teach/names.hpp"
#include "reports/teach/places.hpp"
#include "reports/teach/promise_sentences.hpp"
#include "reports/teach/sentences.hpp"
#include "reports/text/callbacks.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"

namespace tickwise {
namespace {

using StepKind = Story::Step::Kind;
using EventKind = TraceEvent::Kind;

class Teller {
 public:
  Teller(const Cast& cast, const StepListener& listener) : cast_(cast), trace_(cast.trace()), listener_(listener) {}

  Story tell(std::vector<Fork> forks) && {
    story_.steps.reserve(trace_.size() + 1);
    auto fork = forks.begin();
    for (;; ++event_) {
      for (; fork != forks.end() && fork->event == event_; ++fork) race(*fork);
      if (event_ == trace_.size()) break;
      lead_up_to(trace_[event_]);
      story_.steps.push_back(static_cast<std::uint32_t>(story_.step_count));
      take(trace_[event_], cast_.job_at[event_]);
    }
    story_.steps.push_back(static_cast<std::uint32_t>(story_.step_count));
    running_.clear();
    station_ = {};
    Story::Step last = new_step(StepKind::ends, ending_sentence(*cast_.run, cast_.family));
    if (cast_.run->outcome.end == End::idle && !cast_.run->truncated) last.history = left_waiting_sentence(cast_);
    add(last);
    story_.forks = std::move(forks);
    return std::move(story_);
  }

 private:
  void race(Fork& fork) {
    Story::Step step = new_step(StepKind::race, fork_sentence(fork));
    step.history = fork_remarks(fork, now_);
    step.rule = fork.rule;
    fork.step = story_.step_count;
    add(step);
  }

  /// Tells of the phases and the time that have passed before an event.
  void lead_up_to(const Trace::Event& event) {
    if (event.kind == EventKind::phase || event.kind == EventKind::raced) return;
    if (event.kind != EventKind::finished && !is_untold_sleep(event)) tell_phases();
    // Time that passes inside a callback matters only to a timer or the like, so it is told only if the run has one.
    const bool blocked = !running_.empty() && event.time - now_ >= std::chrono::milliseconds{1};
    const bool writes = event.kind == EventKind::printed || event.kind == EventKind::warned;
    const bool is_first_write = writes && cast_.family == Family::node && !std::exchange(has_written_, true);
    now_ = event.time;
    if (!blocked || !has_deadlines_) return;
    add(is_first_write ? action(event, busy_sentence(now_, true))
                       : new_step(StepKind::acts, busy_sentence(now_, false), running()));
  }

  void take(const Trace::Event& event, std::size_t job) {
    using enum TraceEvent::Kind;
    switch (event.kind) {
      case phase: return enter_phase(event);
      case queued: return queue(event, job);
      case started: return start(event, job);
      case finished: return finish();
      case printed:
      case warned: return print(event);
      case cancelled: return cancel(event, job);
      case threw: return add(action(event, fmt::format("Nothing catches {}.", in_quotes(*event.text))));
      case slept: return sleep(event);
      case painted: return paint();
      case noted: return note(event, job);
      case awaited:
      case adopted: return await(event, job);
      case settled: return settle(event);
      case promised:
      case raced: return;  // Forks are the races that change the order.
    }
  }

  void add(const Story::Step& step) {
    listener_(step);
    ++story_.step_count;
  }

  [[nodiscard]] Story::Step new_step(StepKind kind, std::string text, std::size_t job = Cast::none) const {
    Story::Step step{kind, event_, now_, station_, job, running(), running_.size()};
    step.text = std::move(text);
    return step;
  }

  [[nodiscard]] Story::Step action(const Trace::Event& event, std::string text, std::size_t job = Cast::none) const {
    Story::Step step = new_step(running_.empty() ? StepKind::loop : StepKind::acts, std::move(text), job);
    if (job == Cast::none) step.job = running();
    step.stack = event.stack;
    step.rule = event.rule;
    step.line = line_in_file(*event.place);
    for (const Trace::Frame* frame = event.stack; frame != nullptr && step.line == 0; frame = frame->caller)
      step.line = line_in_file(*frame);
    if (step.line == 0 && step.job != Cast::none) step.line = line_of(step.job);
    return step;
  }

  [[nodiscard]] std::size_t running() const { return running_.empty() ? Cast::none : running_.back(); }
  [[nodiscard]] std::uint32_t line_of(std::size_t job) const {
    const Site& site = callback_site(cast_.jobs[job].note);
    return site.file == cast_.file ? site.line : 0;
  }
  [[nodiscard]] std::uint32_t line_in_file(const Trace::Frame& frame) const {
    return *frame.file == cast_.file ? frame.line : 0;
  }

  void enter_phase(const Trace::Event& event) {
    if (cast_.family != Family::node) return;
    const auto stations = stations_of(cast_.family);
    if (const auto station = std::ranges::find(stations, *event.text); station != stations.end()) {
      phases_.emplace_back(*station);
      phase_began_ = event.time;
    }
    if (*event.text != "exit") return;
    phases_.clear();
    station_ = {};
  }

  /// Phases in which nothing happens share one step with the next in which something does.
  void tell_phases() {
    if (phases_.empty()) return;
    const auto stations = stations_of(cast_.family);
    station_ = *std::ranges::find(stations, phases_.back());
    phases_.pop_back();
    now_ = phase_began_;
    add(new_step(StepKind::loop, phase_sentence(phases_, station_)));
    phases_.clear();
  }

  void queue(const Trace::Event& event, std::size_t index) {
    const Cast::Job& job = cast_.jobs[index];
    if (!job.is_queued) {
      callers_ = event.stack;
      return;
    }
    if (job.note.queue == Queue::timer && job.due) timers_.emplace(*job.due, index);
    // The function that has just returned or paused is on the stack only of the promise's event.
    const bool by_promise = job.promise != Cast::none || job.result != Cast::none;
    Story::Step step = action(by_promise && cause_ != nullptr ? *cause_ : event, queued_sentence(cast_, index), index);
    step.history = waking_sentence(cast_, index);
    add(step);
  }

  void start(const Trace::Event& event, std::size_t index) {
    const Cast::Job& job = cast_.jobs[index];
    if (cast_.family == Family::browser && (running_.empty() || event.queue == Queue::microtask)) {
      station_ = browser_station(event.queue);
    }
    running_.push_back(index);
    stations_.push_back(station_);
    Story::Step step = new_step(StepKind::starts, started_sentence(cast_, index), index);
    step.history = history_sentence(cast_, index);
    step.rule = job.rule;
    step.line = event.code->line != 0 ? line_in_file(*event.code) : line_of(index);
    Trace::Frame top = *event.code;
    top.caller = std::exchange(callers_, nullptr);
    if (top.caller != nullptr) step.stack = &top;
    add(step);
  }

  void finish() {
    if (running_.empty()) return;
    const std::size_t job = running();
    running_.pop_back();
    stations_.pop_back();
    if (!stations_.empty()) station_ = stations_.back();
    if (cast_.jobs[job].note.queue != Queue::script || !running_.empty()) return;
    const bool has_thrown = trace_[event_ - 1].kind == EventKind::threw;
    add(new_step(StepKind::returns, fmt::format("{} ends{}, and the call stack is empty.",
                                                capitalized(job_name(cast_, job)), has_thrown ? " there" : "")));
  }

  void print(const Trace::Event& event) {
    if (event.text->empty()) return;
    Story::Step step = action(event, {});
    step.text = printed_sentence(event, step.line);
    add(step);
  }

  void cancel(const Trace::Event& event, std::size_t job) {
    if (job == Cast::none) return;
    add(action(event, fmt::format("{} is taken out of {}.", capitalized(job_name(cast_, job)),
                                  names_of(cast_.jobs[job].note.queue).place)));
  }

  void await(const Trace::Event& event, std::size_t index) {
    cause_ = &event;
    const Cast::Job& job = cast_.jobs[index];
    if (job.waited != Cast::none && job.is_the_programs) add(action(event, waiting_sentence(cast_, index), index));
  }

  /// A promise that nobody has seen pending needs no step.
  void settle(const Trace::Event& event) {
    cause_ = &event;
    if (event.promise == 0) return;
    const std::size_t index = promise_index(event.promise);
    const Cast::Promise& promise = cast_.promises[index];
    if (promise.is_shown && story_.step_of(promise.made) < story_.step_count)
      add(action(event, settled_sentence(cast_, index)));
  }

  [[nodiscard]] static bool is_untold_sleep(const Trace::Event& event) {
    const Duration wake = event.due.value_or(event.time);
    return event.kind == EventKind::slept && (wake < event.time || clock_phrase(wake) == clock_phrase(event.time));
  }

  /// The waiting timer that is due first, if that is by now.
  std::size_t due_timer() {
    while (!timers_.empty() && cast_.jobs[timers_.begin()->second].left < event_) timers_.erase(timers_.begin());
    return timers_.empty() || timers_.begin()->first > now_ ? Cast::none : timers_.begin()->second;
  }

  void sleep(const Trace::Event& event) {
    if (is_untold_sleep(event)) return;
    if (cast_.family == Family::browser) station_ = browser_station(Queue::idle);
    const Duration wake = event.due.value_or(now_);
    const std::size_t timer = due_timer();
    Story::Step step = new_step(StepKind::loop, {}, timer);
    if (timer == Cast::none) {
      step.text = fmt::format("Nothing is ready, so the loop sleeps until {}.", clock_phrase(wake));
    } else {
      step.text = fmt::format("{} is due, but the loop sleeps until {}.", capitalized(job_name(cast_, timer)),
                              clock_phrase(wake));
      step.history = held_timer_sentence(cast_, event_);
    }
    add(step);
    now_ = wake;
  }

  void paint() {
    station_ = browser_station(Queue::frame);
    add(new_step(StepKind::loop, "The browser paints the frame."));
  }

  void note(const Trace::Event& event, std::size_t job) {
    if (job == running()) return add(action(event, capitalized(printable(*event.text)) + '.'));
    add(action(event, fmt::format("For {}: {}.", job_name(cast_, job), printable(*event.text)), job));
  }

  const Cast& cast_;
  const Trace& trace_;
  const StepListener& listener_;
  Story story_;
  std::size_t event_ = 0;
  Duration now_{};
  std::string_view station_;
  std::vector<std::string> phases_;  ///< Those entered since the last step.
  Duration phase_began_{};
  std::vector<std::size_t> running_;        ///< The innermost job last.
  std::vector<std::string_view> stations_;  ///< The station of each running job.
  std::set<std::pair<Duration, std::size_t>> timers_;
  const Trace::Frame* callers_ = nullptr;  ///< The stack under a job that is about to be called at once.
  const Trace::Event* cause_ = nullptr;    ///< The last that could wake a promise's reaction.
  bool has_deadlines_ = std::ranges::any_of(trace_, [](const Trace::Event& event) { return event.due.has_value(); });
  bool has_written_ = false;
};

}  // namespace

Story tell(const Cast& cast, std::vector<Fork> forks, const StepListener& listener) {
  return Teller{cast, listener}.tell(std::move(forks));
}

void tell_first_run(const Study& study, std::string_view file,
                    const std::function<void(const Story::Step&, const Cast&)>& listener) {
  const std::vector<Cast> casts = casts_of(study, file);
  const Cast& cast = casts.front();
  static_cast<void>(
      tell(cast, std::move(find_forks(study, casts).front()), [&](const Story::Step& step) { listener(step, cast); }));
}

}  // namespace tickwise
