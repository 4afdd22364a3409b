// Lazy numbers: what leaves a verdict exact, and that a lazy value is in all else the plain one.

#include <fmt/core.h>

#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>
#include <vector>

#include "oracle/search/check.hpp"
#include "oracle/search/replay.hpp"
#include "tests/sim/script/scripts.hpp"
#include "tests/support/orders.hpp"

namespace tickwise::testing {
namespace {

/// `expected` has the orders, all of which the search must prove.
const std::vector<ScriptCase> exact_cases{
    {"an unused reading", "Date.now(); const t = performance.now(), r = Math.random(); console.log('a')", "a"},
    {"a kept reading",
     "const all = []; let n = 3; const id = setInterval(() => { all.push(new Date()); if (--n) return; "
     "clearInterval(id); console.log(all.length) }, 10)",
     "3"},
    {"its type",
     "const t = Date.now(); console.log(typeof t, typeof `${t}`, typeof process.hrtime.bigint(), t == null)",
     "number string bigint false"},
    {"its range", "console.log(Date.now() > 0, !!performance.now(), Math.random() < 1, Number.isFinite(+new Date()))",
     "true true true true"},
    {"its order", "const t = Date.now(); setTimeout(() => console.log(Date.now() >= t, Date.now() - t < 0), 5)",
     "true false"},
    {"the time of an event",
     "const stop = new AbortController(); stop.signal.onabort = () => console.log('a'); setTimeout(() => stop.abort())",
     "a"},
    {"marks in order",
     "performance.mark('a'); setTimeout(() => { performance.mark('b'); "
     "console.log(performance.getEntriesByType('mark').length) })",
     "2"},
    {"standard error", R"(const t = Date.now(); setTimeout(() => {
        console.error(new Date().toISOString(), `${(Date.now() - t).toFixed(1).padStart(5)} ms`, { t, at: new Date() });
        console.warn('%d', Math.floor(Math.random() * 6), new Date().toLocaleTimeString(), [t, 1].join());
        process.stderr.write(JSON.stringify({ t, at: new Date() }) + String(new Date()));
        console.log('a'); }, 5))",
     "a"},
    {"a wait from an earlier callback", R"(const t = Date.now(); setTimeout(() => {
        setTimeout(console.log, 20, 'timer'); setImmediate(setImmediate, console.log, 'immediate');
        while (Date.now() - t < 90); }, 10))",
     "timer immediate"},
    {"a wait that is over by then", R"(const t = Date.now(); setTimeout(() => {
        setTimeout(console.log, 20, 'timer'); setImmediate(setImmediate, console.log, 'immediate');
        while (Date.now() - t < 50); }, 90))",
     "immediate timer"},
    {"a wait with a declaration", "const t = Date.now(); while (Date.now() - t < 99) { const x = 2 } console.log('a')",
     "a"},
    {"a wait for a length in a string", "const t = Date.now(); while (Date.now() - t < '99'); console.log('a')", "a"},
    {"a frame's time", "(async () => console.log(`${await new Promise(requestAnimationFrame) > 0}`))()", "true",
     "chromium"},
    {"frames that poll",
     "let done; setTimeout(() => done = 1, 50); (function f(t) { done ? console.log('a') : requestAnimationFrame(f) "
     "})()",
     "a", "chromium"},
    {"an idle spin", "requestIdleCallback((d) => { while (d.timeRemaining() > 1) {} console.log('a') })", "a",
     "chromium"},
    {"an idle time that is dropped", "requestIdleCallback((d) => { d.timeRemaining(); console.log('a') })", "a",
     "firefox"},
    {"the ids of timers",
     "const a = setTimeout(() => console.log(setTimeout(() => {}) - a)); clearTimeout(setTimeout(alert))", "2",
     "chromium"},
};

/// Real hosts can print either, so no search may be sure.
const std::vector<ScriptCase> open_cases{
    {"a sum that may round", "const t = performance.now(); console.log(t + 100 - t >= 100)", ""},
    {"rounding at any point", "const t = performance.now(); console.log(Math.floor(t + 0.3) <= Math.floor(t + 0.2))",
     ""},
    {"a frame that began before a reading",
     "const t = performance.now(); requestAnimationFrame((time) => console.log(time >= t))", "", "chromium"},
};

/// `expected` is what real hosts print.
const std::vector<ScriptCase> plain_cases{
    {"a wait that is over by an old reading takes no turn",
     R"(const start = Date.now(); while (Date.now() - start < 20);
        let now = Date.now(); while (Date.now() - now < 50);
        while (now - start < 10) now = Date.now();
        console.log(now - start < 50))",
     "true"},
    {"a kept idle time is that from before the wait", R"(requestIdleCallback((d) => {
        let left = d.timeRemaining(); const budget = left; while (left > 1) left = d.timeRemaining();
        console.log(budget > 1) }))",
     "true", "chromium"},
    {"a trial takes nothing from an iterator", R"(const items = Array(90000).fill(1).values();
        const queue = { [Symbol.iterator]: () => items };
        for (let i = 0; i < 60000; i++) { const [item] = queue; }
        console.log([...items].length))",
     "30000"},
    {"a count keeps the sign of a zero", "let sum = -0; for (let i = 0; i < 1e6; i++) sum += -0; console.log(sum)",
     "-0"},
    {"JSON asks a Date for its text",
     "console.log(JSON.stringify(new (class extends Date { toISOString() { return 'mine' } })()))", "\"mine\""},
};

struct ClaimCase {
  std::string_view rule;
  std::string_view text;
  std::string_view claim;
  Verdict verdict;
  friend std::ostream& operator<<(std::ostream& out, const ClaimCase& row) { return out << row.rule; }
};

const std::vector<ClaimCase> claim_cases{
    {"a template", "console.log(`took ${Date.now() - t} ms`)", "took [..] ms", Verdict::always},
    {"arguments", "console.log('took', Date.now() - t, 'ms', Math.random())", "took [..] ms [..]", Verdict::always},
    {"a specifier", "console.info('took %d ms', Date.now() - t, process.hrtime.bigint())", "took [..] ms [..]",
     Verdict::always},
    {"an object", "console.log({ took: Date.now() - t, at: [t] })", "{ took: [..], at: [ [..] ] }", Verdict::always},
    {"one that may not fit", "console.log({ a: t, b: t, c: t })", "{ [..] }", Verdict::possible},
    {"a label", "console.timeEnd('all')", "all: [..]", Verdict::always},
    {"a date", "console.log(`[${new Date().toISOString().slice(11)}] done`)", "[[..]] done", Verdict::always},
    {"a line in parts", "process.stdout.write('at ' + t); process.stdout.write('!')", "at [..]!", Verdict::always},
    {"other words", "console.log('took', Date.now() - t)", "lasted [..]", Verdict::never},
    {"a race", "setImmediate(() => console.log('a', t)); setTimeout(() => console.log('b', t))", "a [..]\nb [..]",
     Verdict::always},
    {"a claimed number", "console.log('took', Date.now() - t)", "took 20", Verdict::sometimes},
    {"a claimed digit", "console.log('at', t)", "at 1[..]", Verdict::possible},
    {"a number that no sample has", "console.log('took', Date.now() - t)", "took 7", Verdict::unknown},
    {"a number that is acted on too", "console.log('at', t); if (Date.now() - t > 1e3) console.log('late')", "at [..]",
     Verdict::always},
};

/// Each is a function of a number `x`.
constexpr std::string_view uses_of_a_number = R"([
  (x) => [x + 1, 1 - x, x * 2, x / 3, x % 7, x ** 0.5, -x, +x, ~x, x | 0, x >>> 1, x << 1, x & 255, x++, --x],
  (x) => [x < 1, x >= x, x == `${x}`, x === x + 0, x != null, !x, x ? 1 : 2, x ?? 1, Object.is(x, x), x > '5', x == [x]],
  (x) => [`a${x}b`, x + '', 'a' + x + 1, String(x).length, `${x}`[0], [...`${x}`].length, `${x}`.split('.')[0], `${x}` < '5'],
  (x) => [x.toFixed(2), x.toString(16), x.toPrecision(3), x.valueOf(), x.constructor.name, x.toLocaleString(), Object(x) + 1],
  (x) => [Math.floor(x), Math.max(x, 2), Math.min(1, x), Math.abs(-x), Math.pow(x, 2), Math.hypot(x, 1), parseInt(x), Number(`${x}`)],
  (x) => [Number.isInteger(x), Number.isSafeInteger(x), isNaN(x), Number.isFinite(x), Number.isNaN(x), Array(Math.floor(x) % 5).length],
  (x) => [BigInt(Math.floor(x)) * 3n / 2n, typeof BigInt(Math.round(x)), Number(BigInt(Math.ceil(x)) % 5n), BigInt(Math.floor(x)) > 1],
  (x) => [JSON.stringify({ x, a: [x, `"${x}`, new Date(x + 1)] }, null, 1), JSON.stringify(x), [x, [x], null].join('-'), `${[x]}`],
  (x) => [new Map([[x, 1]]).get(x + 0), new Set([x, x + 0]).size, [x].includes(x * 1), [x, 1].indexOf(x), ({ [x]: 1 })[`${x}`]],
  (x) => [[3, x, 1].sort((a, b) => a - b), [x, 2].sort(), new Float64Array([x]), new Uint8Array([x]), Array.of(x), Object.groupBy([x], (n) => n)],
  (x) => { const d = new Date(x + 1); return [d.getTime(), +d, `${d}`, d.toISOString(), d.getHours(), new Date(d) - d, d < d, d.setHours(1), d] },
  (x) => [JSON.stringify({ [x + 0]: 1 }, [x * 1]), String({ [Symbol.toStringTag]: `${x}` }), new Set([x * -0]), Map.groupBy([1], () => x * -0)],
  (x) => [Object.defineProperties(() => {}, { name: { value: `${x}` }, length: { value: x } }).bind()].map((f) => [f.name, f.length]),
  (x) => Reflect.ownKeys(new Proxy({}, { ownKeys: () => [`${x}`] })),
  (x) => { switch (x) { case x + 1: return 1; case x + 0: return 2 } },
  (x) => [eval(`${x} + 1`), (function () { return typeof this }).call(x), structuredClone({ x }), { valueOf: () => x } * 2, new Error(x).message],
  (x) => { let s = ''; s += x; s += x; let n = 0; for (let i = 0; i < 5000; i++) n += x; return [s, n] },
  (x) => [() => x + 1n, () => BigInt(x + 0.25), () => x.toFixed(200), () => x(), () => new Date(x * 1e30).toISOString(), () => `${x}` + Symbol()]
    .map((f) => { try { return f() } catch (error) { return error.name } }),
])";

}  // namespace

BOOST_DATA_TEST_CASE(numbers_that_are_not_acted_on_leave_a_search_exact, boost::unit_test::data::make(exact_cases),
                     row) {
  const auto source = script_of(row.text);
  const Exploration found = explore(*source->simulate(host_named(row.host), {}), {});
  BOOST_TEST(found.coverage.complete());
  BOOST_TEST(joined(orders_of(found)) == row.expected);
}

BOOST_DATA_TEST_CASE(a_comparison_that_could_go_either_way_is_not_settled, boost::unit_test::data::make(open_cases),
                     row) {
  const Exploration found = explore(*script_of(row.text)->simulate(host_named(row.host), {}), {});
  BOOST_TEST((!found.coverage.complete() || joined(orders_of(found)) == "false | true"));
}

BOOST_DATA_TEST_CASE(laziness_and_shortcuts_change_no_result, boost::unit_test::data::make(plain_cases), row) {
  BOOST_TEST(told(*script_of(row.text), row.host) == row.expected);
}

BOOST_DATA_TEST_CASE(a_wildcard_takes_a_printed_number_unobserved, boost::unit_test::data::make(claim_cases), row) {
  const auto source =
      script_of(fmt::format("const t = Date.now(); console.time('all'); setTimeout(() => {{ {} }}, 20)", row.text));
  const auto simulation = source->simulate(host_named("node"), {});
  const Judgement judgement = check(*simulation, PrintsExactly{LineList{row.claim}}, {});
  BOOST_TEST(to_string(judgement.verdict) == to_string(row.verdict));
}

// Only the search reaches the stall that this order needs, and its witness must show real numbers.
BOOST_AUTO_TEST_CASE(a_witness_has_the_numbers_that_the_search_hid) {
  const auto source =
      script_of(R"(const t = performance.now(), log = (name) => console.log(name, performance.now() - t, Math.random());
    for (const name of 'abcde') setImmediate(() => setTimeout(log, 'e'.charCodeAt() - name.charCodeAt() + 1, name));)");
  const auto simulation = source->simulate(host_named("node"), {});
  const Claim claim = PrintsExactly{LineList{"a [..]\nb [..]\nc [..]\nd [..]\ne [..]"}};
  const Judgement judgement = check(*simulation, claim, {});
  BOOST_REQUIRE(judgement.for_claim);
  const Outcome replayed = replay(*simulation, judgement.for_claim->schedule, {});
  BOOST_TEST(replayed.output.view() == judgement.for_claim->outcome.output.view());
  BOOST_TEST(replayed.output.view().starts_with("a "));
  BOOST_TEST(replayed.output.view().find(unsettled_text) == std::string_view::npos);
}

BOOST_AUTO_TEST_CASE(a_lazy_number_behaves_as_the_plain_one) {
  const auto source = script_of(fmt::format(R"(const {{ inspect }} = require('util'); let count = 0;
    for (const read of [Date.now, () => performance.now(), Math.random, () => Date.now() - 1735689599000])
      for (const use of {}) {{
        const x = read(), lazy = inspect(use(x)), plain = inspect(use(new Float64Array([x])[0]));
        lazy === plain ? count++ : console.log(lazy, plain);
      }}
    console.log(count))",
                                            uses_of_a_number));
  BOOST_TEST(told(*source) == "72");
}

// Real Node gives "B A" nine times in ten.
BOOST_AUTO_TEST_CASE(a_wait_for_the_next_second_can_be_of_any_length) {
  const auto source = script_of(R"(setTimeout(() => console.log('A'), 900);
    const start = Math.floor(Date.now() / 1000);
    while (Math.floor(Date.now() / 1000) - start < 1);
    setTimeout(() => console.log('B'), 0);)");
  BOOST_TEST(told(*source) == "B A");
  const Exploration found = explore(*source->simulate(host_named("node"), {}), {});
  BOOST_TEST(joined(orders_of(found)) == "A B | B A");
  BOOST_TEST(!found.coverage.complete());
}

BOOST_AUTO_TEST_CASE(an_endless_loop_is_named_by_its_own_line) {
  const auto source = script_of(
      "function sum() { let n = 0; for (const x of [1, 2, 3]) n += x; return n }\n"
      "for (const turn of [1, 2]) {\n  while (sum() > 0) {\n    sum();\n  }\n}");
  const std::string result = told(*source, "node", {.max_real_time = std::chrono::milliseconds{400}});
  BOOST_TEST(result.find("in the loop at main.js:3:3;") != std::string::npos, result);
}

}  // namespace tickwise::testing
