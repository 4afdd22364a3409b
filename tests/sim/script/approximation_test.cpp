// A search leaves the readings and random numbers that a program acts on open. These check that it then finishes, and
// that it loses no order.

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

constexpr std::string_view helpers = R"(const sleep = (ms) => new Promise((go) => setTimeout(go, ms));
    const { log } = console, start = Date.now(), since = () => Date.now() - start, precise = performance.now();)";

const std::vector<ScriptCase> settled_cases{
    {"a backoff with jitter", R"((async () => {
        for (let i = 0; i < 5; i++) await sleep(100 * 2 ** i + Math.random() * 50);
        log('done'); })())",
     "done"},
    {"a jitter that can pass a timeout",
     "setTimeout(log, 100, 'late'); sleep(Math.random() * 200).then(() => log('a'))", "a late | late a"},
    {"one that cannot", "setTimeout(log, 100, 'late'); sleep(Math.random() * 50).then(() => log('a'))", "a late"},
    {"a debounce", R"(let last, timer;
        const fire = () => { const left = 200 - (Date.now() - last); left > 0 ? setTimeout(fire, left) : log('saved'); };
        const save = () => { last = Date.now(); timer ??= setTimeout(fire, 200); };
        for (let i = 0; i < 4; i++) setTimeout(save, 20 * i);)",
     "saved"},
    {"a poll until a deadline", "(async () => { while (since() < 50) await sleep(10); log('over'); })()", "over"},
    {"a deadline that is far off", "sleep(20).then(() => log(since() < 100))", "true"},
    {"one that is near", "sleep(20).then(() => log(since() < 23))", "false | true"},
    {"a deadline in a page", "sleep(20).then(() => log(performance.now() - precise < 100))", "true", "chromium"},
    {"a die", "log('abc'[Math.floor(Math.random() * 3)])", "a | b | c"},
};

/// Writes programs that branch on the clock and on random numbers, and set timers by them.
class TimedProgram : private Draws {
 public:
  explicit TimedProgram(std::uint64_t seed) : Draws(seed) {}

  std::string text() {
    std::string text = std::string{helpers} + "let mark = start, timer;";
    for (int count = 0; count < 2; ++count) text += schedule(1);
    return text;
  }

 private:
  std::string schedule(int depth) {
    constexpr std::array delays{"{}",
                                "{} + 6",
                                "Math.random() * {}",
                                "3 + Math.floor(Math.random() * {})",
                                "Math.max(0, {} - since())",
                                "{} + 4 - (Date.now() - mark)"};
    std::string body = act();
    if (depth > 0 && draw(2) == 0) body += schedule(depth - 1);
    const char* delay = pick(delays);
    return fmt::format("timer = setTimeout(() => {{ {} }}, {});", body, fmt::format(fmt::runtime(delay), 1 + draw(8)));
  }

  std::string act() {
    constexpr std::array acts{"log({1}, since() > {0});",
                              "log({1}, Date.now() - mark <= {0});",
                              "log({1}, Date.now() === mark);",
                              "log({1}, performance.now() - precise >= {0}.5);",
                              "log({1}, Math.round(since() / 4) < {0} / 3);",
                              "log({1}, Math.random() * 20 < {0});",
                              "log({1}, Math.min(since(), {0}) === {0});",
                              "mark = Date.now(); log({1});",
                              "if (since() > {0}) clearTimeout(timer); log({1});"};
    const char* pattern = pick(acts);
    return fmt::format(fmt::runtime(pattern), draw(24), ++acts_);
  }

  int acts_ = 0;
};

Exploration explore_text(std::string_view text, std::string_view host, std::chrono::seconds limit = 10min) {
  return explore(*script_of(std::string{helpers} + std::string{text})->simulate(host_named(host), {}),
                 {.time_limit = limit, .details = false});
}

}  // namespace

BOOST_DATA_TEST_CASE(acting_on_a_number_leaves_a_search_exact, boost::unit_test::data::make(settled_cases), row) {
  const Exploration found = explore_text(row.text, row.host);
  BOOST_TEST(found.coverage.complete());
  BOOST_TEST(joined(orders_of(found)) == row.expected);
}

BOOST_AUTO_TEST_CASE(a_deadline_that_moves_may_never_come) {
  const Exploration found = explore_text(R"(let last = Date.now();
      (async () => { for (; Date.now() - last < 12; await sleep(10)) last = Date.now(); log('over'); })())",
                                         "node", 1s);
  BOOST_TEST(!found.coverage.complete());
}

BOOST_AUTO_TEST_CASE(a_finished_search_has_the_order_of_every_seed) {
  const std::uint64_t count = programs_for_each_host(5);
  std::uint64_t finished = 0;
  for (const Host host : {host_named("node@24"), host_named("chromium")}) {
    for (std::uint64_t program = 0; program < count; ++program) {
      const std::unique_ptr<Source> source = script_of(TimedProgram{program}.text());
      const std::unique_ptr<Simulation> simulation = source->simulate(host, {});
      const Exploration found = explore(*simulation, {.time_limit = 10min, .details = false});
      if (!found.coverage.complete()) continue;
      ++finished;
      BOOST_TEST(missing_from(orders_of(found), orders_of_seeds(*simulation, {})) == "",
                 host.name << ": " << source->text());
    }
  }
  BOOST_TEST(2 * finished > count);
  BOOST_TEST_MESSAGE(finished << " of " << 2 * count << " searches finished");
}

}  // namespace tickwise::testing
