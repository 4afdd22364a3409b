// The model against what real Nodes printed.

#include <algorithm>
#include <array>
#include <boost/test/unit_test.hpp>

#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tests/support/recordings.hpp"

namespace tickwise::testing {
namespace {

using namespace std::literals;

/// These poll until an event comes, or have too many sockets' events to interleave.
constexpr std::array endless_searches{"close-phase-is-last-in-first-out.js"sv, "readfile-needs-four-turns.js"sv,
                                      "slow-intervals-let-server-answer.js"sv};

constexpr std::string_view timeout_or_immediate = "a 1 ms timer races an immediate; other versions showed both orders";
constexpr std::string_view two_reads = "two reads race in the pool; other versions showed both orders";

/// Where a runtime printed one order and the model has more.
constexpr std::array real_races{
    Excuse{"all-queues-interview-puzzle.js", timeout_or_immediate},
    Excuse{"immediate-between-sibling-timers.js", "the clock can tick between the two setTimeout calls"},
    Excuse{"immediate-chain-vs-timeout.js", timeout_or_immediate},
    Excuse{"interval-stopped-by-timeout.js", "an interval's lateness adds up, and can push a tick past the timeout"},
    Excuse{"overdue-timer-before-first-poll.js", "no busy-wait forces a pool thread to finish before the first poll"},
    Excuse{"promise-read-vs-callback-read.js", two_reads},
    Excuse{"readfile-needs-four-turns.js", "even one request can outlast three turns", "node@26"},
    Excuse{"readfile-vs-short-timers.js", "a read can take more or less than a short timer"},
    Excuse{"timeout-vs-immediate-main.js", timeout_or_immediate},
    Excuse{"timeouts-split-around-immediate.js", timeout_or_immediate},
    Excuse{"two-readfiles-overtake.js", two_reads},
    Excuse{"unref-immediate-lets-poll-sleep.js", "a task of the runtime's own may or may not end the first poll"},
    Excuse{"unref-timer-at-the-last-moment.js", timeout_or_immediate},
    Excuse{"imports-race-each-other.mjs", "the loader reads two files through the pool", "node@18 node@20"},
    Excuse{"module-throw-is-handled.mjs", "the first write can take longer than the timer"},
    Excuse{"throw-in-rejection-listener.js", "the first write can take as long as the timer", "node@10 node@18"},
    Excuse{"import-from-commonjs.js", "the loader reads through the pool, which races the timer", "node@18 node@20"},
};

/// Orders that came up often because the recording machine was overloaded.
constexpr std::array stalls{
    Excuse{"concurrency-pool.js", "the third job ends after the first", "", 14ms},
    Excuse{"debounce-and-throttle.js", "a late timer looks like a later call", "", 69ms},
};

void check_refusals(const Audit& audit) {
  const auto percent_on = [&](const std::string& host) {
    return 100.0 * static_cast<double>(std::ranges::count(audit.refused, host, &Miss::host)) /
           static_cast<double>(std::ranges::count(audit.hosts, host));
  };
  BOOST_TEST(percent_on("node@10") <= 20);
  BOOST_TEST(percent_on("node@18") <= 3);
  std::vector<Miss> others = audit.refused;
  std::erase_if(others, [](const Miss& miss) { return miss.host == "node@10" || miss.host == "node@18"; });
  BOOST_TEST(unexcused(others) == "");
}

void check_folder(std::string_view folder, std::size_t least_records) {
  const Audit audit = audit_recordings(project_path(folder), endless_searches);
  BOOST_TEST(audit.hosts.size() >= least_records);
  check_refusals(audit);
  BOOST_TEST(unexcused(audit.unsound) == "");
  BOOST_TEST(unexcused(audit.need_a_stall, stalls) == "");
  BOOST_TEST(100 * audit.atypical.size() <= 2 * audit.with_typical_order, unexcused(audit.atypical));
  BOOST_TEST(unexcused(audit.loose, real_races) == "");
  BOOST_TEST_MESSAGE(folder << ": " << audit.hosts.size() << " records, " << audit.refused.size()
                            << " refused; seed 0 misses " << audit.atypical.size() << " of " << audit.with_typical_order
                            << "; " << audit.loose.size() << " have a race that did not show");
}

}  // namespace

BOOST_AUTO_TEST_CASE(recorded_programs_are_sound_typical_and_tight) { check_folder("tests/data/recorded/node", 500); }

BOOST_AUTO_TEST_CASE(recorded_puzzles_are_sound_typical_and_tight) { check_folder("tests/data/puzzles", 200); }

BOOST_AUTO_TEST_CASE(random_promise_programs_run_as_on_the_installed_node) {
  const Scratch scratch;
  const std::string generator = project_path("tests/sim/script/promise_programs.js").string();
  const Finished generated = scratch.shell("node '" + generator + "' . 1 300");
  BOOST_TEST_REQUIRE(generated.status == 0, generated.error);
  const Audit audit = audit_recordings(scratch.path());
  BOOST_TEST(audit.hosts.size() == 300);
  for (const auto& misses : {audit.refused, audit.unsound, audit.atypical, audit.loose}) {
    BOOST_TEST(unexcused(misses) == "");
  }
}

}  // namespace tickwise::testing
