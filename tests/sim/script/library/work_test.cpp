// Built-ins, loading and first uses take virtual time, and a limit ends any of them.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>
#include <map>
#include <nlohmann/json.hpp>

#include "oracle/search/replay.hpp"
#include "oracle/system/files.hpp"
#include "sim/script/script.hpp"
#include "tests/support/files.hpp"
#include "tests/support/orders.hpp"

namespace tickwise::testing {
namespace {

using Texts = std::map<std::string, std::string, std::less<>>;

/// A root with no folders.
class FlatFiles final : public ProgramFiles {
 public:
  explicit FlatFiles(Texts texts) : texts_(std::move(texts)) {}

  [[nodiscard]] std::optional<Entry> stat(std::string_view path) const override {
    if (path.empty()) return Entry{.is_folder = true};
    const auto found = texts_.find(path);
    return found == texts_.end() ? std::nullopt : std::optional{Entry{.size = found->second.size()}};
  }
  [[nodiscard]] std::string read(std::string_view path) const override { return texts_.find(path)->second; }
  [[nodiscard]] std::vector<std::string> list(std::string_view /*path*/) const override { return {}; }

 private:
  Texts texts_;
};

class Simulated {
 public:
  explicit Simulated(std::string text, std::string_view host = "node", Texts files = {}, const Limits& limits = {}) {
    files["main.js"] = text;
    ScriptInput input{"main.js", std::move(text)};
    input.files = std::make_shared<FlatFiles>(std::move(files));
    source_ = read_script(std::move(input));
    simulation_ = source_->simulate(host_named(host), limits);
  }

  [[nodiscard]] const Outcome& run(const RunKey& key = Seed{0}) { return replay(*simulation_, key, {}); }
  [[nodiscard]] std::string order(const RunKey& key = Seed{0}) { return order_of(run(key)); }
  [[nodiscard]] std::string traced_order(Seed seed) { return order_of(trace_run(*simulation_, seed, {}).outcome); }
  [[nodiscard]] Orders orders() { return orders_of(explore(*simulation_, {.details = false})); }

 private:
  std::unique_ptr<Source> source_;
  std::unique_ptr<Simulation> simulation_;
};

/// What a real run printed, as `order_of` writes it.
std::string order_in(const nlohmann::json& record) {
  const std::string lines = fmt::format("{}", fmt::join(record.at("stdout").get<std::vector<std::string>>(), " "));
  return record.at("exit") == 0 ? lines : lines + " !" + record.at("exit").dump();
}

/// An index and 220 files of 2 kB, which is about the size of rxjs. `padding` goes into each function.
Texts package(bool as_modules, std::string_view padding = "") {
  const std::string_view extension = as_modules ? "mjs" : "cjs";
  Texts files;
  for (int part = 0; part < 220; ++part) {
    const std::string name = fmt::format("part{}.{}", part, extension);
    files[fmt::format("index.{}", extension)] +=
        as_modules ? fmt::format("import './{}';\n", name) : fmt::format("require('./{}');\n", name);
    for (int index = 0; index < 12; ++index) {
      files[name] += fmt::format(R"(function operator{}(source, limit) {{ {}
        var seen = [];
        return source.subscribe(function (value) {{ if (seen.length < limit) seen.push(value); }});
      }}
      )",
                                 index, padding);
    }
  }
  return files;
}

/// A program that prints the milliseconds of `work`, which may await.
std::string timing(std::string_view work) {
  return fmt::format(
      "(async () => {{ const start = performance.now(); {}; console.log(performance.now() - start) }})()", work);
}

const std::vector<std::string> reported{"first-locale-call", "http-usual-order", "json-parse", "parse-before-timer"};

/// Each does work of the size `n`, which takes real Node well over 3 ms when that is a million.
const std::vector<std::string> sized_work{
    "JSON.parse(`[${'1,'.repeat(n)}1]`)",
    "JSON.stringify(Array(n).fill(1))",
    "Array.from({ length: n / 10 }, (_, i) => (i * 7919) % 10007).sort()",
    "new Int32Array(n / 4).map((_, i) => (i * 7919) % 10007).sort()",
    "Array(n).fill(0).join()",
    "const list = Array(n).fill(0.5); [...list, ...list].reverse().lastIndexOf(1)",
    "'a b'.repeat(n / 4).split(' ')",
    "'ab'.repeat(n / 4).replace(/a/g, 'c')",
    "'ab'.repeat(n * 4).toUpperCase()",
    "new Set(Array(n / 10).keys())",
    "const table = {}; for (let i = 0; i < n / 20; i++) table['k' + i] = i",
    "structuredClone(Array.from({ length: n / 50 }, () => ({ a: {} })))",
    "String(3n ** BigInt(n / 10))",
    "new Uint8Array(n * 20).fill(1).slice()",
    "for (let i = 0; i < n / 200; i++) new Error()",
    "new Function('let x;' + 'x = [x, x + 1];'.repeat(n / 100))",
    "require('fs').writeFileSync('/tmp/a', 'a'.repeat(n * 20))",
    "hash.update(Buffer.alloc(n * 10)).digest()",
    "zlib.gzipSync(Buffer.alloc(n))",
};

/// Each would go on for minutes, and makes few calls or none.
const std::vector<std::string> long_work{
    "huge.includes(1)",
    "huge.indexOf(1)",
    "huge.lastIndexOf(1)",
    "huge.reverse()",
    "huge.join('')",
    "huge.copyWithin(0, 1)",
    "huge.shift()",
    "huge.slice(1)",
    "huge.concat()",
    "huge.flat()",
    "huge.sort()",
    "new Set(huge)",
    "Array.prototype.fill.call(Object.setPrototypeOf({ length: 2 ** 50 }, new Uint8Array(0)), 1)",
    "'a'.repeat(1e6).indexOf('a'.repeat(5e5) + 'b')",
    "'a'.repeat(1e6).includes('a'.repeat(5e5) + 'b')",
    "'a'.repeat(1e6).split('a'.repeat(5e5) + 'b')",
    "'a'.repeat(1e6).replaceAll('a'.repeat(5e5) + 'b', '')",
    "/(a+)+b/.test('a'.repeat(99))",
    "const text = 'a'.repeat(5e7), same = 'a'.repeat(5e7); while (text === same);",
    "const text = ' '.repeat(2e7); for (;;) text.trim()",
    "const list = Array.from({ length: 1e5 }, (_, i) => `${(i * 7919) % 10007}`); for (;;) list.toSorted()",
    "const list = Array(2e6).fill(0); for (;;) list.includes(1)",
    "const list = new Float64Array(5e6); for (;;) list.reverse().fill(1).sort()",
    "const list = new Uint8Array(1e7); for (;;) list.toHex()",
    "const text = JSON.stringify(Array(3e5).fill(0)); for (;;) JSON.parse(text)",
    "const large = (1n << 400000n) - 1n; for (;;) (large * large) / large",
    "const large = 1n << 1000000n; for (;;) String(large)",
    "require('crypto').pbkdf2Sync('a', 'b', 2e9, 64, 'sha512')",
    "require('crypto').scryptSync('a', 'b', 64, { p: 9999 })",
    "for (const data = Buffer.alloc(2e7); ; ) require('crypto').createHash('sha3-512').update(data).digest()",
    "require('zlib').gzipSync(Buffer.alloc(2e8))",
    "for (const data = Buffer.alloc(2e7); ; ) data.toString('base64')",
};

const std::vector<std::string> loads{
    "require('./index.cjs')",
    "await import('./index.mjs')",
    "require('http'); await import('node:zlib')",
    "try { require('assert').ok(false) } catch {}",
    "new Date(0).toLocaleString(); (1).toLocaleString(); 'a'.localeCompare('b')",
    "btoa('a'.repeat(1e4)); require('util').inspect(Array.from({ length: 99 }, (_, i) => ({ i, e: new Error() })))",
};

Texts both_packages(std::string_view padding = "") {
  Texts files = package(false, padding);
  files.merge(package(true, padding));
  return files;
}

}  // namespace

BOOST_DATA_TEST_CASE(a_reported_order_is_legal_at_the_default_bounds, boost::unit_test::data::make(reported), name) {
  const std::string stem = "tests/data/timing/reported/" + name;
  const auto real = nlohmann::json::parse(read_file(project_path(stem + ".real.json")));
  Simulated program{read_file(project_path(stem + ".js")), real.at("host").template get<std::string>()};
  if (real.at("seen") == "5 of 5") {
    BOOST_TEST(program.order() == order_in(real));
  } else {
    BOOST_TEST(program.orders().contains(order_in(real)));
  }
}

BOOST_AUTO_TEST_CASE(loading_a_package_can_outlast_a_deadline) {
  const auto order_after = [](std::string_view load) {
    return Simulated{fmt::format(R"((async () => {{
      let ready = false;
      setTimeout(() => console.log(ready ? 'ready' : 'not ready'), 30);
      {};
      setTimeout(() => {{ ready = true; }}, 1);
    }})())",
                                 load),
                     "node@24", both_packages()};
  };
  BOOST_TEST(order_after("require('./index.cjs')").order() == "not ready");
  BOOST_TEST(order_after("require('./index.cjs')").orders().contains("not ready"));
  BOOST_TEST(order_after("await import('./index.mjs')").order() == "not ready");
  BOOST_TEST(joined(order_after("require('./part0.cjs')").orders()) == "ready");
}

BOOST_AUTO_TEST_CASE(seed_0_gives_the_recorded_order_of_work_between_two_timers) {
  int records = 0;
  for (const auto& entry : std::filesystem::directory_iterator{project_path("tests/data/timing")}) {
    if (entry.path().extension() != ".js") continue;
    const std::string stem = "tests/data/timing/" + entry.path().stem().string();
    const auto recording = nlohmann::json::parse(read_file(project_path(stem + ".observed.json")));
    for (const auto& [host, record] : recording.at("observed").items()) {
      BOOST_TEST(
          Simulated(read_file(project_path(stem + ".js")), host).order() == order_in(record.at("outcomes").at(0)),
          stem << " on " << host);
      ++records;
    }
  }
  BOOST_TEST(records > 40);
}

BOOST_DATA_TEST_CASE(work_takes_time_by_its_size, boost::unit_test::data::make(sized_work), work) {
  const auto time_at = [&](int size) {
    const std::string set_up = fmt::format(
        "const n = {}, hash = require('crypto').createHash('md5'), zlib = require('zlib'); require('fs');", size);
    return std::stod(Simulated{set_up + timing(work)}.order());
  };
  BOOST_TEST(time_at(200) < 1);
  BOOST_TEST(time_at(1'000'000) > 3);
}

BOOST_DATA_TEST_CASE(a_long_built_in_ends_at_the_limit, boost::unit_test::data::make(long_work), work) {
  const Limits limits{.max_real_time = std::chrono::milliseconds{50}};
  Simulated program{"const huge = Array(2 ** 32 - 1);\n" + work, "node", {}, limits};
  const std::string limit = program.run().limit;
  BOOST_TEST(limit.find("--max-callback-time") != std::string::npos, limit);
}

BOOST_DATA_TEST_CASE(a_charge_is_the_same_whatever_ran_before, boost::unit_test::data::make(loads), load) {
  Simulated used{timing(load), "node", both_packages()};
  const std::string first = used.order();
  BOOST_TEST(std::stod(first) > 0.2);
  for (int run = 0; run < 3; ++run) BOOST_TEST(used.order() == first);
  BOOST_TEST(used.traced_order(0) == first);
  BOOST_TEST(used.order(Seed{5}) == Simulated(timing(load), "node", both_packages()).order(Seed{5}));
}

BOOST_AUTO_TEST_CASE(comments_in_a_package_take_no_time) {
  const std::string program =
      timing("require('./index.cjs'); await import('./index.mjs'); await import('./part1.cjs')");
  const std::string comment = "/*" + std::string(1000, '\n') + "*/";
  BOOST_TEST(Simulated(program, "node", both_packages(comment)).order() ==
             Simulated(program, "node", both_packages()).order());
}

BOOST_AUTO_TEST_CASE(comments_in_the_scripts_of_a_page_take_no_time) {
  const auto time_with = [](const std::string& padding) {
    const std::string page = fmt::format(R"(for (const [src, type] of [['a.js', ''], ['b.js', 'module']]) {{
      document.body.append(Object.assign(document.createElement('script'), {{ src, type }}));
    }}
    setTimeout(() => console.log(performance.now()), 99); {})",
                                         padding);
    const std::string script = "console.log(performance.now());" + padding;
    return Simulated{page, "chromium", {{"a.js", script}, {"b.js", script}}}.order();
  };
  BOOST_TEST(time_with("/*" + std::string(500'000, ' ') + "*/") == time_with(""));
}

BOOST_AUTO_TEST_CASE(what_is_loaded_is_paid_for_once) {
  const auto time_of = [](const std::string& before, const std::string& work) {
    return std::stod(Simulated{before + ";" + timing(work)}.order());
  };
  BOOST_TEST(time_of("", "require('net')") > 8);
  BOOST_TEST(time_of("require('http')", "require('net')") < 0.5);
  BOOST_TEST(time_of("console.error()", "require('net')") < 0.5);
  BOOST_TEST(time_of("(1).toLocaleString()", "(2).toLocaleString()") < 0.5);
}

// An earlier release wrote the file: for each program and host, each order with the seeds and schedules that gave it.
BOOST_AUTO_TEST_CASE(seeds_and_schedules_of_timers_and_promises_keep_their_orders) {
  const auto programs = nlohmann::json::parse(read_file(project_path("tests/data/replays.json")));
  BOOST_TEST(programs.size() > 10U);
  for (const auto& [text, hosts] : programs.items()) {
    for (const auto& [host, runs] : hosts.items()) {
      Simulated program{text, host};
      for (const auto& [order, keys] : runs.items()) {
        for (const auto& key : keys) {
          const RunKey run = key.is_string() ? RunKey{parse_schedule(key.get<std::string>())} : key.get<Seed>();
          BOOST_TEST(program.order(run) == order, text << " on " << host << " with " << key);
        }
      }
    }
  }
}

}  // namespace tickwise::testing
