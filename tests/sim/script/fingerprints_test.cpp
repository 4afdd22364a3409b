// A field that a fingerprint leaves out loses orders, but only in a program that tells two paths apart by that field
// alone, which a random one seldom does. So these fill every part of each loop, and count what its fingerprints hold.

#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>

#include "oracle/search/time/symbolic_timeline.hpp"
#include "oracle/search/time/time_model.hpp"
#include "sim/core/test_watch.hpp"
#include "sim/scenario/scenario.hpp"
#include "sim/script/script.hpp"
#include "tests/generator/random_scenario.hpp"
#include "tests/support/draws.hpp"

namespace tickwise::testing {
namespace {

using namespace std::chrono_literals;

/// Takes random legal paths, and adds up the sizes of the fingerprints along them.
class FieldCounter final : public SymbolicTimeline {
 public:
  FieldCounter() : SymbolicTimeline(Bounds{}) {}

  void walk(const Source& source, std::string_view host) {
    const TestWatch watch;
    const std::unique_ptr<Simulation> simulation = source.simulate(host_named(host), {.until = 1s, .tests = &watch});
    for (int path = 0; path < 4; ++path) {
      try {
        const Outcome& outcome = simulation->run(*this, {});
        for (const Thrown& error : outcome.errors) BOOST_TEST(source.name() == "random.json", error.text);
      } catch (const DeadEnd&) {
        // Rounding lets a path get further than it can.
      }
    }
  }

  std::size_t fields = 0;

 private:
  struct DeadEnd {};

  void begin_run(Duration tick) override { model_.start(tick); }

  Answer ask(const Question& question) override {
    model_.pose(question);
    if (!question.has_answer()) return 0;
    const std::vector<Answer>& options = model_.options(question);
    if (options.empty()) throw DeadEnd{};
    const Answer answer = options[draws_.draw(options.size())];
    if (!model_.take(question, answer)) throw DeadEnd{};
    return answer;
  }

  // From here on, the use of an instant that was left out throws.
  void merge(std::uint32_t /*place*/, const Fingerprinted& state) override {
    Fingerprint print;
    state.fingerprint(print);
    model_.compact(print.instants());
    fields += print.size();
  }

  TimeModel model_{Bounds{}, nullptr};
  Draws draws_{0};
};

constexpr std::string_view busy_process = R"(const fs = require('fs'), net = require('net'), start = Date.now();
    process.env.UNSET; process.exitCode = 0; process.on('unhandledRejection', () => {});
    const late = Promise.reject(1), nothing = () => start; setTimeout(() => Promise.reject(2), 2);
    if (global.MessageChannel) {
      const { port1, port2 } = new MessageChannel(); port1.onmessage = () => port1.close(); port2.postMessage(1);
    }
    clearImmediate(setImmediate(nothing)); setImmediate(() => late.catch(nothing)); setImmediate(nothing);
    const interval = setInterval(nothing, 2); setTimeout(nothing, 2); setTimeout(clearInterval, 5, interval);
    fs.writeFile('/tmp/a', 'a', nothing); fs.stat('/tmp/a', nothing);
    const server = net.createServer((socket) => socket.resume().end('a')).listen(80, '127.0.0.1', () =>
      net.connect(80, '127.0.0.1').end('b').resume().on('close', () => server.close()));)";

constexpr std::string_view busy_page =
    R"(<style>@keyframes k { to { opacity: 0 } } p { animation: k 20ms }</style><p>a</p>
    <script defer src="data:,"></script><script async src="data:,"></script>
    <script>// input: click p at 10ms
    const nothing = () => {}, p = document.querySelector('p'), { port1, port2 } = new MessageChannel();
    const script = document.createElement('script'); script.async = false; script.src = 'data:,'; p.append(script);
    addEventListener('unhandledrejection', (event) => event.preventDefault());
    const late = Promise.reject(1); setTimeout(() => late.catch(nothing), 30);
    p.addEventListener('click', nothing); new MutationObserver(nothing).observe(p, { attributes: true });
    port2.postMessage(1); setTimeout(() => port1.onmessage = nothing, 2); postMessage(1);
    const interval = setInterval(nothing, 2); setTimeout(nothing, 2); setTimeout(clearInterval, 9, interval);
    requestAnimationFrame(() => requestAnimationFrame(nothing)); p.addEventListener('animationend', nothing);
    requestIdleCallback(() => requestIdleCallback(nothing), { timeout: 20 }); requestIdleCallback(nothing);
    scheduler.postTask(nothing, { priority: 'background' }); scheduler.postTask(nothing, { delay: 3 });
    fetch('none').then((response) => response.text()).then(() => String(interval));</script>)";

struct Census {
  std::string_view host;
  std::size_t of_scenarios;
  std::size_t of_script;
  friend std::ostream& operator<<(std::ostream& out, const Census& row) { return out << row.host; }
};

const std::vector<Census> censuses{{"node@10", 149'779, 7587},
                                   {"node@24", 151'485, 8261},
                                   {"chromium", 160'972, 17'888},
                                   {"firefox", 182'383, 15'892}};

}  // namespace

BOOST_DATA_TEST_CASE(no_field_has_left_a_fingerprint, boost::unit_test::data::make(censuses), row) {
  BOOST_TEST_INFO_SCOPE(
      "if a loop has new state or takes other turns, and no field was dropped, put the new count here");
  const Host host = host_named(row.host);
  FieldCounter scenarios;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    scenarios.walk(*read_scenario("random.json", random_scenario(seed, {.host = host, .size = 12})), row.host);
  }
  BOOST_TEST(scenarios.fields == row.of_scenarios);
  FieldCounter script;
  script.walk(
      *read_script(host.family == Family::node ? ScriptInput{"main.js", std::string{busy_process}}
                                               : ScriptInput{"page.html", std::string{busy_page}, ScriptKind::html}),
      row.host);
  BOOST_TEST(script.fields == row.of_script);
}

}  // namespace tickwise::testing
