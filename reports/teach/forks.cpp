#include "reports/teach/forks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>
#include <unordered_map>

#include "oracle/search/races.hpp"
#include "oracle/text/lines.hpp"
#include "reports/teach/names.hpp"
#include "reports/text/callbacks.hpp"
#include "reports/text/phrases.hpp"
#include "sim/core/hash.hpp"

namespace tickwise {
namespace {

/// An event that a reader can tell from another without the clock: a callback starts, or a line is printed.
struct Landmark {
  std::uint64_t identity = 0;
  std::size_t event = 0;
};

using Landmarks = std::vector<Landmark>;

Landmarks landmarks_of(const Trace& trace) {
  Landmarks landmarks;
  std::unordered_map<JobId, std::uint64_t> origins;
  std::uint64_t history = 0;  // Equal in two runs for as long as their landmarks are.
  std::uint64_t queued = 0;
  for (std::size_t index = 0; index < trace.size(); ++index) {
    const Trace::Event& event = trace[index];
    if (event.kind == TraceEvent::Kind::queued) origins[event.job] = mix(history + ++queued);
    if (event.kind == TraceEvent::Kind::started) {
      landmarks.push_back({mix(origins[event.job] + event.code->line), index});
    } else if (event.kind == TraceEvent::Kind::printed) {
      landmarks.push_back({std::hash<std::string>{}(*event.text), index});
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

/// Where the lines that they lead to are alike, branches go by their names, and where those are too, by their orders.
void tell_apart(std::vector<Fork::Branch>& branches) {
  const auto relabel = [&](const auto& label_of) {
    const std::vector<Fork::Branch> before = branches;
    for (Fork::Branch& branch : branches) {
      if (std::ranges::count(before, branch.label, &Fork::Branch::label) > 1) branch.label = label_of(branch);
    }
  };
  relabel([](const Fork::Branch& branch) { return branch.name; });
  relabel([](const Fork::Branch& branch) { return fmt::format("{}, as in order {}", branch.name, branch.run + 1); });
}

class ForkFinder {
 public:
  ForkFinder(const Study& study, const std::vector<Cast>& casts)
      : study_(study), casts_(casts), forks_(study.runs.size()) {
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
      branches.push_back(branch_of(runs.front(), shared));
      if (runs.size() > 1) groups_.push_back({shared, runs});
    }
    std::ranges::sort(branches, {}, &Fork::Branch::run);
    tell_apart(branches);
    const std::optional<Race> race = first_race(trace(branches[0].run), trace(branches[1].run));
    const Exploration& found = study_.exploration;
    const bool is_partial = study_.runs.size() < found.orders.size() || !found.coverage.complete();
    for (const std::size_t run : group.runs)
      add_fork(run, {shared, 0, race ? race->rule : nullptr, branches, is_partial});
  }

  [[nodiscard]] Fork::Branch branch_of(std::size_t run, std::size_t shared) const {
    const Cast& cast = casts_[run];
    Fork::Branch branch{run, "the end of the run", "the end of the run"};
    const std::size_t beyond = event_beyond(trace(run), landmarks_[run], shared);
    if (beyond != 0) branch.time = trace(run)[beyond - 1].time;
    if (shared == landmarks_[run].size()) return branch;
    const std::size_t event = landmarks_[run][shared].event;
    const std::size_t job = cast.job_at[event];
    if (trace(run)[event].kind == TraceEvent::Kind::printed) {
      branch.name = branch.label = in_quotes(*LinesOf{*trace(run)[event].text}.begin());
    } else {
      branch.name = job_name(cast, job);
      branch.label = cast.jobs[job].leads_to.empty() ? branch.name : in_quotes(cast.jobs[job].leads_to);
    }
    if (job == Cast::none) return branch;
    const Site& site = callback_site(cast.jobs[job].note);
    if (site.file == cast.file) branch.line = site.line;
    return branch;
  }

  void add_fork(std::size_t run, Fork fork) {
    const auto own = std::ranges::find_if(fork.branches, [&](const Fork::Branch& branch) {
      return identity(branch.run, fork.shared) == identity(run, fork.shared);
    });
    own->run = run;
    fork.own = static_cast<std::size_t>(own - fork.branches.begin());
    fork.event = event_beyond(trace(run), landmarks_[run], fork.shared);
    forks_[run].push_back(std::move(fork));
  }

  const Study& study_;
  const std::vector<Cast>& casts_;
  std::vector<Landmarks> landmarks_;
  std::vector<Group> groups_;
  std::vector<std::vector<Fork>> forks_;
};

}  // namespace

std::vector<std::vector<Fork>> find_forks(const Study& study, const std::vector<Cast>& casts) {
  return ForkFinder{study, casts}.find();
}

}  // namespace tickwise
