// Holds the search, the samples and the causes against each other, on random programs that share memory, files and a
// socket, and that read the clock.

#include <fmt/core.h>

#include <array>
#include <boost/test/unit_test.hpp>

#include "oracle/search/check.hpp"
#include "oracle/search/replay.hpp"
#include "oracle/search/sampler.hpp"
#include "tests/sim/script/scripts.hpp"
#include "tests/support/draws.hpp"
#include "tests/support/orders.hpp"

namespace tickwise::testing {
namespace {

using namespace std::chrono_literals;

class RacyProgram : private Draws {
 public:
  explicit RacyProgram(std::uint64_t seed) : Draws(seed) {}

  std::string text() {
    std::string text = R"(const fs = require('fs'), net = require('net'), { log } = console, list = [];
        let n = 0, mark = Date.now(), timer; fs.writeFileSync('/tmp/0', 'a');
        const read = (path) => fs.existsSync(path) ? fs.readFileSync(path, 'utf8') : 'none';)";
    for (const int depth : {1, 0}) text += schedule(depth);
    constexpr std::array shown{"n", "list.join()", "read('/tmp/0')", "read('/tmp/1')", "list.length"};
    const char* first = pick(shown);
    return text + fmt::format("process.on('exit', () => log({}, {}));", first, pick(shown));
  }

 private:
  std::string schedule(int depth) {
    constexpr std::array patterns{
        "timer = setTimeout(() => {{ {0} }}, 8 * {1});",
        "setImmediate(() => {{ {0} }});",
        "fs.stat('/tmp/{1}', (error) => {{ n += !error; {0} }});",
        "fs.promises.access('/tmp/{1}').catch(() => n++).then(() => {{ {0} }});",
        "fs.readFile('/tmp/{1}', 'utf8', (error, text) => {{ list.push(text); {0} }});",
        "fs.writeFile('/tmp/{1}', 'w' + n, () => {{ {0} }});",
        "fs.rename('/tmp/0', '/tmp/1', () => {{ {0} }});",
        "fs.unlink('/tmp/{1}', () => {{ {0} }});",
        "Promise.all([0, 1].map(() => fs.promises.stat('.'))).then(() => {{ {0} }});",
        "{{ const server = net.createServer((socket) => {{ socket.destroy(); server.close(); {0} }})"
        ".listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').unref()); }}"};
    const char* pattern = pick(patterns);
    std::string body = act();
    if (depth > 0) body += schedule(depth - 1);
    return fmt::format(fmt::runtime(pattern), body, draw(2));
  }

  std::string act() {
    constexpr std::array acts{"",
                              "n += {};",
                              "n *= 2;",
                              "list.push({});",
                              "log({});",
                              "queueMicrotask(() => list.push(n));",
                              "clearTimeout(timer);",
                              "mark = Date.now();",
                              "if (Date.now() - mark > 25) n += {};",
                              "fs.writeFileSync('/tmp/1', 's{}');",
                              "list.push(fs.existsSync('/tmp/1'));"};
    return fmt::format(fmt::runtime(pick(acts)), ++acts_);
  }

  int acts_ = 0;
};

void hold_against_unreduced_search(Simulation& simulation, const Orders& orders) {
  // One that reads the clock tries only some values, and one that is large has no time for all its paths.
  const Exploration unreduced = explore(simulation, {.time_limit = 500ms, .details = false, .prune = false});
  BOOST_TEST(missing_from(orders, orders_of(unreduced)) == "");
  if (unreduced.coverage.complete()) BOOST_TEST(missing_from(orders_of(unreduced), orders) == "");
}

void hold_against_samples(Simulation& simulation, const Orders& orders) {
  const Goal goal = Goal::every_order();
  const SearchOptions options{.time_limit = 10min};
  Sampler sampler(simulation, goal, options);
  sampler.sample(Sampler::Depth::early, Budget{options});
  for (const Witness& sample : sampler.all_found()) {
    BOOST_TEST(orders.contains(order_of(sample.outcome)), order_of(sample.outcome));
    BOOST_TEST(order_of(replay(simulation, sample.schedule, {})) == order_of(sample.outcome));
  }
}

void hold_against_check(Simulation& simulation, const Orders& orders, const Outcome& claimed) {
  const PrintsExactly claim{LineList::of(claimed.output), claimed.exit_code};
  const Judgement judgement = check(simulation, claim, {.time_limit = 10min});
  if (judgement.coverage.gap == Coverage::Gap::observation) return;
  BOOST_TEST_REQUIRE(to_string(judgement.verdict) == (orders.size() == 1 ? "always" : "sometimes"));
  BOOST_TEST(order_of(replay(simulation, judgement.for_claim->schedule, {})) == order_of(claimed));
  if (!judgement.against_claim) return;
  const std::string other = order_of(replay(simulation, judgement.against_claim->schedule, {}));
  BOOST_TEST((other != order_of(claimed) && orders.contains(other)), other);
}

}  // namespace

BOOST_AUTO_TEST_CASE(every_way_to_an_order_of_a_racy_program_agrees_with_the_search) {
  const std::uint64_t count = programs_for_each_host(8);
  std::uint64_t finished = 0;
  for (std::uint64_t seed = 0; seed < count; ++seed) {
    const std::unique_ptr<Source> source = script_of(RacyProgram{seed}.text());
    const std::unique_ptr<Simulation> simulation = source->simulate(host_named("node@24"), {});
    const Exploration found = explore(*simulation, {.time_limit = 10min, .details = false});
    if (!found.coverage.complete()) continue;
    ++finished;
    BOOST_TEST_INFO_SCOPE("seed " << seed << ": " << source->text());
    const Orders orders = orders_of(found);
    BOOST_TEST(missing_from(orders, orders_of_seeds(*simulation, {})) == "");
    hold_against_unreduced_search(*simulation, orders);
    hold_against_samples(*simulation, orders);
    hold_against_check(*simulation, orders, found.orders.back().outcome);
  }
  BOOST_TEST_MESSAGE(finished << " of " << count << " searches finished");
  BOOST_TEST(2 * finished > count);
}

}  // namespace tickwise::testing
