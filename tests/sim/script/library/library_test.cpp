#include <array>
#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>

#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tests/support/recordings.hpp"

namespace tickwise::testing {
namespace {

/// Races that are real, though no recorded run lost them.
constexpr std::array library_races{
    Excuse{"fs-appends-overtake.js", "the second append's thread may run first"},
    Excuse{"fs-write-races-the-console.js", "a busy pool may write after the first print"},
    Excuse{"fs-writes-race-for-a-file.js", "one increment may finish before the other's thread reads"},
    Excuse{"net-small-writes-split.js", "when Linux delays an acknowledgement depends on its version"},
    Excuse{"net-two-clients.js", "the system may finish one connection's packet after another's"},
    Excuse{"ports-hear-of-a-close-without-a-drain.js", "a task of the runtime's own may drain the poll first"},
    Excuse{"ports-load-slowly.js", "a fast machine loads the ports in under a millisecond"},
    Excuse{"test-report-takes-time.js", "a fast machine sets up the report in under a millisecond"},
};

/// These string so many requests together that a search takes seconds.
constexpr std::array<std::string_view, 4> long_searches{"fs-system-calls.js", "http-fetch-reaches-a-server.js",
                                                        "http-speaks-the-whole-protocol.js",
                                                        "http-times-a-request-out.js"};

struct RefusalCase {
  std::string_view program;
  std::string_view named;
  std::string_view place = "main.js:2:";  ///< With no line where the library gets there in a later callback.
  friend std::ostream& operator<<(std::ostream& out, const RefusalCase& row) { return out << row.named; }
};

const std::vector<RefusalCase> library_refusals{
    {"require('fs').readFileSync('../beside.txt')", "../beside.txt, outside the program's root"},
    {"require('child_process').exec('ls')", "child_process.exec"},
    {"require('vm').runInNewContext('1')", "vm.runInNewContext"},
    {"require('repl').start()", "repl.start"},
    {"require('module').registerHooks({})", "module.registerHooks"},
    {"process.stdin.on('data', () => {})", "process.stdin.on"},
    {"if (process.memoryUsage().heapUsed > 1e6) throw 0", "process.memoryUsage().heapUsed"},
    {"require('net').createServer().listen(0); process.getActiveResourcesInfo()", "beside a handle or a request"},
    {"new Intl.DateTimeFormat('en', { timeZone: 'Nowhere' })", "Intl.DateTimeFormat with that locale"},
    {"new Intl.DateTimeFormat().formatRange(0, 1)", "Intl.DateTimeFormat.prototype.formatRange"},
    {"WebAssembly.compile(new Uint8Array(8))", "WebAssembly.compile"},
    {"process.kill(process.pid)", "dying of SIGTERM"},
    {"require('net').connect(80, '192.0.2.1')", "the address 192.0.2.1, which is not loopback,", "main.js: "},
    {"fetch('http://service.test/')", "looking up the name \"service.test\""},
    {"fetch('https://localhost/')", "fetch, which needs TLS,"},
    {"require('dgram').createSocket('udp4')", "dgram.createSocket"},
    {"require('dns').lookupService('127.0.0.1', 80, () => {})", "dns.lookupService, which needs a DNS server,"},
    {"require('crypto').createHash('whirlpool')", "the hash whirlpool"},
    {"require('crypto').pbkdf2Sync('a', 'b', 1, 2e9, 'sha512')", "a key of more than 1 MiB"},
    {"require('zlib').brotliCompressSync('a')", "zlib.brotliCompressSync"},
    {"require('zlib').createZstdDecompress()", "zlib.createZstdDecompress"},
    {"require('crypto').createCipheriv('chacha20-poly1305', Buffer.alloc(32), Buffer.alloc(12))",
     "the cipher chacha20"},
    {"require('crypto').generateKeyPairSync('ed25519')", "crypto.generateKeyPairSync"},
    {"require('crypto').createPublicKey('-----BEGIN PUBLIC KEY-----')", "crypto.createPublicKey"},
    {"require('node:test').mock.module('fs')", "mock.module"},
    {"require('node:test').run()", "run of node:test"},
    {"new (require('worker_threads').Worker)('./main.js')", "worker_threads.Worker"},
    {"new TextDecoder('shift_jis').decode(new Uint8Array(2))", "TextDecoder for shift_jis"},
    {"require('perf_hooks').monitorEventLoopDelay()", "perf_hooks.monitorEventLoopDelay"},
    {"require('diagnostics_channel').subscribe('tracing:module.import:start', Date)", "channel module.import"},
    {"if (performance.eventLoopUtilization().idle > 1) throw 0", "performance.eventLoopUtilization().idle"},
};

struct FileRaceCase {
  std::string_view rule;
  std::string_view host;
  std::string_view program;  ///< The file "f" holds "old" at first.
  std::set<std::string> lines;
  friend std::ostream& operator<<(std::ostream& out, const FileRaceCase& row) { return out << row.rule; }
};

const std::vector<FileRaceCase> file_races{
    {"the write waits for the loop to hear of the open",
     "node@24",
     "fs.writeFile('f', 'new', ignore); show();",
     {"[old]", "[]"}},
    {"one request opens and writes", "node@26", "fs.writeFile('f', 'new', ignore); show();", {"[old]", "[]", "[new]"}},
    {"two writes may overlap",
     "node@24",
     "fs.writeFile('f', 'long', ignore); fs.writeFile('f', 'a', ignore); process.on('exit', show);",
     {"[long]", "[a]", "[aong]"}},
    {"a read may come after a later unlink",
     "node@24",
     "fs.readFile('f', (error, data) => console.log(error ? error.code : `${data}`)); fs.unlink('f', ignore);",
     {"old", "ENOENT"}},
    {"a folder may be made too late",
     "node@24",
     "fs.mkdir('d', ignore); fs.writeFile('d/f', '', (error) => console.log(error && error.code));",
     {"null", "ENOENT"}},
    {"other files are no rivals", "node@24", "fs.writeFile('g', 'new', ignore); show();", {"[old]"}},
    {"one thread keeps appends in turn",
     "node@26",
     "process.env.UV_THREADPOOL_SIZE = 1; fs.appendFile('f', 'a', ignore); fs.appendFile('f', 'b', show);",
     {"[oldab]"}},
    {"a read that sees a write still has to close",
     "node@24",
     R"(let turns = 0;
        fs.readFile('f', (error, data) => console.log(`${data}` === 'new' ? Math.min(turns, 6) : 'other'));
        (function turn() { if (++turns === 4) fs.writeFileSync('f', 'new'); if (turns < 7) setImmediate(turn); })();)",
     {"5", "6", "other"}},
    {"a later unlink may end a read at its first request",
     "node@24",
     R"(let turns = 0;
        fs.readFile('f', (error) => console.log(error ? Math.min(turns, 2) : Math.min(turns, 4)));
        fs.unlink('f', ignore);
        (function turn() { if (++turns < 5) setImmediate(turn); })();)",
     {"1", "2", "4"}},
    {"a replaced function sees each request in its turn",
     "node@24",
     R"(const { close } = fs;
        let turns = 0;
        fs.close = (...values) => (console.log(Math.min(turns, 3)), close(...values));
        fs.writeFile('g', 'new', ignore);
        (function turn() { if (++turns < 4) setImmediate(turn); })();)",
     {"2", "3"}},
    {"a hard link is the same file",
     "node@26",
     "fs.linkSync('f', 'g'); fs.writeFile('g', 'new', ignore); show();",
     {"[old]", "[]", "[new]"}},
    {"a watcher may hear of a change before its callback",
     "node@26",
     R"(const watcher = fs.watch('.', () => (console.log('event'), watcher.close()));
        fs.mkdir('d', () => console.log('callback'));)",
     {"event", "callback"}},
    {"times that nothing looks at keep a search exact",
     "node@18",
     "fs.writeFileSync('f', 'new'); fs.stat('f', (error, stats) => console.log(stats.size));",
     {"3"}},
};

const std::vector<std::string> random_families{"adapters", "http", "net", "ports", "streams"};
const std::vector<std::string> hosts_since_18{"node@18", "node@20", "node@22", "node@24", "node@26"};

}  // namespace

BOOST_AUTO_TEST_CASE(the_library_is_sound_typical_and_tight_on_its_recordings) {
  const Audit audit = audit_recordings(project_path("tests/data/library"), long_searches, true);
  BOOST_TEST(audit.hosts.size() > 200U);
  BOOST_TEST(unexcused(audit.refused) == "");
  BOOST_TEST(unexcused(audit.unsound) == "");
  BOOST_TEST(unexcused(audit.need_a_stall) == "");
  BOOST_TEST(unexcused(audit.atypical) == "");
  BOOST_TEST(unexcused(audit.loose, library_races) == "");
}

// Each file strings many programs together, which is far too much for a search.
BOOST_DATA_TEST_CASE(seed_0_gives_what_node_printed_for_random_programs,
                     boost::unit_test::data::make(random_families) * hosts_since_18, family, host) {
  const std::string stem = project_path("tests/data/library/usual/" + family + "-at-random").string();
  const auto recording = nlohmann::json::parse(std::ifstream{stem + ".observed.json"});
  std::string expected;
  for (const auto& line : recording.at("observed").at(host).at("outcomes").at(0).at("stdout")) {
    expected += line.template get<std::string>() + '\n';
  }
  BOOST_TEST(Scratch{}.shell("tickwise run '" + stem + ".js' --host " + host).out == expected);
}

BOOST_DATA_TEST_CASE(what_is_not_modelled_is_refused_even_inside_try, boost::unit_test::data::make(library_refusals),
                     row) {
  const Scratch scratch;
  scratch.write("main.js", "try {\n" + std::string{row.program} + "\n} catch {}\n");
  const Finished finished = scratch.shell("tickwise run main.js --host node");
  BOOST_TEST(finished.status == 2);
  BOOST_TEST(finished.error.starts_with(row.place), finished.error);
  BOOST_TEST(finished.error.find(row.named) != std::string::npos, finished.error);
}

BOOST_DATA_TEST_CASE(a_search_finds_each_outcome_of_a_race_on_a_file, boost::unit_test::data::make(file_races), row) {
  const Scratch scratch;
  scratch.write("f", "old");
  scratch.write("main.js", R"(const fs = require('fs');
    const ignore = () => {};
    const show = () => console.log(`[${fs.readFileSync('f')}]`);)" +
                               std::string{row.program});
  const auto found = nlohmann::json::parse(
      scratch.shell("tickwise explore main.js --format json --host " + std::string{row.host}).out);
  std::set<std::string> lines;
  for (const auto& order : found.at("orders")) lines.insert(order.at("output").at(0).template get<std::string>());
  BOOST_TEST(found.at("complete") == true);
  BOOST_TEST(lines == row.lines, boost::test_tools::per_element());
}

// The recordings were made as root. These are the answers of Node 18 to 26 for another user.
BOOST_AUTO_TEST_CASE(modes_bind_the_program) {
  const Scratch scratch;
  scratch.write("main.js", R"(const fs = require('fs');
    const attempt = (name, ...values) => { try { fs[name](...values); } catch (error) { console.log(error.code); } };
    fs.mkdirSync('d');
    fs.writeFileSync('d/f', 'x', { mode: 0o200 });
    attempt('readFileSync', 'd/f');
    attempt('chownSync', 'd/f', 0, 0);
    fs.chmodSync('d', 0o500);
    attempt('writeFileSync', 'd/f', 'y');
    attempt('unlinkSync', 'd/f');
    fs.chmodSync('d', 0);
    attempt('statSync', 'd/f');)");
  BOOST_TEST(scratch.shell("tickwise run main.js").out == "EACCES\nEPERM\nEACCES\nEACCES\n");
}

BOOST_AUTO_TEST_CASE(a_chain_of_requests_is_one_job_that_a_trace_names) {
  const Scratch scratch;
  scratch.write("main.js", R"(const fs = require('fs/promises');
    Promise.all([1, 2, 3, 4].map(() => fs.readFile(__filename))).then(() => console.log('read'));)");
  const auto found = nlohmann::json::parse(scratch.shell("tickwise explore main.js --format json --host node@24").out);
  BOOST_TEST(found.at("complete") == true);
  BOOST_TEST(found.at("runs") < 400);
  const Finished traced = scratch.shell("tickwise run main.js --trace --host node@24");
  BOOST_TEST((traced.out + traced.error).find("fs.promises.readFile  main.js:2:") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(writes_stay_in_memory) {
  const Scratch scratch;
  scratch.write("kept.txt", "old");
  scratch.write("main.js", R"(const fs = require('fs');
    fs.writeFileSync('kept.txt', 'new');
    fs.renameSync('kept.txt', 'moved.txt');
    console.log(fs.readFileSync('moved.txt', 'utf8'), fs.existsSync('kept.txt'));)");
  BOOST_TEST(scratch.shell("tickwise run main.js").out == "new false\n");
  BOOST_TEST(scratch.read("kept.txt") == "old");
  BOOST_TEST(!std::filesystem::exists(scratch.path("moved.txt")));
}

BOOST_AUTO_TEST_CASE(a_search_is_exact_beside_tests_and_random_bytes_that_nobody_reads) {
  const Scratch scratch;
  scratch.write("main.js", R"(const { describe, it } = require('node:test');
    describe('together', { concurrency: true }, () => {
      for (let i = 0; i < 5; i++) it(`${i}`, (t, done) => require('crypto').randomBytes(8, () => done()));
    });)");
  const auto verdict = nlohmann::json::parse(scratch.shell("tickwise check main.js --format json").out);
  BOOST_TEST(verdict.at("verdict") == "always");
  BOOST_TEST(verdict.at("runs").get<int>() < 600);  // It is 1,371 if the order of ending leaves a trace.
}

BOOST_AUTO_TEST_CASE(check_finds_the_order_in_which_a_flaky_test_fails) {
  const Scratch scratch;
  scratch.write("flaky.js", R"(const test = require('node:test');
    const assert = require('node:assert');
    test('the file is read within 10 ms', async () => {
      let isRead = false;
      require('fs').readFile(__filename, () => (isRead = true));
      await new Promise((resolve) => setTimeout(resolve, 10));
      assert.ok(isRead);
    });)");
  BOOST_TEST(scratch.shell("tickwise run flaky.js").error == "ok - the file is read within 10 ms\n");
  BOOST_TEST(scratch.shell("tickwise check flaky.js").status == 1);
}

}  // namespace tickwise::testing
