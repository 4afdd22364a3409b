#include "oracle/search/overtaking.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "oracle/search/races.hpp"

namespace tickwise {
namespace {

/// How many system calls after two runs part are looked at.
constexpr std::size_t most_accesses_compared = 2000;

/// A task or a system call, with a name by which another run knows it.
struct Act {
  std::string name;
  JobId job = 0;
  std::size_t event = 0;
  JobNote note;
  const FileAccess* access = nullptr;
};

using Acts = std::vector<Act>;

std::string name_of_call(const JobNote& note) {
  return fmt::format("{} {} {} {}", note.api, to_string(note.site), note.caller.line, std::max(note.ordinal, 1U));
}

struct Task {
  JobId job = 0;
  std::size_t event = 0;
  const Trace::Frame* own_code = nullptr;  ///< The first that is seen to run.
};

std::vector<Task> tasks_of(const Trace& trace) {
  std::vector<Task> tasks;
  for (std::size_t index = 0; index < trace.size(); ++index) {
    const Trace::Event& event = trace[index];
    const bool starts = event.kind == TraceEvent::Kind::started;
    if (starts && is_task(event.queue)) tasks.push_back({event.job, index});
    if (!tasks.empty() && tasks.back().own_code == nullptr)
      tasks.back().own_code = own_frame(starts ? event.code : event.stack);
  }
  return tasks;
}

// How a connection's bytes are split into events varies, so those are known only by the code that they run.
Acts task_acts(const Trace& trace, const Origins& origins, bool only_own) {
  Acts acts;
  for (const Task& task : tasks_of(trace)) {
    if (only_own && task.own_code == nullptr) continue;
    JobNote note = origins.numbered_note(task.job);
    if (only_own && note.api.starts_with("socket."))
      note = {.api = note.api, .queue = note.queue, .code = task.own_code->code()};
    acts.push_back({name_of_call(note) + to_string(note.code.site), task.job, task.event, std::move(note)});
  }
  return acts;
}

Acts access_acts(const FileTrace& run, const Origins& origins) {
  Acts acts;
  std::map<std::string, std::size_t> times;
  for (const auto& [access, event, running] : run.accesses) {
    if (access.path.starts_with("/dev/fd/")) continue;  // Descriptors get other numbers in other orders.
    JobNote note = origins.numbered_note(access.job != 0 ? access.job : running);
    if (access.job == 0) {
      const auto own =
          std::ranges::find_if(access.stack, [](const CodeRef& frame) { return package_of(frame.site.file).empty(); });
      const Trace::Frame* const inherited = origins[running].call;
      const bool is_synchronous = own != access.stack.end();
      if (is_synchronous)
        note = {.api = access.api + "Sync", .queue = Queue::io, .site = own->site};
      else if (!note.api.starts_with("fs."))
        note = {.api = access.api, .queue = Queue::io, .site = inherited != nullptr ? inherited->site() : Site{}};
    }
    std::string name = fmt::format("{} {} {}", name_of_call(note), static_cast<int>(access.use), access.path);
    name += fmt::format(" {}", ++times[name]);
    acts.push_back({std::move(name), access.job != 0 ? access.job : running, event, std::move(note), &access});
  }
  return acts;
}

bool lies_within(std::string_view path, std::string_view folder) {
  return path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/');
}

bool disturbs(const FileAccess& change, const FileAccess& other) {
  return change.use == FileAccess::Use::changes &&
         (lies_within(other.path, change.path) ||
          (other.use != FileAccess::Use::sees && lies_within(change.path, other.path)));
}

/// Indices into two lists.
using ActPair = std::pair<std::size_t, std::size_t>;

std::size_t common_start(const Acts& left, const Acts& right) {
  return static_cast<std::size_t>(std::ranges::mismatch(left, right, {}, &Act::name, &Act::name).in1 - left.begin());
}

/// The first of `acts` that conflicts with one which it has not yet had, and which `others` has before it.
std::optional<ActPair> first_reversed_conflict(const Acts& acts, const Acts& others) {
  const std::size_t start = common_start(acts, others);
  const std::size_t end = start + most_accesses_compared;
  std::unordered_map<std::string_view, std::size_t> positions;
  for (std::size_t index = start; index < std::min(end, others.size()); ++index) positions[others[index].name] = index;
  std::set<std::size_t> passed;
  for (std::size_t index = start; index < std::min(end, acts.size()); ++index) {
    const auto position = positions.find(acts[index].name);
    if (position == positions.end()) continue;
    passed.insert(position->second);
    for (std::size_t rival = start; rival < position->second; ++rival) {
      const FileAccess& one = *acts[index].access;
      const FileAccess& other = *others[rival].access;
      if ((disturbs(one, other) || disturbs(other, one)) && !passed.contains(rival)) return ActPair{index, rival};
    }
  }
  return std::nullopt;
}

TracedOvertaking overtaking_of(const Acts& acts, const Acts& others, ActPair pair, const Trace& trace,
                               const Trace& other_trace) {
  const Act& ahead = acts[pair.first];
  const Act& behind = others[pair.second];
  const auto later =
      std::ranges::find(acts.begin() + static_cast<std::ptrdiff_t>(pair.first), acts.end(), behind.name, &Act::name);
  TracedOvertaking found{{ahead.note, behind.note}, ahead.job, later == acts.end() ? 0 : later->job};
  if (ahead.access != nullptr) {
    found.overtaking.path = std::min(ahead.access->path, behind.access->path);
  } else {
    found.overtaking.ahead.first_line = note_job(trace, ahead.job).first_line;
    found.overtaking.behind.first_line = note_job(other_trace, behind.job).first_line;
  }
  found.rule = rule_leaving_open(trace, ahead.event, found.ahead, found.behind);
  if (found.rule == nullptr) found.rule = rule_leaving_open(other_trace, behind.event, behind.job, 0);
  return found;
}

}  // namespace

std::optional<TracedOvertaking> find_overtaking(const FileTrace& run, const FileTrace& other) {
  const Origins origins(run.trace);
  const Origins other_origins(other.trace);
  Acts acts = access_acts(run, origins);
  Acts others = access_acts(other, other_origins);
  std::optional<ActPair> pair = first_reversed_conflict(acts, others);
  if (const auto mirrored = pair ? std::nullopt : first_reversed_conflict(others, acts))
    pair = {mirrored->second, mirrored->first};
  for (const bool only_own : {true, false}) {
    if (pair) break;
    acts = task_acts(run.trace, origins, only_own);
    others = task_acts(other.trace, other_origins, only_own);
    const std::size_t start = common_start(acts, others);
    if (start < std::min(acts.size(), others.size())) pair = {start, start};
  }
  return pair ? std::optional{overtaking_of(acts, others, *pair, run.trace, other.trace)} : std::nullopt;
}

std::vector<JobId> tasks_with_own_code(const Trace& trace) {
  std::vector<JobId> jobs;
  for (const Task& task : tasks_of(trace)) {
    if (task.own_code != nullptr) jobs.push_back(task.job);
  }
  return jobs;
}

}  // namespace tickwise
