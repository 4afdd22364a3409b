#include "oracle/search/races.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>
#include <tuple>
#include <unordered_map>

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

struct Course {
  std::vector<Start> starts;
  std::string output;
};

Course course_of(const Trace& trace) {
  Course course;
  std::map<std::array<std::uint32_t, 4>, std::size_t> queued_at;
  std::unordered_map<JobId, decltype(Start::identity)> identities;
  std::size_t lines = 0;
  for (std::size_t index = 0; index < trace.size(); ++index) {
    const TraceEvent& event = trace[index];
    if (event.kind == EventKind::queued) {
      const std::array place{event.site.line, event.site.column, event.code.site.line, event.code.site.column};
      identities[event.job] = {place[0], place[1], place[2], place[3], queued_at[place]++};
    } else if (event.kind == EventKind::started) {
      course.starts.push_back({index, event.job, lines, identities[event.job]});
    } else if (event.kind == EventKind::printed) {
      course.output += event.text;
      lines += static_cast<std::size_t>(std::ranges::count(event.text, '\n'));
    }
  }
  return course;
}

std::size_t shared_lines(const std::string& left, const std::string& right) {
  return static_cast<std::size_t>(std::count(left.begin(), std::ranges::mismatch(left, right).in1, '\n'));
}

/// The latest race before an event that is about one of two jobs, or else the latest of all.
const Rule* rule_leaving_open(const Trace& trace, std::size_t before, JobId job, JobId rival) {
  const Rule* latest = nullptr;
  for (std::size_t index = before; index-- > 0;) {
    const TraceEvent& event = trace[index];
    if (event.kind != EventKind::raced) continue;
    if (event.job != 0 && (event.job == job || event.job == rival)) return event.rule;
    if (latest == nullptr) latest = event.rule;
  }
  return latest;
}

using Starts = std::span<const Start>;

/// The callbacks that start once `lines` lines have been printed, and no more.
Starts starts_after(const Course& course, std::size_t lines) {
  return {std::ranges::lower_bound(course.starts, lines, {}, &Start::lines_before),
          std::ranges::upper_bound(course.starts, lines, {}, &Start::lines_before)};
}

/// What is left of two lists of callbacks after those that they begin with alike.
std::pair<Starts, Starts> without_common_beginning(Starts left, Starts right) {
  const auto [left_rest, right_rest] = std::ranges::mismatch(left, right, {}, &Start::identity, &Start::identity);
  return {{left_rest, left.end()}, {right_rest, right.end()}};
}

}  // namespace

JobNote note_job(const Trace& trace, JobId job) {
  JobNote note;
  std::size_t depth = 0;  // How deep in the job the trace is.
  for (const TraceEvent& event : trace) {
    if (event.kind == EventKind::queued && event.job == job) {
      note = {.api = event.text, .queue = event.queue, .site = event.site, .code = event.code};
    } else if (event.kind == EventKind::started && (depth != 0 || event.job == job)) {
      ++depth;
    } else if (depth != 0 && event.kind == EventKind::printed) {
      note.first_line = event.text.substr(0, event.text.find('\n'));
      break;
    } else if (depth != 0 && event.kind == EventKind::finished && --depth == 0) {
      break;
    }
  }
  return note;
}

std::optional<Race> first_race(const Trace& left, const Trace& right) {
  const Course left_course = course_of(left);
  const Course right_course = course_of(right);
  // Callbacks that print nothing may change places to no effect, so look first where the lines part.
  const std::size_t lines = shared_lines(left_course.output, right_course.output);
  auto [lefts, rights] = without_common_beginning(starts_after(left_course, lines), starts_after(right_course, lines));
  if (lefts.empty() || rights.empty()) {
    std::tie(lefts, rights) = without_common_beginning(left_course.starts, right_course.starts);
  }
  if (lefts.empty() && rights.empty()) return std::nullopt;

  Race race{.after_lines = std::min(lines, (lefts.empty() ? rights : lefts).front().lines_before)};
  if (!lefts.empty()) race.left = note_job(left, lefts.front().job);
  if (!rights.empty()) race.right = note_job(right, rights.front().job);
  const auto rule_in = [](const Trace& trace, const Course& course, Starts own, Starts other) {
    const auto rival = other.empty() ? course.starts.end()
                                     : std::ranges::find(course.starts, other.front().identity, &Start::identity);
    return rule_leaving_open(trace, own.empty() ? trace.size() : own.front().event, own.empty() ? 0 : own.front().job,
                             rival == course.starts.end() ? 0 : rival->job);
  };
  race.rule = rule_in(right, right_course, rights, lefts);
  if (race.rule == nullptr) race.rule = rule_in(left, left_course, lefts, rights);
  return race;
}

JobId job_printing(const Trace& trace, std::size_t index) {
  std::vector<JobId> running;
  std::size_t lines = 0;
  for (const TraceEvent& event : trace) {
    if (event.kind == EventKind::started) running.push_back(event.job);
    if (event.kind == EventKind::finished && !running.empty()) running.pop_back();
    if (event.kind != EventKind::printed || event.text.empty()) continue;
    lines += static_cast<std::size_t>(std::ranges::count(event.text, '\n'));
    if (lines + (event.text.back() == '\n' ? 0 : 1) > index) return running.empty() ? 0 : running.back();
  }
  return 0;
}

const Rule* rule_starting(const Trace& trace, JobId job) {
  const auto start = std::ranges::find_if(
      trace, [job](const TraceEvent& event) { return event.kind == EventKind::started && event.job == job; });
  return start == trace.end() ? nullptr : start->rule;
}

}  // namespace tickwise
