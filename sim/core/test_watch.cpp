#include "sim/core/test_watch.hpp"

#include <algorithm>

#include "sim/core/hash.hpp"
#include "sim/core/text_hash.hpp"

namespace tickwise {
namespace {

std::size_t count_watched(const TestWatch& watch, const Outcome& outcome, bool failed) {
  return static_cast<std::size_t>(std::ranges::count_if(outcome.tests, [&](const TestOutcome& test) {
    return (test.status == TestOutcome::Status::failed) == failed && watch.ids.contains(test.id);
  }));
}

}  // namespace

bool TestWatch::is_done_with(const Outcome& so_far) const {
  if (ends_at_failure && count_watched(*this, so_far, true) != 0) return true;
  return ends_at_pass && !ids.empty() && count_watched(*this, so_far, false) == ids.size();
}

void TestWatch::judge(Outcome& outcome) const {
  if (ids.empty()) return;
  if (outcome.end == End::until) {
    const bool has_failed = count_watched(*this, outcome, true) != 0;
    if (ends_at_pass || has_failed) outcome.pending_exit_code = has_failed ? 1 : 0;
  } else if (outcome.exit_code == 0 && count_watched(*this, outcome, false) != ids.size()) {
    outcome.exit_code = unpassed;
  }
}

std::uint64_t TestWatch::digest(const Outcome& so_far) const {
  std::uint64_t sum = 0;
  for (const TestOutcome& test : so_far.tests) {
    const bool has_failed = test.status == TestOutcome::Status::failed;
    if (ids.contains(test.id)) sum += mix(hash_of_text(test.id) + (has_failed ? 1 : 0));
  }
  return sum;
}

}  // namespace tickwise
