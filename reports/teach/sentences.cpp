#include "reports/teach/sentences.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "oracle/text/lines.hpp"
#include "reports/teach/names.hpp"
#include "reports/teach/places.hpp"
#include "reports/text/ending.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"
#include "reports/text/search_phrases.hpp"

namespace tickwise {
namespace {

constexpr Duration clock_step{100};

std::string wait_phrase(const Cast::Job& job, const Trace& trace) {
  const bool arrives = job.due && job.note.queue == Queue::input;
  const Duration waited = trace[job.left].time - (arrives ? *job.due : trace[job.queued].time);
  const std::string span = waited < clock_step ? "" : ' ' + clock_phrase(waited);
  if (job.note.queue == Queue::io) return fmt::format("waited{} for its I/O", span);
  return fmt::format("waited{} in {}", span, names_of(job.note.queue).place);
}

}  // namespace

std::string clock_phrase(Duration time) { return in_milliseconds(round_down(time, clock_step)); }

std::string host_phrase(Host host) { return host.name == "browser" ? "in a browser" : fmt::format("on {}", host.name); }

std::string queued_sentence(const Cast& cast, std::size_t job) {
  const JobNote& note = cast.jobs[job].note;
  const std::optional<Duration> due = cast.jobs[job].due;
  const std::string callback = capitalized(job_name(cast, job));
  if (note.queue == Queue::io) return callback + " waits for its I/O, which goes on outside the thread.";
  if (note.queue == Queue::network) return callback + " waits for the network.";
  if (note.queue == Queue::input && due) return fmt::format("{} will come at {}.", callback, clock_phrase(*due));
  if (note.queue == Queue::timer && due) {
    return fmt::format("{} gets a timer, due at {}.", callback, clock_phrase(*due));
  }
  return fmt::format("{} joins {}.", callback, names_of(note.queue).place);
}

std::string started_sentence(const Cast& cast, std::size_t job) {
  const Cast::Job& started = cast.jobs[job];
  const bool at_once = started.caller != Cast::none && !started.is_queued;
  const bool is_event = started.note.queue == Queue::input || started.note.queue == Queue::network;
  const std::string_view verb = is_event ? "is handled" : "runs";
  return fmt::format("{} {}.", capitalized(job_name(cast, job)), at_once ? "is called at once" : verb);
}

std::string history_sentence(const Cast& cast, std::size_t job) {
  const Cast::Job& started = cast.jobs[job];
  if (!started.is_queued) return started.parent == Cast::none ? "" : "It waits in no queue.";
  const std::string wait = wait_phrase(started, cast.trace());
  if (started.parent == Cast::none) return fmt::format("It {}.", wait);
  return fmt::format("{} queued it, and it {}.", capitalized(job_name(cast, started.parent)), wait);
}

std::string printed_sentence(const Trace::Event& event, std::uint32_t line) {
  const std::size_t count = count_lines(*event.text);
  std::string_view how = event.text->ends_with('\n') ? "" : ", and leaves the line open";
  if (event.kind == TraceEvent::Kind::warned) how = " to standard error, which is no part of the order";
  return fmt::format("{} prints {}{}{}.", line == 0 ? "It" : fmt::format("Line {}", line),
                     in_quotes(*LinesOf{*event.text}.begin()),
                     count > 1 ? " and " + count_of(count - 1, "more line") : "", how);
}

std::string held_timer_sentence(const Cast& cast, std::size_t event) {
  if (cast.family == Family::node) {
    return "It was not yet due when Node last looked at its timers, and Node then waits at least 1 ms more.";
  }
  const Trace& trace = cast.trace();
  const auto next =
      std::find_if(trace.begin() + static_cast<std::ptrdiff_t>(event), trace.end(), [](const auto& later) {
        return later.kind == TraceEvent::Kind::started || later.kind == TraceEvent::Kind::painted;
      });
  const bool renders = next != trace.end() && (next->kind == TraceEvent::Kind::painted || next->queue == Queue::frame);
  return renders ? "The browser holds timers back until it has rendered the next frame, as Chromium does after input."
                 : "A delay is only a minimum, and a browser may hold a timer back.";
}

std::string phase_sentence(const std::vector<std::string>& passed, std::string_view entered) {
  if (passed.empty()) return fmt::format("The loop enters the {} phase.", entered);
  const bool went_round = passed.size() >= stations_of(Family::node).size();
  return fmt::format("The loop {} with nothing to run, and enters the {} phase.",
                     went_round ? "goes round" : "passes " + list_of(passed, "and"), entered);
}

std::string busy_sentence(Duration until, bool first_write) {
  return fmt::format("{}he thread is busy until {}.",
                     first_write ? "Node's first write to the console is slow: t" : "T", clock_phrase(until));
}

std::string fork_sentence(const Fork& fork) {
  constexpr std::size_t most_named = 3;
  if (fork.branches.size() > most_named) {
    return fmt::format("A race: any of {} can come next.", count_of(fork.branches.size(), "callback"));
  }
  std::vector<std::string> names{fork.branches[fork.own].name};
  for (const Fork::Branch& branch : fork.branches) {
    if (std::ranges::find(names, branch.name) == names.end()) names.push_back(branch.name);
  }
  if (names.size() == 1) return fmt::format("A race: {} can go more than one way.", names[0]);
  return fmt::format("A race: {} can come next.", list_of(names, "or"));
}

std::string fork_remarks(const Fork& fork, Duration now) {
  std::string partial = fork.is_partial ? "Only some orders were traced, so there may be more ways." : "";
  const Duration other = fork.branches[fork.own == 0 ? 1 : 0].time;
  if (std::chrono::abs(other - now) < std::chrono::milliseconds{1}) return partial;
  return fmt::format("In a {} run the clock shows {} here.{}{}", other < now ? "quicker" : "slower",
                     clock_phrase(other), partial.empty() ? "" : " ", partial);
}

std::string ending_sentence(const TracedRun& run, Family family) {
  const Outcome& outcome = run.outcome;
  if (cut_short(outcome)) {
    std::string notes = ending_notes(outcome, {});
    std::ranges::replace(notes, '\n', ' ');
    notes.pop_back();
    return "It goes on like this. " + capitalized(notes);
  }
  if (run.truncated) return "The run goes on, but no more of its steps are kept.";
  if (outcome.end == End::until) return fmt::format("The run is stopped at {}.", clock_phrase(outcome.time));
  if (family == Family::browser) return "Every queue is empty, so the page is at rest.";
  if (!outcome.waits_for.empty()) return fmt::format("Nothing is left to run, but {}.", outcome.waits_for);
  if (outcome.end == End::idle) {
    return fmt::format("Nothing keeps the loop alive, so Node exits with code {}.", outcome.exit_code);
  }
  return fmt::format("{} ends the process with code {}. Whatever is still queued never runs.",
                     outcome.end == End::exit ? "process.exit" : "The error", outcome.exit_code);
}

std::string orders_sentence(const Study& study, std::string_view file) {
  const Exploration& found = study.exploration;
  if (found.orders.empty())
    return fmt::format("This run does not end: {}.", ending_label(study.runs[0].traced.outcome));
  const std::string orders = count_of(found.orders.size(), "legal order");
  if (!found.coverage.complete()) {
    return fmt::format("The search found {} and is unfinished: {}.", orders, gap_phrase(found.coverage, file));
  }
  if (found.orders.size() > 1) return fmt::format("There are {}.", orders);
  return fmt::format("There is only one legal order{}.", found.margin ? ", " + margin_phrase(*found.margin) : "");
}

}  // namespace tickwise
