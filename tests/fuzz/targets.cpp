#include "tests/fuzz/targets.hpp"

#include <fmt/format.h>

#include <map>
#include <stdexcept>

#include "oracle/golden/golden.hpp"
#include "oracle/search/check.hpp"
#include "oracle/search/explore.hpp"
#include "oracle/search/replay.hpp"
#include "oracle/text/claim_text.hpp"
#include "oracle/text/lesson.hpp"
#include "sim/scenario/scenario.hpp"
#include "sim/script/script.hpp"

namespace tickwise::testing {
namespace {

using namespace std::chrono_literals;

constexpr Limits small{.max_callbacks = 2000, .max_output_bytes = mebibyte, .max_real_time = 100ms};

/// Reads each three bytes as a call: of which value seen so far, which of its properties, and with what.
constexpr std::string_view caller = R"(
  const odd = [undefined, null, 0, -1, 1.5, NaN, 2 ** 31, 2 ** 53, 1n, '', 'div', 'click', 'message', '\ud800', Symbol(),
    {}, [], new Uint8Array(4), () => step(), async () => { await step(); }, () => { throw step(); }];
  const seen = [globalThis, ...roots];
  function step() {
    if (bytes.length < 3) return;
    const [which, name, given] = bytes.splice(0, 3);
    const owner = Object(seen[which % seen.length]);
    const names = [];
    for (let o = owner; o && o !== Object.prototype; o = Object.getPrototypeOf(o)) names.push(...Reflect.ownKeys(o));
    const values = bytes.splice(0, given % 4).map((byte) => (byte < 192 ? odd[byte % odd.length] : seen[byte % seen.length]));
    try {
      const key = names[name % names.length];
      if (given >= 240) return owner[key] = values[0];
      const value = owner[key];
      seen.push(typeof value !== 'function' ? value : given >= 176 ? new value(...values) : value.apply(owner, values));
    } catch {}
  }
  while (bytes.length >= 3) step();)";

constexpr std::string_view node_roots =
    "[process, ...['timers', 'timers/promises', 'fs', 'net', 'crypto', 'dns', 'worker_threads', 'util'].map(require)]";
constexpr std::string_view browser_roots = "[document, document.body, scheduler, performance, new MessageChannel()]";

Host host_for(std::string_view bytes) { return all_hosts()[bytes.size() % all_hosts().size()]; }

void exercise(const Source& source, Host host) {
  const std::unique_ptr<Simulation> simulation = source.simulate(host, small);
  static_cast<void>(trace_run(*simulation, Seed{1}, source.settings().bounds));
  static_cast<void>(explore(*simulation, {.bounds = source.settings().bounds, .time_limit = 5ms, .max_orders = 4}));
}

void fuzz_scenario(std::string_view bytes) {
  const std::unique_ptr<Source> source = read_scenario("fuzz.json", std::string{bytes});
  exercise(*source, host_for(bytes));
  static_cast<void>(export_scenario(*source, host_for(bytes)));
}

void fuzz_golden(std::string_view bytes) {
  const std::string text = golden_text(parse_golden(bytes, "fuzz.golden"), SIZE_MAX).value();
  try {
    if (golden_text(parse_golden(text, "fuzz.golden"), SIZE_MAX) == text) return;
  } catch (const InputError& error) {
    throw std::logic_error(error.what());
  }
  throw std::logic_error("a golden changed when it was written and read");
}

void fuzz_schedule(std::string_view bytes) {
  static const std::unique_ptr<Source> source = read_scenario("fuzz.json", R"({"main": [{"setTimeout": "a", "delay": 2},
      {"setInterval": ["b", {"clear": "b"}], "as": "b"}, {"setTimeout": {"then": "c"}}]})");
  const Schedule schedule = parse_schedule(bytes);
  if (parse_schedule(to_string(schedule)) != schedule) throw std::logic_error("a schedule changed when it was written");
  static_cast<void>(trace_run(*source->simulate(schedule.host, small), schedule, {}));
}

void fuzz_claim(std::string_view bytes) {
  const std::string_view printed = bytes.substr(bytes.size() / 2);
  for (const auto& lines : {read_claim(bytes, printed), read_answer(bytes, printed)}) {
    for (const std::string_view line : lines) static_cast<void>(line_matches(line, printed));
  }
}

void fuzz_lesson(std::string_view bytes) { static_cast<void>(read_lesson(bytes)); }

std::string byte_array(std::string_view bytes) {
  return fmt::format("[{}]", fmt::join(std::vector<unsigned char>(bytes.begin(), bytes.end()), ","));
}

void fuzz_selector(std::string_view bytes) {
  const std::string text = fmt::format(R"(<p id=a class="b c"><i x=1></i><b></b></p><script>
      try {{ document.querySelectorAll(String.fromCharCode(...{})); }}
      catch (error) {{ if (error.name !== 'SyntaxError') throw error; }}</script>)",
                                       byte_array(bytes));
  const std::unique_ptr<Source> source = read_script({"fuzz.html", text, ScriptKind::html});
  const std::unique_ptr<Simulation> simulation = source->simulate(host_named("chromium"), small);
  const Outcome& outcome = replay(*simulation, Seed{0}, {});
  if (!outcome.errors.empty()) throw std::logic_error(outcome.errors.front().text);
}

void fuzz_page(std::string_view bytes) {
  exercise(*read_script({"fuzz.html", std::string{bytes}, ScriptKind::html}), host_named("browser"));
}

void fuzz_bindings(std::string_view bytes) {
  const Host host = host_for(bytes);
  const std::string text = fmt::format("const bytes = {};\nconst roots = {};{}", byte_array(bytes),
                                       host.family == Family::node ? node_roots : browser_roots, caller);
  exercise(*read_script({"fuzz.js", text}), host);
}

}  // namespace

void fuzz(std::string_view target, std::string_view bytes) {
  static const std::map<std::string_view, void (*)(std::string_view)> targets{
      {"scenario", fuzz_scenario}, {"golden", fuzz_golden},     {"schedule", fuzz_schedule},
      {"claim", fuzz_claim},       {"lesson", fuzz_lesson},     {"selector", fuzz_selector},
      {"page", fuzz_page},         {"bindings", fuzz_bindings},
  };
  try {
    targets.at(target)(bytes);
  } catch (const InputError&) {
    // The input was refused with a message.
  }
}

}  // namespace tickwise::testing
