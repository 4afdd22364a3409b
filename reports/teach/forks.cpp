#include "reports/teach/forks.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <unordered_map>

#include "oracle/search/races.hpp"
#include "sim/core/hash.hpp"

namespace tickwise {
namespace {

/// An event that a reader can tell from another without the clock: a callback starts, or a line is printed.
struct Landmark {
  std::uint64_t identity = 0;
  std::size_t event = 0;
  JobId job = 0;
};

using Landmarks = std::vector<Landmark>;

Landmarks landmarks_of(const Trace& trace) {
  Landmarks landmarks;
  std::unordered_map<JobId, std::uint64_t> origins;
  std::uint64_t history = 0;  // Equal in two runs for as long as their landmarks are.
  std::uint64_t queued = 0;
  JobId running = 0;
  for (std::size_t index = 0; index < trace.size(); ++index) {
    const Trace::Event& event = trace[index];
    if (event.kind == TraceEvent::Kind::queued) origins[event.job] = mix(history + ++queued);
    if (event.kind == TraceEvent::Kind::started) {
      running = event.job;
      landmarks.push_back({mix(origins[running] + event.code->line), index, running});
    } else if (event.kind == TraceEvent::Kind::printed) {
      landmarks.push_back({std::hash<std::string>{}(*event.text), index, running});
    } else {
      continue;
    }
    history = mix(history ^ landmarks.back().identity);
    queued = 0;
  }
  return landmarks;
}

/// A race is settled before the loop moves on, so a fork lies just after the last thing that the program did.
std::size_t event_beyond(const Trace& trace, const Landmarks& landmarks, std::size_t shared) {
  std::size_t event = shared < landmarks.size() ? landmarks[shared].event : trace.size();
  const auto by_the_loop = [](const Trace::Event& earlier) {
    using enum TraceEvent::Kind;
    return earlier.kind == phase || earlier.kind == slept || earlier.kind == raced || earlier.kind == noted;
  };
  while (event > 0 && by_the_loop(trace[event - 1])) --event;
  return event;
}

class ForkFinder {
 public:
  explicit ForkFinder(const Study& study) : study_(study), forks_(study.runs.size()) {
    if (study.runs.size() < 2) return;
    std::vector<std::size_t> all;
    for (const Study::Run& run : study.runs) {
      all.push_back(landmarks_.size());
      landmarks_.push_back(landmarks_of(run.traced.trace));
    }
    groups_.push_back({0, std::move(all)});
  }

  std::vector<std::vector<Fork>> find() && {
    while (!groups_.empty()) {
      const Group group = std::move(groups_.back());
      groups_.pop_back();
      follow(group);
    }
    return std::move(forks_);
  }

 private:
  /// Runs whose first `shared` landmarks are the same.
  struct Group {
    std::size_t shared = 0;
    std::vector<std::size_t> runs;
  };

  [[nodiscard]] const Trace& trace(std::size_t run) const { return study_.runs[run].traced.trace; }

  [[nodiscard]] std::optional<std::uint64_t> identity(std::size_t run, std::size_t index) const {
    return index < landmarks_[run].size() ? std::optional{landmarks_[run][index].identity} : std::nullopt;
  }

  void follow(const Group& group) {
    std::size_t shared = group.shared;
    const auto agrees = [&](std::size_t run) { return identity(run, shared) == identity(group.runs.front(), shared); };
    for (; std::ranges::all_of(group.runs, agrees); ++shared) {
      if (!identity(group.runs.front(), shared)) return;
    }
    std::map<std::optional<std::uint64_t>, std::vector<std::size_t>> parts;
    for (const std::size_t run : group.runs) parts[identity(run, shared)].push_back(run);
    std::vector<Fork::Branch> branches;
    for (const auto& [next, runs] : parts) {
      Fork::Branch& branch = branches.emplace_back(Fork::Branch{runs.front()});
      if (next) branch.next = note_job(trace(branch.run), landmarks_[branch.run][shared].job);
      const std::size_t beyond = event_beyond(trace(branch.run), landmarks_[branch.run], shared);
      if (beyond != 0) branch.time = trace(branch.run)[beyond - 1].time;
      if (runs.size() > 1) groups_.push_back({shared, runs});
    }
    std::ranges::sort(branches, {}, &Fork::Branch::run);
    const std::optional<Race> race = first_race(trace(branches[0].run), trace(branches[1].run));
    for (const std::size_t run : group.runs) add_fork(run, {shared, 0, race ? race->rule : nullptr, branches});
  }

  void add_fork(std::size_t run, Fork fork) {
    const auto own = std::ranges::find_if(fork.branches, [&](const Fork::Branch& branch) {
      return identity(branch.run, fork.shared) == identity(run, fork.shared);
    });
    own->run = run;
    std::rotate(fork.branches.begin(), own, own + 1);
    fork.event = event_beyond(trace(run), landmarks_[run], fork.shared);
    forks_[run].push_back(std::move(fork));
  }

  const Study& study_;
  std::vector<Landmarks> landmarks_;
  std::vector<Group> groups_;
  std::vector<std::vector<Fork>> forks_;
};

}  // namespace

std::vector<std::vector<Fork>> find_forks(const Study& study) { return ForkFinder{study}.find(); }

}  // namespace tickwise
