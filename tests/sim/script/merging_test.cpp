// A search merges the paths of a script whose heaps are equal. These check that it does, and that it loses no order.

#include <fmt/core.h>

#include <array>
#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>

#include "tests/sim/script/scripts.hpp"
#include "tests/support/draws.hpp"
#include "tests/support/orders.hpp"

namespace tickwise::testing {
namespace {

using namespace std::chrono_literals;

/// Writes programs whose callbacks print nothing, and leave their marks in all kinds of state. Some of those commute.
class SilentProgram : private Draws {
 public:
  SilentProgram(std::uint64_t seed, Family family) : Draws(seed), family_(family) {}

  std::string text() {
    std::string text = R"(let n = 0, s = '', flag = false, wake; const list = [], set = new Set(), held = [], box = {};
        const weak = new WeakMap([[box, 0]]), bytes = new Uint8Array(1), gate = new Promise((resolve) => wake = resolve);
        const steps = (function* () { let sum = 0; for (;;) sum = 2 * sum + (yield sum); })(); steps.next();)";
    if (family_ == Family::browser) text += "const stop = new AbortController();";
    for (int count = 0; count < (family_ == Family::node ? 4 : 3); ++count) text += schedule(1);
    constexpr std::array shown{"n",
                               "s",
                               "flag",
                               "list[0]",
                               "list[4]",
                               "[...set][0]",
                               "bytes[0]",
                               "steps.next(0).value",
                               "Object.keys(box)[0]"};
    return text + fmt::format("setTimeout(() => console.log(String({}), String({})), 5000);", pick(shown), pick(shown));
  }

 private:
  std::string schedule(int depth) {
    constexpr std::array in_node{"held.push(setTimeout(() => {{ {} }}, {}));",
                                 "held[{1}] = setTimeout(() => {{ {0} }}, 2);",
                                 "held[{1}] = setImmediate(() => {{ {0} }});",
                                 "setTimeout(() => {{ {} }}, {});",
                                 "require('fs').stat('.', () => {{ {} }});",
                                 "require('timers/promises').setTimeout({1}).then(async () => {{ await 0; {0} }});"};
    constexpr std::array in_browser{
        "held.push(setTimeout(() => {{ {} }}, {}));",
        "setTimeout(() => {{ {} }}, {});",
        "requestAnimationFrame(() => {{ {} }});",
        "requestIdleCallback((deadline) => {{ flag = deadline.didTimeout; {} }}, {{ timeout: 3 }});",
        "requestIdleCallback(() => {{ {} }});",
        "held[{1}] = requestIdleCallback(() => {{ {0} }});",
        "held[{1}] = setTimeout(() => {{ {0} }}, 2);",
        "fetch('none').then(() => {{ {} }});",
        "fetch('none', {{ signal: stop.signal }}).then((got) => got.text()).then(() => {{ {} }}, () => s += 'x');",
        "scheduler.postTask(() => {{ {} }}, {{ delay: {} }});",
        "scheduler.postTask(() => {{ {} }}, {{ signal: stop.signal }}).catch(() => s += 'y');",
        "{{ const {{ port1, port2 }} = new MessageChannel(); port1.onmessage = () => {{ {} }}; port2.postMessage(0); "
        "}}",
        "addEventListener('message', () => {{ {} }}, {{ once: true }}); postMessage(0);"};
    const char* pattern = family_ == Family::node ? pick(in_node) : pick(in_browser);
    std::string body = act();
    body += depth > 0 && draw(3) == 0 ? schedule(depth - 1) : act();
    return fmt::format(fmt::runtime(pattern), body, draw(3));
  }

  std::string act() {
    constexpr std::array acts{"n += {};",
                              "n += {};",
                              "n *= 2;",
                              "s += {};",
                              "flag = !flag;",
                              "if (flag) n += {};",
                              "list.push({});",
                              "list[2 * {}] = n;",
                              "set.add({});",
                              "box.k{} = 1;",
                              "bytes[0] = {};",
                              "steps.next({});",
                              "wake();",
                              "gate.then(() => n -= {});",
                              "clearTimeout(held[{}]);",
                              "globalThis.clearImmediate?.(held[{}]);",
                              "held[{}]?.refresh && n < 2 && held[0]?.refresh?.(n = 2);",
                              "held.reverse();",
                              ""};
    constexpr std::array in_browser{"cancelIdleCallback(held[{}]);", "stop.abort();", "s += document.readyState;",
                                    "dispatchEvent(new Event('message'));"};
    const char* pattern = family_ == Family::browser && draw(4) == 0 ? pick(in_browser) : pick(acts);
    return fmt::format(fmt::runtime(pattern), draw(3));
  }

  Family family_;
};

const std::vector<ScriptCase> few_orders{
    {"an immediate polls a flag", R"(let done = false; setTimeout(() => done = true, 20);
        (function poll() { done ? console.log('seen') : setImmediate(poll); })();)",
     "seen"},
    {"an immediate polls for a read", R"(let done = false; require('fs').readFile(__filename, () => done = true);
        (function poll() { done ? console.log('seen') : setImmediate(poll); })();)",
     "seen"},
    {"Promise.all gathers six jobs", R"(const { stat } = require('fs/promises');
        Promise.all([1, 2, 3, 4, 5, 6].map(() => stat('.'))).then((all) => console.log(all.length));)",
     "6"},
    {"an interval counts until a timeout", R"(let n = 0; const id = setInterval(() => n++, 0);
        setTimeout(() => { clearInterval(id); console.log('stop'); }, 100);)",
     "stop", "browser"},
    {"four requests come in any order", R"(Promise.all([1, 2, 3, 4].map(() => fetch('none').then((got) => got.status)))
        .then((all) => console.log(all.length));)",
     "4", "chromium"},
    {"a message polls a flag", R"(let done = false; fetch('none').then(() => done = true);
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done ? console.log('seen') : port2.postMessage(0); port2.postMessage(0);)",
     "seen", "browser"},
    {"an idle callback polls a flag", R"(let done = false; setTimeout(() => done = true, 20);
        (function poll() { done ? console.log('seen') : requestIdleCallback(poll); })();)",
     "seen", "browser"},
    {"a scheduler task polls a flag", R"(let done = false; fetch('none').then(() => done = true);
        (function poll() { done ? console.log('seen') : scheduler.postTask(poll); })();)",
     "seen", "browser"},
    {"a timer with no delay polls a flag", R"(let done = false; setTimeout(() => done = true, 20);
        (async () => { while (!done) await new Promise((go) => setTimeout(go)); console.log('seen'); })();)",
     "seen", "browser"},
    {"only an idle callback's deadline differs", R"(let late;
        requestIdleCallback((deadline) => late = deadline.didTimeout, { timeout: 10 });
        setTimeout(() => [fetch('a'), fetch('b')], 200); setTimeout(() => console.log(late), 500);)",
     "false | true", "chromium"},
    {"only how far the page has loaded differs", R"(let state; fetch('none').then(() => state = document.readyState);
        setTimeout(() => [fetch('a'), fetch('b')], 200); setTimeout(() => console.log(state), 500);)",
     "complete | interactive", "firefox"},
    {"data near a round address is no pointer", R"(const data = new Int32Array([0, 8192]); let left = 5;
        for (let i = 0; i < 5; i++) require('fs').stat('.', () => { data[0] = 1e6 + 8 * i; --left || report(); });
        const report = () => setTimeout(() => console.log((data[0] - 1e6) / 8), 500);
        for (let i = 0; i < 20; i++) new ArrayBuffer(1e5);)",
     "0 | 1 | 2 | 3 | 4"},
    {"seven pool jobs abort what has weak listeners", R"(let left = 7; const target = new EventTarget();
        for (let i = 0; i < 7; i++) require('fs').stat('.', () => {
          const stop = new AbortController(); target.addEventListener('x', Date, { signal: stop.signal });
          stop.abort(); --left || console.log('all'); });)",
     "all"},
    {"seven pool jobs leave garbage in a weak map, and catch a rejection", R"(let left = 7; const notes = new WeakMap();
        for (let i = 0; i < 7; i++) require('fs').stat('.', () => {
          const key = { left }; notes.set(key.self = key, i);
          (async () => { await 0; const late = Promise.reject(i); await 0; await late; })().catch(() => --left || console.log('all')); });)",
     "all"},
    {"eight pool jobs count down", R"(let left = 8; setImmediate(() => console.log('i'));
        for (let i = 0; i < 8; i++) require('crypto').pbkdf2('a', 'b', 1, 8, 'sha1', () => --left || console.log('all'));)",
     "all i | i all"},
};

}  // namespace

BOOST_DATA_TEST_CASE(silent_races_take_few_runs, boost::unit_test::data::make(few_orders), row) {
  const std::unique_ptr<Source> source = script_of(row.text);
  const Exploration found =
      explore(*source->simulate(host_named(row.host), {}), {.time_limit = 10min, .details = false});
  BOOST_TEST(found.coverage.complete());
  BOOST_TEST(joined(orders_of(found)) == row.expected);
  BOOST_TEST(found.coverage.runs < 1000U);
}

BOOST_AUTO_TEST_CASE(a_file_can_be_stamped_right_after_paths_have_joined) {
  const std::unique_ptr<Source> source = script_of(R"(const fs = require('fs'), start = Date.now();
      fs.writeFileSync('/tmp/a', 'a');
      for (let i = 0; i < 3; i++) fs.stat('/tmp/a', () => { Date.now(); fs.appendFile('/tmp/a', 'b', () => {}); });
      process.on('exit', () => console.log(Date.now() >= start + 1e4));)");
  const Exploration found = explore(*source->simulate(host_named("node@26"), {}), {.time_limit = 1s, .details = false});
  BOOST_TEST(joined(orders_of(found)) == "false");
}

BOOST_AUTO_TEST_CASE(merging_by_heap_changes_no_set_of_orders) {
  const std::uint64_t count = programs_for_each_host(12);
  for (const Host host : {host_named("node@24"), host_named("chromium"), host_named("firefox")}) {
    for (std::uint64_t seed = 0; seed < count; ++seed) {
      const std::unique_ptr<Source> source = script_of(SilentProgram{seed, host.family}.text());
      const std::unique_ptr<Simulation> simulation = source->simulate(host, {});
      const SearchOptions options{.time_limit = 10min, .details = false};
      const Orders unpruned = orders_of(explore(*simulation, {.time_limit = 10min, .details = false, .prune = false}));
      BOOST_TEST_CONTEXT(host.name << ", seed " << seed << ": " << source->text()) {
        // A simulation names states by their heaps only once it has been searched for a while.
        for (std::uint64_t runs = 0; runs < 200;) runs += explore(*simulation, options).coverage.runs;
        BOOST_TEST(joined(orders_of(explore(*simulation, options))) == joined(unpruned));
      }
    }
  }
}

}  // namespace tickwise::testing
