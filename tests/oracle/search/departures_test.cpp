#include <fmt/core.h>

#include <boost/test/unit_test.hpp>
#include <thread>

#include "oracle/search/check.hpp"
#include "oracle/search/explore.hpp"
#include "oracle/search/replay.hpp"
#include "oracle/search/sampler.hpp"
#include "sim/core/input_error.hpp"
#include "sim/scenario/scenario.hpp"
#include "tests/support/orders.hpp"

namespace tickwise::testing {
namespace {

using namespace std::chrono_literals;

struct Sampled {
  explicit Sampled(const std::string& steps)
      : source(read_scenario("test.json", R"({"main": [)" + steps + "]}")), simulation(simulate()) {}

  [[nodiscard]] std::unique_ptr<Simulation> simulate() const { return source->simulate(host_named("node@24"), {}); }

  [[nodiscard]] std::optional<Witness> sample(const Claim& claim, unsigned jobs = 0) const {
    SearchOptions options{.time_limit = 10min, .jobs = jobs};
    if (jobs != 0) options.simulate = [this] { return simulate(); };
    const Goal goal = Goal::meeting(claim);
    Sampler sampler(*simulation, goal, options);
    sampler.sample(Sampler::Depth::full, Budget{options});
    return sampler.found(Sampler::Depth::full);
  }

  std::unique_ptr<Source> source;
  std::unique_ptr<Simulation> simulation;
};

/// 400 steps, of which one in the middle has `odd` too.
std::string long_run_with(std::string_view odd) {
  return fmt::format(R"({{"async": [{{"repeat": 200, "do": {0}}}, {1}, {{"repeat": 200, "do": {0}}}]}})",
                     R"({"await": {"sleep": 2}})", odd);
}

/// As on a busy machine. Other simulations of the program get far ahead of it.
class Slowed final : public Simulation {
 public:
  explicit Slowed(Simulation& inner) : inner_(inner) {}

  [[nodiscard]] Host host() const override { return inner_.host(); }
  const Outcome& run(Timeline& timeline, const Listeners& listeners) override {
    std::this_thread::sleep_for(std::exchange(delay_, delay_ / 2));
    return inner_.run(timeline, listeners);
  }
  void save(Checkpoint& checkpoint) override { inner_.save(checkpoint); }

 private:
  Simulation& inner_;
  std::chrono::milliseconds delay_ = 200ms;
};

}  // namespace

BOOST_AUTO_TEST_CASE(a_search_that_its_effort_ends_finds_the_same_at_any_speed_and_on_any_number_of_threads) {
  std::string reads = R"({"readFile": "r"})";
  for (int read = 0; read < 9; ++read) reads += fmt::format(R"(, {{"readFile": "r{}"}})", read);
  const Sampled program{reads};
  SearchOptions options{.time_limit = 10min, .effort_limit = 4ms};
  const auto schedules = [&](Simulation& simulation) {
    const Exploration found = explore(simulation, options);
    BOOST_TEST(!found.coverage.complete());
    std::vector<std::string> all;
    for (const Witness& order : found.orders) all.push_back(to_string(order.schedule));
    return all;
  };
  const std::vector<std::string> alone = schedules(*program.simulation);
  BOOST_TEST(alone.size() > 10U);
  options.simulate = [&] { return program.simulate(); };
  for (const unsigned jobs : {1U, 3U}) {
    options.jobs = jobs;
    Slowed slowed(*program.simulation);
    BOOST_TEST(schedules(slowed) == alone);
  }
}

BOOST_AUTO_TEST_CASE(sampling_finds_the_one_odd_step_of_a_long_run_on_any_number_of_threads) {
  const Sampled program{long_run_with(R"({"setTimeout": "late", "delay": 14}, {"setTimeout": "soon", "delay": 10})")};
  const PrintsBefore claim{"late", "soon"};
  const Witness witness = program.sample(claim).value();
  BOOST_TEST(order_of(replay(*program.simulation, witness.schedule, {})) == "late soon");
  for (const unsigned jobs : {1U, 4U}) {
    BOOST_TEST(to_string(program.sample(claim, jobs).value().schedule) == to_string(witness.schedule));
  }
}

BOOST_AUTO_TEST_CASE(sampling_keeps_to_the_bounds) {
  const Sampled program{R"({"setTimeout": "late", "delay": 17}, {"setTimeout": "soon", "delay": 10})"};
  BOOST_TEST(!program.sample(PrintsBefore{"late", "soon"}).has_value());
}

BOOST_AUTO_TEST_CASE(a_witness_keeps_just_the_departures_that_it_needs) {
  const Sampled program{R"({"stat": []}, {"stat": []}, {"readFile": "read"}, {"setTimeout": "timeout", "delay": 30})"};
  const Judgement judgement = check(*program.simulation, PrintsBefore{"read", "timeout"}, {.time_limit = 10min});
  BOOST_TEST(judgement.for_claim.value().schedule.answers.empty());
  BOOST_TEST(judgement.against_claim.value().schedule.answers.size() == 1U);
  const Cause& cause = judgement.cause.value();
  BOOST_TEST_REQUIRE(cause.departures.size() == 1U);
  BOOST_TEST(cause.is_minimal);
  BOOST_TEST(cause.departures[0].job.value().api == "fs.readFile");
  BOOST_TEST((cause.departures[0].by > 25ms && cause.departures[0].by <= 30ms));
  BOOST_TEST(cause.overtaking.value().ahead.api == "setTimeout");
  BOOST_TEST(cause.overtaking.value().behind.api == "fs.readFile");
}

BOOST_AUTO_TEST_CASE(a_schedule_of_departures_is_read_back_and_refused_where_it_does_not_fit) {
  const Sampled program{R"({"setTimeout": "t"}, {"setImmediate": "i"})"};
  const Schedule schedule = program.sample(PrintsBefore{"i", "t"}).value().schedule;
  BOOST_TEST(order_of(replay(*program.simulation, parse_schedule(to_string(schedule)), {})) == "i t");
  BOOST_TEST(to_string(parse_schedule("s2-node24-9-1.m300-2.5")) == "s2-node24-9-1.m300-2.5");
  BOOST_CHECK_THROW(static_cast<void>(parse_schedule("s1-node24-9-1.m300")), InputError);
  for (const auto* rest : {"1", "999", "4-0.m999999999", "4-0.18446744073709551615"}) {
    BOOST_CHECK_THROW(replay(*program.simulation, parse_schedule(fmt::format("s2-node24-{}", rest)), {}), InputError);
  }
}

}  // namespace tickwise::testing
