#include "sim/core/run.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "sim/core/test_watch.hpp"

namespace tickwise {
namespace {

constexpr std::uint64_t callbacks_per_look = 256;
constexpr std::uint64_t callbacks_per_pulse = 16 * callbacks_per_look;
constexpr Duration effort_of_start{100};
/// How long before a limit the run begins to look for its cause.
constexpr std::uint64_t last_callbacks = 16'384;
constexpr std::size_t last_writes = 64;

/// An interrupted search still makes some runs, to turn what it has found into witnesses.
constexpr std::chrono::milliseconds time_to_end_when_interrupted{800};

constexpr Rule until_rule{"until", "No callback starts after the time given by --until.", "Tickwise"};

}  // namespace

void add_waiting(std::vector<std::string>& phrases, std::size_t count, std::string_view noun) {
  if (count != 0) phrases.push_back(fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s"));
}

const Outcome& Run::execute(Loop& loop, Program& program, Timeline& timeline, const Listeners& listeners) {
  loop_ = &loop;
  program_ = &program;
  timeline_ = &timeline;
  listeners_ = listeners;
  if (!listeners.resumes) reset();
  note_effort(effort_of_start);
  try {
    listeners.resumes ? loop.resume() : loop.run();
  } catch (const RunEnded&) {
    // `stop` has recorded why.
  }
  if (limits_.tests != nullptr) limits_.tests->judge(outcome_);
  outcome_.time = outcome_.end == End::until ? *limits_.until : timeline.elapsed();
  if (!outcome_.output.empty() && outcome_.output.view().back() != '\n') outcome_.output += "\n";
  return outcome_;
}

void Run::reset() {
  outcome_.clear();
  jobs_ = 0;
  slept_ = {};
  if (limits_.interrupted == nullptr || !*limits_.interrupted) interrupted_since_.reset();
  callbacks_ = worked_in_ = drained_in_a_row_ = 0;
  max_callbacks_ = std::min(limits_.max_callbacks, listeners_.max_callbacks.value_or(limits_.max_callbacks));
  repeats_.clear();
  near_limit_ = false;
  notes_queued_ = traced() || follower_ != nullptr;
  restart_countdown();
}

void Run::note_interval(Callback callback) { repeats_.note_interval(callback, *program_); }

void Run::restart_countdown() {
  // A watcher gets its first looks sooner, in case every callback is slow.
  const std::uint64_t stride =
      listeners_.watcher == nullptr ? callbacks_per_look : std::clamp<std::uint64_t>(callbacks_, 1, callbacks_per_look);
  countdown_ = std::min(stride - 1, max_callbacks_ - callbacks_) + 1;
  callbacks_ += countdown_;
  if (callbacks_ + std::min(last_callbacks, max_callbacks_ / 2) > max_callbacks_) near_limit();
}

void Run::check_callbacks(Callback callback, Queue queue) {
  if (Watcher* watcher = listeners_.watcher) {
    if (callbacks_ > last_callbacks && watcher->is_nearly_out_of_time()) {
      near_limit();
      watcher->repeating(repeats_.cause(callbacks_));
    }
    callbacks_ % callbacks_per_pulse == 0 ? watcher->pulse(outcome_) : watcher->working(true);
  }
  heed_interruption();
  if (callbacks_ <= max_callbacks_) return restart_countdown();

  // One drain that has used most of the budget and is still going is taken to be endless.
  if (drained_in_a_row_ <= max_callbacks_ / 2) {
    stop_repeating(fmt::format("{} callbacks", max_callbacks_), "raise --max-callbacks, or end it with --until");
  }
  outcome_.starvation = Starvation{queue, program_->describe(callback), loop_->waiting()};
  stop(End::starved);
}

void Run::heed_interruption() {
  if (limits_.interrupted == nullptr || !*limits_.interrupted) return;
  const auto now = std::chrono::steady_clock::now();
  if (!interrupted_since_) interrupted_since_ = now;
  if (now - *interrupted_since_ > time_to_end_when_interrupted) throw Interrupted{};
}

void Run::note_long_work() {
  const std::uint64_t callback = callbacks_begun();
  if (listeners_.watcher != nullptr) listeners_.watcher->working(std::exchange(worked_in_, callback) != callback);
  heed_interruption();
}

void Run::stop_repeating(std::string_view limit, std::string_view advice) {
  outcome_.repeats = repeats_.cause(callbacks_begun());
  stop_at_limit(fmt::format("the run passed the limit of {}{}{}; {}", limit, outcome_.repeats.empty() ? "" : ", as ",
                            outcome_.repeats, advice));
}

void Run::stop_at_time_limit() {
  stop_repeating(fmt::format("{} years of virtual time", max_virtual_time.count()), "end it with --until");
}

void Run::check_virtual_time() {
  if (slept_ > max_virtual_time) stop_at_time_limit();
  near_limit();
}

void Run::check_output(std::size_t written) {
  const std::size_t size = outcome_.output.size() + outcome_.diagnostics.size();
  if (size + last_writes * written <= limits_.max_output_bytes) return;
  if (size <= limits_.max_output_bytes) return near_limit();
  const std::vector<CodeRef> stack = program_->stack();
  const std::string place = stack.empty() ? "" : " at " + to_string(stack.front().site);
  stop_repeating(fmt::format("{} MiB of output{}", limits_.max_output_bytes / mebibyte, place), "raise --max-output");
}

void Run::write(std::string_view text) {
  outcome_.output += text;
  if (traced()) trace_here({.kind = TraceEvent::Kind::printed, .text = std::string{text}});
  if (listeners_.watcher != nullptr) listeners_.watcher->printed(outcome_.output);
  check_output(text.size());
}

void Run::write_diagnostic(std::string_view text) {
  outcome_.diagnostics += text;
  if (traces_details()) {
    trace_here({.kind = TraceEvent::Kind::warned, .text = std::string{text}});
  } else if (traced()) {
    constexpr std::size_t longest_quoted = 100;
    const std::string_view line = text.substr(0, std::min(text.find('\n'), longest_quoted));
    trace_here({.text = fmt::format("\"{}\" goes to standard error, which is no part of the order", line)});
  }
  check_output(text.size());
}

void Run::note_observation(std::string_view api) {
  if (outcome_.observation) return;
  const std::vector<CodeRef> stack = program_->stack();
  outcome_.observation = Observation{std::string{api}, stack.empty() ? Site{} : stack.front().site};
}

Duration Run::observe_clock(std::string_view api, const Reading& reading) {
  note_observation(api);
  return timeline_->observe(reading);
}

std::uint64_t Run::observe_random(std::string_view api) {
  note_observation(api);
  return timeline_->random_seed();
}

void Run::stop_if_past_until(Instant time) {
  if (!timeline_->reached(Instant{} + *limits_.until, time, until_rule)) stop(End::until);
}

void Run::report_test(TestOutcome report) {
  report.id = fmt::format("{}:{}:{} {}", report.site.file, report.site.line, report.site.column, report.name);
  for (const auto field : {&TestOutcome::name, &TestOutcome::id}) {
    const std::string plain = report.*field;
    for (int twin = 2; std::ranges::count(outcome_.tests, report.*field, field) != 0; ++twin) {
      report.*field = fmt::format("{} ({})", plain, twin);
    }
  }
  outcome_.tests.push_back(std::move(report));
  if (limits_.tests == nullptr || !limits_.tests->is_done_with(outcome_)) return;
  outcome_.exit_code = 0;
  outcome_.errors.clear();
  stop(End::exit);
}

void Run::fingerprint(Fingerprint& print) const {
  program_->fingerprint(print);
  print.set_age(callbacks_begun());
  print.add(outcome_.exit_code);
  print.add(outcome_.errors.size());
  print.add(outcome_.omissions.skipped_tests);
  for (const std::string& name : outcome_.omissions.unset_variables) print.add_all(name);
  if (limits_.tests != nullptr) print.add(limits_.tests->digest(outcome_));
  if (!limits_.until) return;
  print.add(Instant{});
  print.note_awaited(first_job);
}

void Run::stop(End end) {
  outcome_.end = end;
  throw RunEnded{};
}

void Run::stop_at_limit(std::string message) {
  outcome_.limit = std::move(message);
  stop(End::limit);
}

void Run::trace(TraceEvent event) {
  event.time = timeline_->elapsed();
  listeners_.tracer->record(std::move(event));
}

void Run::trace_here(TraceEvent event) {
  event.stack = program_->stack();
  if (!event.stack.empty()) event.site = event.stack.front().site;
  trace(std::move(event));
}

void Run::note_queued(Job job, Queue queue, std::string_view api, std::optional<Instant> due) {
  if (follower_ != nullptr) follower_->queued(job, queue, api);
  if (near_limit_) repeats_.count(job.callback, queue, api, *program_, callbacks_begun());
  if (!traced()) return;
  TraceEvent event{.kind = TraceEvent::Kind::queued, .job = job.id, .queue = queue, .text = std::string{api}};
  event.code = program_->describe(job.callback);
  if (due) event.due = timeline_->time_of(*due);
  trace_here(std::move(event));
}

void Run::trace_cancelled(JobId job) { trace_here({.kind = TraceEvent::Kind::cancelled, .job = job}); }

void Run::trace_started(Job job, Queue queue, const Rule& rule) {
  TraceEvent event{.kind = TraceEvent::Kind::started, .job = job.id, .queue = queue, .rule = &rule};
  event.code = program_->describe(job.callback);
  trace(std::move(event));
}

void Run::trace_finished(JobId job) { trace({.kind = TraceEvent::Kind::finished, .job = job}); }

void Run::trace_slept(Instant wake) { trace({.kind = TraceEvent::Kind::slept, .due = timeline_->time_of(wake)}); }

void Run::trace_phase(std::string_view name) { trace({.kind = TraceEvent::Kind::phase, .text = std::string{name}}); }

}  // namespace tickwise
