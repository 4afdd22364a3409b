#include "reports/teach/sentences.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "reports/teach/places.hpp"
#include "reports/text/callbacks.hpp"
#include "reports/text/ending.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"
#include "reports/text/search_phrases.hpp"

namespace tickwise {
namespace {

constexpr Duration clock_step{100};

std::string wait_phrase(const Story::Job& job, Duration now) {
  const bool arrives = job.due && job.note.queue == Queue::input;
  const Duration waited = now - (arrives ? *job.due : job.queued_at);
  const std::string span = waited < clock_step ? "" : ' ' + clock_phrase(waited);
  if (job.note.queue == Queue::io) return fmt::format("waited{} for its I/O", span);
  return fmt::format("waited{} in {}", span, names_of(job.note.queue).place);
}

}  // namespace

std::string clock_phrase(Duration time) { return in_milliseconds(round_down(time, clock_step)); }

std::string host_phrase(Host host) { return host.name == "browser" ? "in a browser" : fmt::format("on {}", host.name); }

std::string queued_sentence(const Story::Job& job, std::string_view file) {
  const JobNote& note = job.note;
  const std::string callback = capitalized(callback_phrase(note, file));
  if (note.queue == Queue::io) return callback + " waits for its I/O, which goes on outside the thread.";
  if (note.queue == Queue::network) return callback + " waits for the network.";
  if (note.queue == Queue::input && job.due)
    return fmt::format("{} will come at {}.", callback, clock_phrase(*job.due));
  if (note.queue == Queue::timer && job.due) {
    return fmt::format("{} gets a timer, due at {}.", callback, clock_phrase(*job.due));
  }
  return fmt::format("{} joins {}.", callback, names_of(note.queue).place);
}

std::string started_sentence(const Story::Job& job, bool has_caller, std::string_view file) {
  const bool at_once = has_caller && job.entered == Story::none;
  const bool is_event = job.note.queue == Queue::input || job.note.queue == Queue::network;
  const std::string_view verb = is_event ? "is handled" : "runs";
  return fmt::format("{} {}.", capitalized(callback_phrase(job.note, file)), at_once ? "is called at once" : verb);
}

std::string history_sentence(const Story& story, const Story::Job& job, Duration now, std::string_view file) {
  if (job.entered == Story::none) return job.parent == Story::none ? "" : "It waits in no queue.";
  if (job.parent == Story::none) return fmt::format("It {}.", wait_phrase(job, now));
  const JobNote& parent = story.jobs[job.parent].note;
  const bool repeats =
      parent.code == job.note.code && parent.api == job.note.api && callback_site(parent) == callback_site(job.note);
  return fmt::format("{} queued it, and it {}.", repeats ? "Its last run" : capitalized(callback_phrase(parent, file)),
                     wait_phrase(job, now));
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

std::string branch_phrase(const Fork::Branch& branch, std::string_view file) {
  if (!branch.next) return "the end of the run";
  return branch.next->first_line.empty() ? callback_phrase(*branch.next, file) : in_quotes(branch.next->first_line);
}

std::string fork_sentence(const Fork& fork, std::string_view file) {
  constexpr std::size_t most_named = 3;
  if (fork.branches.size() > most_named) {
    return fmt::format("A race: any of {} can come next.", count_of(fork.branches.size(), "callback"));
  }
  std::vector<std::string> callbacks;
  for (const Fork::Branch& branch : fork.branches) {
    callbacks.push_back(branch.next ? callback_phrase(*branch.next, file) : "the end of the run");
  }
  if (callbacks[0] == callbacks[1]) {
    std::ranges::transform(fork.branches, callbacks.begin(),
                           [&](const auto& branch) { return branch_phrase(branch, file); });
  }
  if (callbacks[0] == callbacks[1]) return fmt::format("A race: {} can go more than one way.", callbacks[0]);
  return fmt::format("A race: {} can come next.", list_of(callbacks, "or"));
}

std::string other_clock_sentence(const Fork& fork, Duration now) {
  const Duration other = fork.branches[1].time;
  if (std::chrono::abs(other - now) < std::chrono::milliseconds{1}) return {};
  return fmt::format("In a {} run the clock shows {} here.", other < now ? "quicker" : "slower", clock_phrase(other));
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
