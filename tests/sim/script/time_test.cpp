// The clock and the random numbers that a program sees, and the state in which each run starts.

#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>
#include <vector>

#include "oracle/search/replay.hpp"
#include "tests/sim/script/scripts.hpp"
#include "tests/support/orders.hpp"

namespace tickwise::testing {
namespace {

/// Each blocks for 30 ms or more. `expected` is the API of the first reading that the program gets to see.
const std::vector<ScriptCase> wait_cases{
    {"a deadline", "const end = Date.now() + 6e4; while (Date.now() < end);", ""},
    {"a span", "const t = performance.now(); while (performance.now() - t <= 30) {}", ""},
    {"a derived deadline", "const t = new Date(), end = t.getTime() + 30; do {} while (+new Date() < end);", ""},
    {"a variable that follows the clock",
     "let now = Date.now(); const end = now + 30; while (now < end) now = Date.now();", ""},
    {"a break", "const t = Date.now(); for (;;) { const now = Date.now(); if (now - t > 30) break; }", ""},
    {"nanoseconds", "const t = process.hrtime.bigint(); while (process.hrtime.bigint() - t < 30000000n);", ""},
    {"a start before other work", "const t = Date.now(); process.stderr.write(''); while (Date.now() - t < 30);", ""},
    {"a start in another function", "const t = Date.now(); (() => { while (Date.now() - t < 30); })();", ""},
    {"a name that is used again elsewhere",
     "{ const t = Date.now(); while (Date.now() - t < 30); } const t = 1; t + t;", ""},
    {"a count", "for (let i = 0; i < 1e10; i++);", ""},
    {"a recursion", "const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2)); fib(45);", ""},
    {"a start that the program keeps", "const t = Date.now(); while (Date.now() - t < 6e4); exports.t = t;", ""},
    {"a break after more", "const t = Date.now(); for (;;) if (Date.now() - t > 30) { exports.done = 1; break; }", ""},
    {"seconds and nanoseconds",
     "const t = process.hrtime(); for (;;) { const [s, n] = process.hrtime(t); if (s * 1e3 + n / 1e6 > 30) break; }",
     ""},
    {"nanoseconds alone", "const t = process.hrtime(); while (process.hrtime(t)[1] < 3e7);", ""},
    {"seconds", "const t = process.uptime(); while (process.uptime() < t + 0.03);", ""},
    {"wasted work", "const t = Date.now(); while (Date.now() - t < 30) Math.sqrt(Math.random());", ""},
    {"dates", "const t = new Date(); let now; do now = new Date(); while (now - t < 30);", ""},
    {"an absolute value", "const t = Date.now(); while (Math.abs(t - Date.now()) < 30);", ""},
    {"a count that goes down", "let n = 1e10; while (n--);", ""},
    {"a count in a count", "for (let i = 0; i < 1e3; i++) for (let j = 0; j < 1e7; j += 2) Math.sqrt(j);", ""},
    {"a recursion of two numbers",
     "(function f(n, k) { return k && k < n ? f(n - 1, k) + f(n - 1, k - 1) : 1 })(36, 18)", ""},
    {"a start that the program acts on",
     "const t = Date.now(); while (Date.now() - t < 6e4); if (t % 2) exports.t = 1;", ""},
    {"a time since the start", "while (performance.now() < 40);", "performance.now"},
    {"a test in a function", "const t = Date.now(), over = () => Date.now() - t > 30; while (!over());", ""},
    {"a random length", "const end = Date.now() + 30 + Math.random(); while (Date.now() < end);", "Math.random"},
    {"a loop that does more", "const t = Date.now(); let n = 0; while (Date.now() - t < 30) n++;", ""},
    {"a clock behind a function", "const now = () => performance.now(), t = now(); while (now() - t < 30);", ""},
};

/// The loops that are skipped must leave what running them would.
const std::vector<ScriptCase> sum_cases{
    {"a counter", "let i = 0; while (i < 1e9) i++; console.log(i)", "1000000000"},
    {"a counter in the test", "let i = 0; while (i++ < 1e9); console.log(i)", "1000000001"},
    {"a sum", "let s = 0; for (var i = 1; i <= 1e7; i++) s += i; console.log(s, i)", "50000005000000 10000001"},
    {"a sum that rounds", "let s = 0; for (let i = 0; i < 1e6; i++) s = s + 0.1; console.log(s)", "100000.00000133288"},
    {"a clock of the program's",
     "let t = 0; Date.now = () => t++; const end = Date.now() + 9; while (Date.now() < end); console.log(t)", "10"},
    {"a variable of a wait", "for (;;) { var now = performance.now(); if (now > 50) break; } console.log(now > 50)",
     "true"},
    {"a minute of other work",
     "const t = Date.now(); let n = 0; while (Date.now() - t < 6e4) n++; console.log(Date.now() - t < 60002)", "true"},
    {"a sum of text", "let s = ''; for (let i = 0; i < 1e5; i++) s += 1; console.log(s.length)", "100000"},
    {"a sum before its counter", "let s = 0, i = 0; while (i < 1e6) { s += i; i++ } console.log(s)", "499999500000"},
    {"a sum after its counter", "let s = 0, i = 0; while (i < 1e6) { i++; s += i } console.log(s)", "500000500000"},
    {"a recursion", "function f(n) { if (n <= 1) return 1; return f(n - 1) + f(n - 2) } console.log(f(45))",
     "1836311903"},
    {"one that is replaced",
     "let f = (n) => (n < 2 ? n : f(n - 1) + f(n - 2)); const g = f; g(9); [f] = [() => 1]; console.log(g(9))", "2"},
    {"a wait that is over before it starts",
     "let last = 'none'; const end = Date.now() - 1; while (Date.now() < end) last = Date.now(); console.log(last)",
     "none"},
    {"one that is wrapped",
     "f = function (n) { return n < 2 ? n : f(n - 1) + f(n - 2) }; f(25); const g = f; let c = 0; "
     "f = (n) => (c++, g(n)); f(10); console.log(c)",
     "177"},
    {"a search among items",
     "const t = Date.now(); let n; for (n of [1, 2, 3]) if (Date.now() - t > 1e3) break; "
     "console.log(n, Date.now() - t < 500)",
     "3 true"},
    {"a clock that counts",
     "let c = 0; const now = () => (c++, Date.now()), t = now(); while (now() - t < 9); console.log(c > 9)", "true"},
    {"a step back", "let i = 1e9, last; for (; i > 5; i -= 3) last = 2 * i; console.log(i, last)", "4 14"},
    {"one that counts its calls",
     "let c = 0; const f = (n) => (c++, n < 2 ? n : f(n - 1) + f(n - 2)); f(9); console.log(c)", "109"},
};

}  // namespace

BOOST_DATA_TEST_CASE(blocking_code_makes_a_timer_overdue, boost::unit_test::data::make(wait_cases), row) {
  const auto source = script_of("setTimeout(console.log, 20, 'timer'); setImmediate(console.log, 'immediate');\n" +
                                std::string{row.text});
  const Exploration found = explore(*source->simulate(host_named("node"), {}), {.details = false});
  BOOST_TEST(joined(orders_of(found)) == "timer immediate");
  BOOST_TEST(found.coverage.observation.value_or(Observation{}).api == row.expected);
  BOOST_TEST(found.coverage.complete() == row.expected.empty());
}

// The timer can come first only if stalls before and after the wait add up to 9 ms.
BOOST_AUTO_TEST_CASE(a_busy_wait_does_not_renew_the_slack) {
  const auto source = script_of(R"(setTimeout(console.log, 40, 'timer'); setImmediate(console.log, 'immediate');
    const start = Date.now(); Math.abs(1); while (Date.now() - start < 30);)");
  const auto simulation = source->simulate(host_named("node"), {});
  BOOST_TEST(joined(orders_of(explore(*simulation, {}))) == "immediate timer");
  for (Seed seed = 0; seed < 2000; ++seed) BOOST_REQUIRE(order_of(replay(*simulation, seed, {})) == "immediate timer");

  const Exploration wider = explore(*simulation, {.bounds = {.slack = std::chrono::milliseconds{20}}});
  BOOST_REQUIRE(wider.orders.size() == 2U);
  BOOST_TEST(wider.orders[1].lag.count() == 9);
}

BOOST_DATA_TEST_CASE(skipped_work_keeps_its_result, boost::unit_test::data::make(sum_cases), row) {
  BOOST_TEST(told(*script_of(row.text)) == row.expected);
}

BOOST_AUTO_TEST_CASE(the_clocks_agree_and_start_at_a_fixed_date) {
  const auto source = script_of(R"(setTimeout(() => {
    console.log(new Date().toISOString(), Math.floor(performance.now()), Math.floor(process.uptime()))
  }, 5000))");
  BOOST_TEST(told(*source) == "2025-01-01T00:00:05.000Z 5000 5");
}

BOOST_AUTO_TEST_CASE(a_seed_gives_the_same_run_whatever_ran_before) {
  const auto source = script_of(R"(
    globalThis.runs = (globalThis.runs ?? 0) + 1;
    Array.prototype.marked ??= runs;
    const draw = Math.random();
    if (draw < 0.3) require('util').inspect(new Map([[1, new Error()]]));
    if (draw > 0.8) process.exit(3);
    setTimeout(() => console.log(runs, [].marked, draw, performance.now()));)");
  const auto used = source->simulate(host_named("node"), {});
  Orders orders;
  for (Seed seed = 0; seed < 20; ++seed) {
    const std::string order = order_of(replay(*used, seed, {}));
    BOOST_TEST(order == order_of(replay(*source->simulate(host_named("node"), {}), seed, {})));
    orders.insert(order);
  }
  BOOST_TEST(orders.size() > 10);
  BOOST_TEST(orders.contains(" !3"));
}

BOOST_AUTO_TEST_CASE(a_trace_places_each_job_where_it_was_queued) {
  const auto source = script_of(R"(async function* items() { yield 1 }
    (async () => { for await (const item of items())
      queueMicrotask(function later() {}) })();
    Promise.resolve().then(function reaction() {});
    setTimeout(function timer() {}))");
  std::string queued;
  for (const Trace::Event& event : trace_run(*source->simulate(host_named("node"), {}), Seed{0}, {}).trace) {
    if (event.kind != TraceEvent::Kind::queued || event.queue == Queue::script) continue;
    queued += *event.text + ":" + *event.code->name + ":" + std::to_string(event.place->line) + " ";
  }
  BOOST_TEST(queued == "await:items:1 then:reaction:4 setTimeout:timer:5 await::2 queueMicrotask:later:3 await::2 ");
}

}  // namespace tickwise::testing
