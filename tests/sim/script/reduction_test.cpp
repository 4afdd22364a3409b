// Partial-order reduction: the search without time finishes where callbacks commute, and loses no order where they do
// not.

#include <fmt/core.h>

#include <array>
#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>
#include <set>

#include "oracle/search/replay.hpp"
#include "oracle/search/untimed_search.hpp"
#include "tests/sim/script/scripts.hpp"
#include "tests/support/draws.hpp"
#include "tests/support/orders.hpp"

namespace tickwise::testing {
namespace {

using namespace std::chrono_literals;

using Endings = std::set<std::string>;

std::string ending_of(const Outcome& outcome) {
  return fmt::format("{}exit {}", outcome.output.view(), outcome.exit_code);
}

constexpr Bounds wide{.slack = 20ms};

/// Nothing if that search gives up.
std::optional<Endings> endings_without_time(Simulation& simulation, const Bounds& bounds = wide) {
  const SearchOptions options{.bounds = bounds, .time_limit = 10min};
  Budget budget(options);
  const std::optional<std::vector<Outcome>> orders = untimed_orders(simulation, options, budget);
  if (!orders) return std::nullopt;
  Endings endings;
  for (const Outcome& order : *orders) endings.insert(ending_of(order));
  return endings;
}

Endings endings_of_seeds(Simulation& simulation, Seed count) {
  Endings endings;
  for (Seed seed = 0; seed < count; ++seed) endings.insert(ending_of(replay(simulation, seed, wide)));
  return endings;
}

/// Two statements that do not commute, and nothing else that races. `seen` is printed at the end.
struct Conflict {
  const char* state;
  const char* set_up;
  const char* one;
  const char* other;
  bool needs_time = false;
};

std::ostream& operator<<(std::ostream& out, const Conflict& conflict) { return out << conflict.state; }

const std::vector<Conflict> conflicts{
    {"a variable", "let x = 0;", "x = 1", "seen = x"},
    {"a variable that is set to what it is", "let x = 0; late = () => x;", "x = 1", "x = 0"},
    {"a constant that is not yet set",
     "let get, go; (async () => { get = () => c; await new Promise((r) => go = r); const c = 1; })();", "go()",
     "try { seen = get(); } catch { seen = 'early'; }"},
    {"a local of a suspended function",
     "let set, go; (async () => { let v = 0; set = () => v = 1; await new Promise((r) => go = r); seen = v; })();",
     "set()", "go()"},
    {"an argument", "let set; const all = (function (a) { set = () => a = 1; return arguments; })(0);", "set()",
     "seen = all[0]"},
    {"a variable in a skipped loop", "let k = 1;", "k = 2",
     "let n = 0; for (let i = 0; i < 1e6; i++) n += k; seen = n"},
    {"an object at the address of the last", "const box = { in: { v: 0 } };", "box.in = null; box.in = { v: 1 }",
     "seen = box.in.v"},
    {"a global", "", "globalThis.g = 1", "seen = typeof g"},
    {"a prototype", "const base = {}, o = Object.create(Object.create(base));", "base.v = 1", "seen = o.v"},
    {"the prototype of a literal", "", "Array.prototype.v = 1", "seen = [].v"},
    {"the prototype of a string", "", "String.prototype.v = 1", "seen = 'a'.v"},
    {"a built-in", "", "Math.abs = () => 7", "seen = Math.abs(1)", true},
    {"a function's first prototype", "function F() {}", "F.prototype.v = 1", "seen = new F().v"},
    {"a private field", "const o = new (class { #v = 0; set() { this.#v = 1; } get v() { return this.#v; } });",
     "o.set()", "seen = o.v"},
    {"super", "class A { m() { return 0; } } const o = new (class extends A { m() { return super.m(); } });",
     "A.prototype.m = () => 1", "seen = o.m()"},
    {"the target of a proxy", "const t = {}, p = new Proxy(t, {});", "t.v = 1", "seen = p.v"},
    {"an element", "const a = []; late = () => a[3];", "a[3] = 1", "a[3] = 2"},
    {"a length", "const a = [];", "a[3] = 1", "seen = a.length"},
    {"a frozen array", "const a = [0]; late = () => a[0];", "a[0] = 1", "Object.freeze(a)"},
    {"the order of keys", "const o = {}; late = () => Object.keys(o);", "o.a = 1", "o.b = 1"},
    {"the order of a map", "const m = new Map(); late = () => [...m.keys()];", "m.set(1, 0)", "m.set(2, 0)"},
    {"a weak map", "const m = new WeakMap(), key = {};", "m.set(key, 1)", "seen = m.has(key)"},
    {"the map of an iterator", "const m = new Set([0]), i = m.values(); i.next();", "m.add(1)",
     "seen = i.next().value"},
    {"two views of a buffer", "const b = new ArrayBuffer(4), u = new Uint8Array(b), d = new DataView(b);", "u[0] = 1",
     "seen = d.getUint8(0)"},
    {"a regular expression", "const r = /a/g;", "r.test('aa')", "seen = r.exec('aa').index"},
    {"a date", "const d = new Date(0);", "d.setTime(5)", "seen = +d"},
    {"a generator", "const g = (function* () { yield 1; yield 2; })();", "g.next()", "seen = g.next().value"},
    {"who settles a promise",
     "let yes, no; new Promise((a, b) => { yes = a; no = b; }).then(() => seen = 1, () => seen = 2);", "yes()", "no()"},
    {"a race of promises",
     "let a, b; Promise.race([new Promise((r) => a = r), new Promise((r) => b = r)]).then((v) => seen = v);", "a(1)",
     "b(2)"},
    {"the first rejection of all",
     "let a, b; Promise.all([new Promise((_, r) => a = r), new Promise((_, r) => b = r)]).catch((v) => seen = v);",
     "a(1)", "b(2)"},
    {"what follows the last of all",
     "let a, b, x = 0; const p = new Promise((r) => a = r); Promise.all([p, new Promise((r) => b = r)]).then(() => "
     "seen = x); p.then().then().then().then(() => x = 1);",
     "a()", "b()"},
    {"a timer that is cleared", "let t;", "t = setTimeout(() => seen = 1, 1)", "clearTimeout(t)"},
    {"whether a timer has fired", "const t = setTimeout(() => seen = 1, 1);", "0", "clearTimeout(t)"},
    {"whether an interval has ticked",
     "let n = 0; const t = setInterval(() => (seen = 1, ++n < 3 || clearInterval(t)), 1);",
     "setImmediate(() => t.unref())", "0"},
    {"a lazy member", "const util = require('util');", "util.parseArgs = 1", "seen = util.parseArgs === 1", true},
    {"a name that is there only for a moment", "fs.writeFileSync('a', '');", "fs.access('b', (e) => seen = !e)",
     "setTimeout(() => { fs.renameSync('a', 'b'); fs.renameSync('b', 'a'); }, 1)", true},
    {"an older name for a place in the pool", "let a, b; late = () => a.offset < b.offset;", "a = Buffer.from('a')",
     "b = Buffer.from('b')", true},
    {"whether a lazy global has been read", "", "performance",
     "seen = 'get' in Object.getOwnPropertyDescriptor(globalThis, 'performance')", true},
    {"whether an immediate has run", "let t;", "t = setImmediate(() => seen = 1)", "clearImmediate(t)"},
    {"a timer that keeps nothing alive", "", "0", "setTimeout(() => seen = 1, 1).unref()"},
    {"the output", "", "console.log(1)", "process.stdout.write('2\\n')"},
    {"who gets the output", "", "process.stdout.write = () => seen = 1", "console.log(2)"},
    {"the exit code", "", "process.exitCode = 3", "process.exitCode = 0"},
    {"an exit", "", "seen = 1", "process.exit()"},
    {"an error", "", "console.log(1)", "throw new Error('x')"},
    {"a listener for rejections", "", "process.on('unhandledRejection', () => {})", "Promise.reject(1)"},
    {"a variable of the environment", "", "process.env.V = 1", "seen = process.env.V"},
    {"the content of a file", "fs.writeFileSync('f', '0');", "fs.writeFileSync('f', '1')",
     "seen = fs.readFileSync('f', 'utf8')"},
    {"a file from disk", "", "fs.writeFileSync(__filename, '')", "seen = fs.statSync(__filename).size > 0"},
    {"whether a file is there", "", "fs.writeFileSync('f', '')", "seen = fs.existsSync('f')"},
    {"a listing", "", "fs.writeFileSync('/tmp/f', '')", "seen = fs.readdirSync('/tmp')"},
    {"the links of a folder", "", "fs.mkdirSync('/tmp/d')", "seen = fs.statSync('/tmp').nlink"},
    {"the time of a folder", "late = () => fs.statSync('d').mtimeMs < 5000; fs.mkdirSync('d');",
     "fs.writeFileSync('d/f', '')", "fs.utimesSync('d', 1, 1)"},
    {"the working folder", "", "process.chdir('/tmp')", "seen = fs.existsSync('main.js')", true},
    {"a position in a file", "const fd = fs.openSync(__filename), b = Buffer.alloc(1);",
     "fs.readSync(fd, Buffer.alloc(1))", "fs.readSync(fd, b); seen = b[0]"},
    {"two calls on a file", "", "fs.writeFile('f', '1', () => {})", "fs.readFile('f', (e) => seen = !e)", true},
    {"the number of a descriptor", "let a, b; late = () => a < b;", "a = fs.openSync(__filename)",
     "b = fs.openSync(__filename)", true},
    {"a place in the pool of Buffers", "let a, b; late = () => a.byteOffset < b.byteOffset;", "a = Buffer.from('a')",
     "b = Buffer.from('b')", true},
    {"the size of the pool", "let x = 0;", "x = Buffer.poolSize", "seen = x > 0"},
    {"a server as it is shown", "const s = require('net').createServer(), { inspect } = require('util');",
     "s._connections++", "seen = inspect(s).includes('_connections: 1')", true},
    {"a class of the library that is loaded late", "const { PassThrough } = require('stream');",
     "fs.WriteStream; fs.ReadStream = PassThrough", "seen = fs.ReadStream === PassThrough", true},
    {"which reading is later", "let a, b; late = () => a <= b;", "a = performance.now()", "b = performance.now()",
     true},
};

/// Writes a few chains of callbacks, of which few use the same state.
class SparseProgram : private Draws {
 public:
  using Draws::Draws;

  std::string text() {
    std::string text =
        R"(const fs = require('fs'), { setTimeout: sleep, setImmediate: soon } = require('timers/promises');
        let a = 0, b = 0, timer, open; const list = [], map = new Map(), gate = new Promise((resolve) => open = resolve);
        const report = () => console.log(a, b, list.join(), [...map.keys()].join(), fs.readdirSync('/tmp').join());)";
    text += chain(1) + ";" + chain(1) + ";" + chain(0) + ";";
    return text + "process.on('exit', report);";
  }

 private:
  std::string chain(int depth) {
    std::string body;
    for (auto steps = 1 + draw(2); steps > 0; --steps) body += fmt::format("await {}; {}", wait(depth), act());
    return fmt::format("(async () => {{ {} }})()", body);
  }

  std::string wait(int depth) {
    constexpr std::array joins{"all", "all", "all", "allSettled", "race"};
    if (depth > 0 && draw(3) == 0) {
      const char* join = pick(joins);
      const std::string first = chain(depth - 1);
      return fmt::format("Promise.{}([{}, {}])", join, first, chain(depth - 1));
    }
    constexpr std::array waits{"sleep({})", "soon()", "fs.promises.stat(__filename)", "fs.promises.stat(__filename)",
                               "fs.promises.readFile(__filename)"};
    const char* pattern = pick(waits);
    return fmt::format(fmt::runtime(pattern), draw(3));
  }

  std::string act() {
    constexpr std::array acts{"a = {};",
                              "if (a) b += {};",
                              "b *= 2;",
                              "list[{}] = a;",
                              "list[{0}] = {0};",
                              "map.set({}, 0);",
                              "open();",
                              "gate.then(() => a += {});",
                              "timer = setTimeout(() => b++, {});",
                              "clearTimeout(timer);",
                              "timer?.unref();",
                              "fs.writeFileSync('/tmp/{}', '');",
                              "b += fs.existsSync('/tmp/{}');",
                              "console.log({});",
                              "if (b == {}) process.exit(2);",
                              "queueMicrotask(() => queueMicrotask(() => list[{}] = b));"};
    if (draw(2) == 0) return "";
    const char* pattern = pick(acts);
    return fmt::format(fmt::runtime(pattern), draw(3));
  }
};

/// Writes a server and one or two clients, which do a few things to their sockets and say little.
class SocketProgram : private Draws {
 public:
  using Draws::Draws;

  std::string text() {
    std::string text = R"(const net = require('net'), said = []; let last;
        process.on('exit', () => console.log(said.join()));)";
    text += fmt::format("const server = net.createServer((s) => {{ {} }});", handlers("s"));
    text += "server.listen(0, '127.0.0.1', () => { const { port } = server.address();";
    for (auto clients = 1 + draw(4) / 3; clients > 0; --clients) {
      const std::string opening = act("c");
      text += fmt::format("{{ const s = net.connect(port, '127.0.0.1', () => {{ {} }}); {} }}", opening, handlers("c"));
    }
    constexpr std::array endings{"server.unref();", "server.once('connection', () => server.close());"};
    return text + pick(endings) + "});";
  }

 private:
  std::string handlers(const char* side) {
    constexpr std::array endings{"s.end();", "s.destroy();", "s.unref();", "s.setTimeout(900, () => s.destroy());"};
    std::string text = fmt::format("s.on('error', (e) => said.push(e.code)).resume(); {}", act(side));
    for (const char* event : {"data", "end", "close"})
      text += fmt::format("s.once('{}', () => {{ {} }});", event, act(side));
    const char* ending = pick(endings);
    return text + fmt::format(fmt::runtime(draw(2) == 0 ? "{}" : "setImmediate(() => {{ {} }});"), ending);
  }

  std::string act(const char* side) {
    constexpr std::array acts{"s.write('a');",
                              "s.write('a'); s.write('b');",
                              "s.end('z');",
                              "s.destroy();",
                              "s.unref();",
                              "s.pause(); setImmediate(() => s.resume());",
                              "last?.destroy(); last = s;",
                              "said.push('{0}{1}');",
                              "said.push('{0}{1}');",
                              "said.push('{0}' + s.bytesRead);",
                              "setTimeout(() => said.push('{0}t'), {1}).unref();"};
    if (draw(3) == 0) return "";
    const char* pattern = pick(acts);
    return fmt::format(fmt::runtime(pattern), side, draw(3));
  }
};

/// Something to do n times, which may take as long as a timeout beside it.
struct Chain {
  const char* step;
  int milliseconds;  ///< The most that one takes.
  bool is_bounded = true;
};

std::ostream& operator<<(std::ostream& out, const Chain& chain) { return out << chain.step; }

const std::vector<Chain> chains{
    {"await fs.promises.stat('.')", 60},
    {"await new Promise((r) => fs.readFile(__filename, r))", 220},
    {"await new Promise((r) => setTimeout(r, 100))", 106},
    {"await new Promise((r) => setTimeout(r, 400))", 406},
    {"await new Promise((r) => { setTimeout(r, 100).unref(); })", 106, false},
    {"await Promise.all([fs.promises.stat('.'), new Promise((r) => setTimeout(r, 150))])", 156},
    {"await new Promise(setImmediate); for (const t = Date.now(); Date.now() - t < 100;);", 100},
    {"if (i == 0) for (const t = Date.now(); Date.now() - t < 600;); await new Promise(setImmediate)", 100},
    {"client.write('a'); await new Promise((r) => client.once('data', r))", 120},
};

constexpr const char* http_set_up = R"(const http = require('http');
    const server = http.createServer((request, response) => response.end(request.url)).listen(0, '127.0.0.1');
    const get = (path) => new Promise((resolve) => http.get({ host: '127.0.0.1', port: server.address().port, path },
      async (response) => resolve(String((await response.toArray())[0]))));)";
const std::string requests_at_once = std::string{http_set_up} + R"(server.on('listening', async () => {
    console.log((await Promise.all(['/a', '/b', '/c', '/d'].map(get))).join()); server.close(); });)";
const std::string requests_in_a_row = std::string{http_set_up} + R"(server.connectionsCheckingInterval = 3000;
    server.on('listening', async () => { let all = ''; for (let i = 0; i < 70; i++) all += await get('/');
    console.log(all.length); server.close(); });)";

const std::vector<ScriptCase> commuting{
    {"four requests at once", requests_at_once.c_str(), "/a,/b,/c,/d"},
    {"requests in a row, for longer than the server's interval", requests_in_a_row.c_str(), "70"},
    {"idle connections close in any order", R"(const http = require('http'), sockets = [], closed = [];
        const server = http.createServer((request, response) => response.end()).listen(0, '127.0.0.1', async () => {
          for (const _ of 'abc') await new Promise((resolve) => require('net').connect(server.address().port, '127.0.0.1')
            .once('data', resolve).unref().write('GET / HTTP/1.1\r\nHost: a\r\n\r\n'));
          server.close();
          sockets.forEach((socket, number) => socket.on('close', () => closed.push(number)));
        }).on('connection', (socket) => sockets.push(socket));
        process.on('exit', () => console.log(closed.join('')));)",
     "012 | 021 | 102 | 120 | 201 | 210"},
    {"forty reads, each under a long timeout", R"(const fs = require('fs/promises');
        Promise.all(Array.from({ length: 40 }, async () => {
          const timer = setTimeout(() => console.log('late'), 60000); await fs.readFile(__filename); clearTimeout(timer);
        })).then((all) => console.log(all.length));)",
     "40"},
    {"forty reads", R"(const fs = require('fs/promises');
        Promise.all(Array.from({ length: 40 }, () => fs.readFile(__filename))).then((all) => console.log(all.length));)",
     "40", "node@22"},
    {"a hundred pairs of sleeps fill an array",
     R"(const sleep = (ms) => new Promise((r) => setTimeout(r, ms)), out = [];
        Promise.allSettled(Array.from({ length: 100 }, async (_, i) => { await sleep(i); await sleep(5); out[i] = i; }))
          .then(() => console.log(out.reduce((sum, i) => sum + i)));)",
     "4950"},
    {"sleeps with jitter", R"(const sleep = (ms) => new Promise((r) => setTimeout(r, ms));
        Promise.all(Array.from({ length: 30 }, () => sleep(10 + Math.random() * 50))).then(() => console.log('all'));)",
     "all"},
    {"twenty files are written, read and renamed in one folder", R"(const fs = require('fs/promises');
        Promise.all(Array.from({ length: 20 }, async (_, i) => {
          await fs.writeFile(`/tmp/${i}`, Buffer.from('x')); await fs.readFile(`/tmp/${i}`);
          await fs.rename(`/tmp/${i}`, `/tmp/${i}.old`);
        })).then(() => fs.readdir('/tmp')).then((names) => console.log(names.length));)",
     "20"},
    {"three copies, each with races of its own", R"(const fs = require('fs'), { pipeline } = require('stream/promises');
        Promise.all([0, 1, 2].map((i) => pipeline(fs.createReadStream(__filename), fs.createWriteStream(`copy${i}`))))
          .then(() => console.log('done'));)",
     "done"},
    {"three workers share seven jobs", R"(const fs = require('fs/promises'); let next = 0;
        async function work() { while (next < 7) { const i = next++; await fs.writeFile(`f${i}`, 'x'); await fs.readFile(`f${i}`); } }
        Promise.all([work(), work(), work()]).then(() => console.log(next));)",
     "7"},
    {"one race among thirty reads", R"(const fs = require('fs/promises');
        for (const name of 'ab') fs.stat(__filename).then(() => console.log(name));
        for (let i = 0; i < 30; i++) fs.readFile(__filename);)",
     "a b | b a"},
};

}  // namespace

BOOST_DATA_TEST_CASE(each_kind_of_state_can_race, boost::unit_test::data::make(conflicts), row) {
  for (const auto& [first, second] : {std::pair{row.one, row.other}, {row.other, row.one}}) {
    const std::unique_ptr<Source> source = script_of(fmt::format(
        R"(const fs = require('fs'); let seen, late = () => seen; {}
           process.on('exit', () => fs.writeSync(1, String(late())));
           fs.access('/app', () => {{ {}; }}); fs.access('/app', () => {{ {}; }});)",
        row.set_up, first, second));
    const std::unique_ptr<Simulation> simulation = source->simulate(host_named("node@24"), {});
    const Endings real = endings_of_seeds(*simulation, 40);
    const std::optional<Endings> untimed = endings_without_time(*simulation);
    BOOST_TEST(real.size() > 1U);
    BOOST_TEST(!untimed == row.needs_time);
    BOOST_TEST((!untimed || std::ranges::includes(*untimed, real)));
  }
}

BOOST_AUTO_TEST_CASE(no_seed_has_an_order_that_the_search_without_time_lacks) {
  const std::uint64_t count = programs_for_each_host(25);
  std::uint64_t finished = 0;
  for (std::uint64_t seed = 0; seed < count; ++seed) {
    const std::unique_ptr<Source> source = script_of(SparseProgram{seed}.text());
    const std::unique_ptr<Simulation> simulation =
        source->simulate(host_named(seed % 2 == 0 ? "node@26" : "node@20"), {});
    const std::optional<Endings> untimed = endings_without_time(*simulation);
    if (!untimed) continue;
    ++finished;
    BOOST_TEST(std::ranges::includes(*untimed, endings_of_seeds(*simulation, 60)),
               "seed " << seed << ": " << source->text());
  }
  BOOST_TEST(2 * finished > count);
}

BOOST_AUTO_TEST_CASE(no_seed_has_an_order_of_sockets_that_the_search_without_time_lacks) {
  constexpr std::array hosts{"node@18", "node@20", "node@26"};
  const std::uint64_t count = programs_for_each_host(24);
  std::uint64_t finished = 0;
  for (std::uint64_t seed = 0; seed < count; ++seed) {
    const std::unique_ptr<Source> source = script_of(SocketProgram{seed}.text());
    const std::unique_ptr<Simulation> simulation = source->simulate(host_named(hosts.at(seed % hosts.size())), {});
    const std::optional<Endings> untimed = endings_without_time(*simulation);
    if (!untimed) continue;
    ++finished;
    BOOST_TEST(std::ranges::includes(*untimed, endings_of_seeds(*simulation, 100)),
               "seed " << seed << ": " << source->text());
  }
  BOOST_TEST(2 * finished > count);
}

BOOST_DATA_TEST_CASE(a_timer_is_dormant_only_while_it_cannot_be_due, boost::unit_test::data::make(chains), row) {
  constexpr int steps = 6;
  for (const bool can_be_due : {true, false}) {
    const std::unique_ptr<Source> source = script_of(fmt::format(
        R"(const fs = require('fs'), net = require('net');
           const server = net.createServer((s) => s.on('data', (d) => s.write(d))).listen(0, '127.0.0.1', () => {{
             const client = net.connect(server.address().port, '127.0.0.1', async () => {{
               const timer = setTimeout(() => {{ console.log('late'); process.exit(); }}, {});
               for (let i = 0; i < {}; i++) {{ {}; }}
               clearTimeout(timer); process.exit();
             }}); }});)",
        steps * row.milliseconds * (can_be_due ? 1 : 8), steps, row.step));
    const std::optional<Endings> untimed = endings_without_time(*source->simulate(host_named("node@24"), {}), {});
    BOOST_TEST_REQUIRE(untimed.has_value());
    BOOST_TEST(untimed->contains("late\nexit 0") == (can_be_due || !row.is_bounded));
  }
}

BOOST_DATA_TEST_CASE(a_socket_event_keeps_no_timer_from_coming_due_after_it,
                     boost::unit_test::data::make({"clearTimeout(timer)", "process.exit()", ""}), last) {
  const std::unique_ptr<Source> source = script_of(fmt::format(
      R"(const fs = require('fs'), net = require('net');
         const server = net.createServer((peer) => {{ peer.destroy(); server.close(); }}).listen(80, async () => {{
           net.connect(80, '127.0.0.1');
           let i = 0;
           const timer = setTimeout(() => i == 13 && console.log('late'), 400);
           for (; i < 14; i++) await fs.promises.stat('.');
           {};
         }});)",
      last));
  const std::optional<Endings> untimed = endings_without_time(*source->simulate(host_named("node@24"), {}), {});
  BOOST_TEST((untimed == Endings{"exit 0", "late\nexit 0"}));
}

BOOST_AUTO_TEST_CASE(a_poll_comes_before_the_closes_of_the_main_script) {
  const std::unique_ptr<Source> source =
      script_of(R"(const net = require('net'), server = net.createServer((socket) => socket.destroy()).listen(80);
      const client = net.connect(80, '127.0.0.1', () => { console.log('connect'); client.destroy(); server.close(); });
      net.connect(80, '127.0.0.1').on('close', () => console.log('close')).destroy();)");
  const std::unique_ptr<Simulation> simulation = source->simulate(host_named("node@24"), {});
  BOOST_TEST(
      std::ranges::includes(endings_without_time(*simulation).value_or(Endings{}), endings_of_seeds(*simulation, 40)));
}

BOOST_AUTO_TEST_CASE(the_work_of_the_main_script_wakes_a_timer) {
  const std::unique_ptr<Source> source = script_of(R"(const timer = setTimeout(console.log, 2000, 'late');
      setImmediate(clearTimeout, timer); for (const t = Date.now(); Date.now() - t < 2000;);)");
  const std::optional<Endings> untimed = endings_without_time(*source->simulate(host_named("node@24"), {}));
  BOOST_TEST(untimed.value_or(Endings{}).contains("late\nexit 0"));
}

BOOST_AUTO_TEST_CASE(an_interval_that_does_nothing_hides_no_order) {
  const auto endings_of = [](const char* rest) {
    const std::unique_ptr<Source> source = script_of(fmt::format(
        "const server = require('net').createServer().listen(0); setInterval(() => {{}}, 999).unref(); {}", rest));
    return endings_without_time(*source->simulate(host_named("node@24"), {}));
  };
  BOOST_TEST(
      (endings_of("setTimeout(() => server.close(() => console.log('closed')), 9000);") == Endings{"closed\nexit 0"}));
  BOOST_TEST(!endings_of(""));  // It never exits.
}

BOOST_DATA_TEST_CASE(callbacks_that_commute_take_few_runs, boost::unit_test::data::make(commuting), row) {
  const std::unique_ptr<Source> source = script_of(row.text);
  const Exploration found =
      explore(*source->simulate(host_named(row.host), {}), {.time_limit = 2min, .details = false});
  BOOST_TEST(found.coverage.complete());
  BOOST_TEST(joined(orders_of(found)) == row.expected);
  BOOST_TEST(found.coverage.runs < 500U);
}

BOOST_AUTO_TEST_CASE(paths_whose_readings_are_in_another_order_do_not_merge_unnoticed) {
  const std::unique_ptr<Source> source = script_of(R"(const fs = require('fs'), at = []; let left = 6;
      for (let i = 0; i < 6; i++) fs.stat('.', () => { at[i] = performance.now(); --left || setTimeout(report, 500); });
      const report = () => console.log(at[0] <= at[1]);)");
  const std::unique_ptr<Simulation> simulation = source->simulate(host_named("node@26"), {});
  const Exploration found = explore(*simulation, {.time_limit = 1s, .details = false});
  BOOST_TEST((!found.coverage.complete() || joined(orders_of(found)) == "false | true"));
}

}  // namespace tickwise::testing
