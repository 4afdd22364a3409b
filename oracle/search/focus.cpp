#include "oracle/search/focus.hpp"

#include <algorithm>
#include <vector>

#include "oracle/search/origins.hpp"
#include "oracle/search/races.hpp"
#include "oracle/search/replay.hpp"

namespace tickwise {
namespace {

bool tells_of_departure(const Trace::Event& event) {
  return event.kind == TraceEvent::Kind::noted && event.text->starts_with(departure_words);
}

std::set<JobId> tasks_in_focus(const Trace& trace, const Origins& origins, const std::set<JobId>& jobs, JobId printer) {
  std::set<JobId> tasks;
  for (JobId job : jobs) {
    tasks.insert(job);
    while (job != 0 && !origins[job].is_direct) job = origins[job].task;
    tasks.insert(origins[job].task);
  }
  JobId task = 0;
  int depth = 0;
  for (const Trace::Event& event : trace) {
    const bool starts = event.kind == TraceEvent::Kind::started;
    depth += starts ? 1 : event.kind == TraceEvent::Kind::finished ? -1 : 0;
    if (starts && is_task(event.queue)) task = event.job;
    const bool is_of_job = starts && (event.job == printer || jobs.contains(event.job));
    if (is_of_job || event.kind == TraceEvent::Kind::threw || (depth > 0 && tells_of_departure(event)))
      tasks.insert(task);
  }
  tasks.erase(0);
  return tasks;
}

TraceEvent copy_of(const Trace::Event& event, const Origins& origins) {
  TraceEvent copy{event.kind, event.time,  event.job,          event.queue,
                  event.rule, *event.text, event.code->code(), event.place->site()};
  copy.due = event.due;
  if (event.kind == TraceEvent::Kind::started || event.kind == TraceEvent::Kind::queued) {
    const JobNote note = origins.note(event.job);
    std::tie(copy.text, copy.site, copy.code) = std::tie(note.api, note.site, note.code);
    if (!copy.code.site.known()) copy.code = {};
  }
  return copy;
}

}  // namespace

Trace focus_on(const Trace& trace, std::set<JobId> jobs, std::string_view other_output) {
  using Kind = TraceEvent::Kind;
  jobs.erase(0);
  const Origins origins(trace);
  const std::set<JobId> tasks =
      tasks_in_focus(trace, origins, jobs, job_printing(trace, count_shared_lines(output_of(trace), other_output)));
  Trace focus;
  std::vector<const Trace::Event*> running;
  std::size_t shown = 0;  // How many of those have been added.
  bool is_in_focus = false;
  for (const Trace::Event& event : trace) {
    if (event.kind == Kind::started) running.push_back(&event);
    if (event.kind == Kind::started && is_task(event.queue)) is_in_focus = tasks.contains(event.job);
    if (event.kind == Kind::finished && !running.empty()) {
      if (shown == running.size()) focus.add(copy_of(event, origins));
      running.pop_back();
      shown = std::min(shown, running.size());
      continue;
    }
    const bool is_about_focus =
        tasks.contains(event.job) && (event.kind != Kind::noted) && (is_in_focus || running.empty());
    const bool is_own_doing = event.kind == Kind::printed || event.kind == Kind::threw ||
                              (event.kind == Kind::started && own_frame(event.code) != nullptr);
    if (event.kind != Kind::phase && !is_about_focus && !tells_of_departure(event) && !(is_in_focus && is_own_doing))
      continue;
    while (shown < running.size()) focus.add(copy_of(*running[shown++], origins));
    if (event.kind != Kind::started) focus.add(copy_of(event, origins));
  }
  return focus;
}

}  // namespace tickwise
