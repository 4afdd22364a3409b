#pragma once

#include <functional>

#include "oracle/hunt/finding.hpp"
#include "oracle/hunt/shared_runs.hpp"
#include "oracle/hunt/targets.hpp"

namespace tickwise {

struct InquiryContext {
  SharedRuns& runs;
  const Targets& targets;
  const Journal& undelayed;
  std::function<bool()> has_time;
};

enum class Replay : std::uint8_t {
  fails,
  does_not_fail,
  /// It fails only if the clock jumps, so it waits for something outside that the library did not see.
  needs_real_waits,
  /// It fails only after our delays have made another test run out of time.
  follows_timeout,
};

struct InquiryResult {
  Replay replay = Replay::does_not_fail;
  HuntFinding finding;
};

/// Shrinks the delays under which a test failed in `run`, and replays the failure.
[[nodiscard]] InquiryResult inquire(const InquiryContext& context, const TestName& test, const SharedRuns::Result& run);

/// For a test that fails with no delay, shrinks and names those under which it passed in `run`. Empty if it needs none.
[[nodiscard]] std::vector<NamedDelay> find_cure(const InquiryContext& context, const TestName& test,
                                                const SharedRuns::Result& run);

/// Shrinks and names the delays under which `run` did not end, if it does so again.
void explain_hang(const InquiryContext& context, const SharedRuns::Result& run, HuntFinding& finding);

/// Has a scope wait for real before the clock jumps, for a few seconds in all.
[[nodiscard]] PlanEntry patience_for(ScopeId scope);

/// The delays of a run's plan, each with its name if the run gave one.
[[nodiscard]] std::vector<NamedDelay> named_delays(const Plan& plan, const Journal& journal);

}  // namespace tickwise
