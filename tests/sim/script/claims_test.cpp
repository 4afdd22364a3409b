// A claim can tell apart runs of one order. A long search has ways to show that there is only one, which must not
// settle such a claim.

#include <fmt/core.h>

#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>

#include "oracle/search/check.hpp"
#include "oracle/search/explore.hpp"
#include "tests/sim/script/scripts.hpp"

namespace tickwise::testing {
namespace {

using namespace std::chrono_literals;

struct LongCase {
  const char* name;
  const char* host;
  const char* text;
  Claim claim;
  Verdict expected;
  std::optional<Duration> until;
};

std::ostream& operator<<(std::ostream& out, const LongCase& row) { return out << row.name; }

const std::vector<LongCase> long_cases{
    {"a printed number", "node",
     "setTimeout(() => setTimeout(() => console.log(Math.floor(Math.random() * 1.01)), 10), 1);",
     PrintsExactly{LineList{"1"}}, Verdict::sometimes},
    {"an error in a page", "chromium", R"(let painted = false; requestAnimationFrame(() => painted = true);
         setTimeout(() => { if (!painted) throw new Error('early'); }, 15);)",
     ExitsWith{}, Verdict::sometimes},
    {"an error whose exit code is taken back", "node", R"(process.on('exit', () => process.exitCode = 0);
         let late = false; setTimeout(() => late = true, 10);
         setTimeout(() => setTimeout(() => { if (late) throw new Error('late'); }, 3), 3);)",
     ExitsWith{}, Verdict::sometimes},
    {"a run that is cut off", "node", R"(let late = false; setTimeout(() => late = true, 10);
         setTimeout(() => setTimeout(() => late && setTimeout(process.exit, 1000, 1), 3), 3);)",
     ExitsWith{.must_exit = true}, Verdict::possible, 500ms},
};

}  // namespace

BOOST_DATA_TEST_CASE(a_long_start_changes_no_verdict, boost::unit_test::data::make(long_cases), row) {
  for (const int awaits : {1, 60'000}) {
    const std::unique_ptr<Source> source =
        script_of(fmt::format("(async () => {{ for (let i = 0; i < {}; i++) await null; {} }})();", awaits, row.text));
    const std::unique_ptr<Simulation> simulation = source->simulate(host_named(row.host), {.until = row.until});
    const Judgement judgement = check(*simulation, row.claim, {.time_limit = 10min, .details = false});
    BOOST_TEST(to_string(judgement.verdict) == to_string(row.expected));
  }
}

BOOST_AUTO_TEST_CASE(a_long_start_hides_no_variable_that_a_rare_order_reads) {
  const std::unique_ptr<Source> source = script_of(R"((async () => { for (let i = 0; i < 60000; i++) await null;
      let late = false; setTimeout(() => late = true, 5); setTimeout(() => late && process.env.WHY, 1); })();)");
  const Exploration found = explore(*source->simulate(host_named("node"), {}), {.time_limit = 10min, .details = false});
  BOOST_TEST(found.coverage.omissions.unset_variables.size() == 1U);
}

BOOST_AUTO_TEST_CASE(a_run_that_starves_is_no_witness_against_a_claim) {
  const std::unique_ptr<Source> source = script_of(R"(let late = false; setTimeout(() => late = true);
      setImmediate(async () => { for (let i = 0; late && i < 3000; i++) await null; console.log('done'); });)");
  const std::unique_ptr<Simulation> simulation = source->simulate(host_named("node"), {.max_callbacks = 1000});
  BOOST_TEST(to_string(check(*simulation, PrintsExactly{LineList{"done"}}, {}).verdict) == "possible");
}

}  // namespace tickwise::testing
