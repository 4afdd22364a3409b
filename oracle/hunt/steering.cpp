#include "oracle/hunt/steering.hpp"

#include <algorithm>
#include <deque>

#include "oracle/hunt/targets.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

struct Attempt {
  CommandRun run;
  std::string output;
  std::size_t right = 0;  ///< How many bytes of whole lines at its start are as wanted.

  [[nodiscard]] const TracedCallback* printer_of(std::size_t offset) const {
    const std::vector<TracedCallback>& callbacks = run.journal.callbacks;
    const auto later = std::ranges::upper_bound(callbacks, offset, {}, &TracedCallback::printed_before);
    return later == callbacks.begin() ? nullptr : &*std::prev(later);
  }
};

Attempt attempt(UserCommand& script, const SteeringGoal& goal, const Plan& plan) {
  Attempt made;
  const auto keep = [&](std::string_view text, bool is_error) { made.output += is_error ? "" : text; };
  made.run = script.run(
      {.plan = plan, .surveys = true, .traces_output = true, .longest_silence = goal.time_limit, .on_output = keep});
  if (!made.output.empty() && made.output.back() != '\n') made.output += '\n';
  const std::string_view same{made.output.begin(), std::ranges::mismatch(made.output, goal.output).in1};
  made.right = same.rfind('\n') + 1;
  return made;
}

Plan with_more_delay(Plan plan, PlanEntry delay) {
  const auto known = plan.entries.lower_bound({delay.scope, delay.kind, delay.index});
  if (known != plan.entries.end() && known->place() == delay.place()) {
    delay.microseconds += known->microseconds;
    plan.entries.erase(known);
  }
  plan.entries.insert(delay);
  return plan;
}

/// The plans that hold back the callback of the first wrong line.
std::deque<Plan> corrections_of(const Attempt& wrong, const SteeringGoal& goal) {
  const TracedCallback* early = wrong.printer_of(wrong.right);
  if (early == nullptr || wrong.right >= goal.output.size()) return {};
  const std::string line = goal.output.substr(wrong.right, goal.output.find('\n', wrong.right) + 1 - wrong.right);
  const std::size_t found = ('\n' + wrong.output).find('\n' + line, wrong.right);
  const TracedCallback* wanted = found == std::string::npos ? early : wrong.printer_of(found);
  const bool is_stall = early->point.kind == EntryKind::timer_set || early->point.kind == EntryKind::immediate;
  PlanEntry delay = early->point;
  delay.microseconds = static_cast<std::uint64_t>((wanted->time - early->time + (is_stall ? 1000us : 100us)).count());
  std::deque<Plan> plans{with_more_delay(wrong.run.plan, delay)};
  if (delay.kind == EntryKind::job_start) {
    delay.kind = EntryKind::job_result;
    plans.push_back(with_more_delay(wrong.run.plan, delay));
  }
  return plans;
}

}  // namespace

Steered steer(UserCommand& script, const SteeringGoal& goal) {
  const auto has_arrived = [&](const Attempt& made) {
    return made.output == goal.output && made.run.exit_code == goal.exit_code;
  };
  Attempt best = attempt(script, goal, {});
  Attempt current;
  // From here on nothing is measured, so that only the delays tell one run from another.
  Plan undelayed;
  for (const PlanEntry& entry : best.run.journal.measured) undelayed.entries.insert({entry.scope, EntryKind::replayed});
  std::deque<Plan> plans{undelayed};
  std::set<std::set<PlanEntry>> tried;
  std::uint64_t runs = 1;
  for (std::uint64_t seed = 0; runs < goal.most_runs && !has_arrived(best); ++runs) {
    while (!plans.empty() && !tried.insert(plans.front().entries).second) plans.pop_front();
    const bool is_drawn = plans.empty();
    if (is_drawn) {
      plans.push_back(++seed % 2 == 0 ? best.run.plan : undelayed);
      for (const PlanEntry& delay : Targets{best.run.journal, 10ms}.draw(seed))
        plans.front() = with_more_delay(plans.front(), delay);
    }
    Attempt next = attempt(script, goal, plans.front());
    plans.pop_front();
    if (next.right >= best.right || has_arrived(next)) best = next;
    if (!is_drawn && (next.right < current.right || (next.output == current.output && runs > 1))) continue;
    current = std::move(next);
    plans = corrections_of(current, goal);
  }
  return {best.run.plan, best.output, best.run.exit_code, runs};
}

}  // namespace tickwise
