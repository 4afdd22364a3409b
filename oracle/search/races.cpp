#include "oracle/search/races.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>
#include <tuple>
#include <unordered_map>

#include "oracle/search/origins.hpp"
#include "oracle/text/lines.hpp"
#include "sim/core/outcome.hpp"

namespace tickwise {
namespace {

using EventKind = TraceEvent::Kind;

/// A callback as it starts, named so that it can be recognized in another run, even on another host.
struct Start {
  std::size_t event = 0;
  JobId job = 0;
  std::size_t lines_before = 0;
  /// Where it was queued, where it is defined, and how many such were queued before it.
  std::tuple<std::uint32_t, std::uint32_t, std::uint32_t, std::uint32_t, std::size_t> identity;
};

std::size_t line_ends_in(const Trace::Event& event) {
  return static_cast<std::size_t>(std::ranges::count(*event.text, '\n'));
}

/// Keeps `running` as the jobs that are running after an event, the innermost last.
void follow_running(const Trace::Event& event, std::vector<JobId>& running) {
  if (event.kind == EventKind::started) running.push_back(event.job);
  if (event.kind == EventKind::finished && !running.empty()) running.pop_back();
}

std::vector<Start> starts_of(const Trace& trace) {
  std::vector<Start> starts;
  std::map<std::array<std::uint32_t, 4>, std::size_t> queued_at;
  std::unordered_map<JobId, decltype(Start::identity)> identities;
  std::size_t lines = 0;
  for (std::size_t index = 0; index < trace.size(); ++index) {
    const Trace::Event& event = trace[index];
    if (event.kind == EventKind::queued) {
      const std::array place{event.place->line, event.place->column, event.code->line, event.code->column};
      identities[event.job] = {place[0], place[1], place[2], place[3], queued_at[place]++};
    } else if (event.kind == EventKind::started) {
      starts.push_back({index, event.job, lines, identities[event.job]});
    } else if (event.kind == EventKind::printed) {
      lines += line_ends_in(event);
    }
  }
  return starts;
}

using Starts = std::span<const Start>;

/// The callbacks that start once `lines` lines have been printed, and no more.
Starts starts_after(Starts starts, std::size_t lines) {
  return {std::ranges::lower_bound(starts, lines, {}, &Start::lines_before),
          std::ranges::upper_bound(starts, lines, {}, &Start::lines_before)};
}

/// What is left of two lists of callbacks after those that they begin with alike.
std::pair<Starts, Starts> without_common_beginning(Starts left, Starts right) {
  const auto [left_rest, right_rest] = std::ranges::mismatch(left, right, {}, &Start::identity, &Start::identity);
  return {{left_rest, left.end()}, {right_rest, right.end()}};
}

/// A race that a callback meets on its way, as when it ends a read of a file that is being written.
struct Choice {
  JobId job = 0;
  const Rule* rule = nullptr;
  std::string_view way;

  [[nodiscard]] bool is_like(const Choice& other) const { return rule == other.rule && way == other.way; }
};

/// Those of a trace until it has printed more than `lines` lines.
std::vector<Choice> choices_of(const Trace& trace, std::size_t lines) {
  std::vector<Choice> choices;
  std::vector<JobId> running;
  std::size_t printed = 0;
  for (const Trace::Event& event : trace) {
    follow_running(event, running);
    if (event.kind == EventKind::printed) printed += line_ends_in(event);
    if (printed > lines) break;
    if (event.kind == EventKind::raced && event.job == 0 && !running.empty())
      choices.push_back({running.back(), event.rule, *event.text});
  }
  return choices;
}

/// The callback that prints the line after the first `lines`, with that line, or else the one that made `choice`.
JobNote note_choice(const Trace& trace, std::size_t lines, const Choice& choice) {
  const JobId printer = job_printing(trace, lines);
  JobNote note = note_job(trace, printer != 0 ? printer : choice.job);
  const SharedText output = output_of(trace);
  note.first_line = *LinesOf{output.view().substr(leading_lines(output, lines).size())}.begin();
  return note;
}

/// For two runs that have started the same callbacks by the time that they part after `lines` lines.
std::optional<Race> race_within_callbacks(const Trace& left, const Trace& right, std::size_t lines) {
  const std::vector<Choice> lefts = choices_of(left, lines);
  const std::vector<Choice> rights = choices_of(right, lines);
  const auto [left_choice, right_choice] = std::ranges::mismatch(lefts, rights, &Choice::is_like);
  if (left_choice == lefts.end() || right_choice == rights.end()) return std::nullopt;
  return Race{note_choice(left, lines, *left_choice), note_choice(right, lines, *right_choice), left_choice->rule,
              lines, true};
}

}  // namespace

std::size_t count_shared_lines(std::string_view left, std::string_view right) {
  return static_cast<std::size_t>(std::count(left.begin(), std::ranges::mismatch(left, right).in1, '\n'));
}

const Rule* rule_leaving_open(const Trace& trace, std::size_t before, JobId job, JobId rival) {
  const Rule* latest = nullptr;
  for (std::size_t index = before; index-- > 0;) {
    const Trace::Event& event = trace[index];
    if (event.kind != EventKind::raced) continue;
    if (event.job != 0 && (event.job == job || event.job == rival)) return event.rule;
    if (latest == nullptr) latest = event.rule;
  }
  return latest;
}

SharedText output_of(const Trace& trace) {
  SharedText output;
  for (const Trace::Event& event : trace) {
    if (event.kind == EventKind::printed) output += *event.text;
  }
  return output;
}

JobNote note_job(const Trace& trace, JobId job) {
  JobNote note = Origins{trace}.note(job);
  std::size_t depth = 0;  // How deep in the job the trace is.
  for (const Trace::Event& event : trace) {
    if (event.kind == EventKind::started && (depth != 0 || event.job == job)) {
      ++depth;
    } else if (depth != 0 && event.kind == EventKind::printed) {
      note.first_line = event.text->substr(0, event.text->find('\n'));
      break;
    } else if (depth != 0 && event.kind == EventKind::finished && --depth == 0) {
      break;
    }
  }
  return note;
}

std::optional<Race> first_race(const Trace& left, const Trace& right) {
  const std::vector<Start> left_starts = starts_of(left);
  const std::vector<Start> right_starts = starts_of(right);
  // Callbacks that print nothing may change places to no effect, so look first where the lines part.
  const std::size_t lines = count_shared_lines(output_of(left), output_of(right));
  auto [lefts, rights] = without_common_beginning(starts_after(left_starts, lines), starts_after(right_starts, lines));
  if (lefts.empty() || rights.empty()) {
    std::tie(lefts, rights) = without_common_beginning(left_starts, right_starts);
  }
  const auto comes_later = [&](Starts starts) { return starts.empty() || starts.front().lines_before > lines; };
  if (comes_later(lefts) && comes_later(rights)) {
    if (std::optional<Race> within = race_within_callbacks(left, right, lines)) return within;
  }
  if (lefts.empty() && rights.empty()) return std::nullopt;

  Race race{.after_lines = std::min(lines, (lefts.empty() ? rights : lefts).front().lines_before)};
  if (!lefts.empty()) race.left = note_job(left, lefts.front().job);
  if (!rights.empty()) race.right = note_job(right, rights.front().job);
  const auto rule_in = [](const Trace& trace, Starts all, Starts own, Starts other) {
    const auto rival = other.empty() ? all.end() : std::ranges::find(all, other.front().identity, &Start::identity);
    return rule_leaving_open(trace, own.empty() ? trace.size() : own.front().event, own.empty() ? 0 : own.front().job,
                             rival == all.end() ? 0 : rival->job);
  };
  race.rule = rule_in(right, right_starts, rights, lefts);
  if (race.rule == nullptr) race.rule = rule_in(left, left_starts, lefts, rights);
  return race;
}

JobId job_printing(const Trace& trace, std::size_t index) {
  std::vector<JobId> running;
  std::size_t lines = 0;
  for (const Trace::Event& event : trace) {
    follow_running(event, running);
    if (event.kind != EventKind::printed || event.text->empty()) continue;
    lines += line_ends_in(event);
    if (lines + (event.text->back() == '\n' ? 0 : 1) > index) return running.empty() ? 0 : running.back();
  }
  return 0;
}

const Rule* rule_starting(const Trace& trace, JobId job) {
  const auto start = std::ranges::find_if(
      trace, [job](const Trace::Event& event) { return event.kind == EventKind::started && event.job == job; });
  return start == trace.end() ? nullptr : start->rule;
}

}  // namespace tickwise
