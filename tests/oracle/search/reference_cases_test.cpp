#include <boost/test/unit_test.hpp>

#include "oracle/search/explore.hpp"
#include "oracle/system/files.hpp"
#include "sim/scenario/scenario.hpp"
#include "tests/support/files.hpp"
#include "tests/support/orders.hpp"

namespace tickwise::testing {

BOOST_AUTO_TEST_CASE(explore_gives_exactly_the_set_of_each_reference_case) {
  std::size_t checked = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator{project_path("tests/data/cases")}) {
    if (file.path().extension() != ".json") continue;
    const std::unique_ptr<Source> source = read_scenario(file.path().filename(), read_file(file.path()));
    const Settings& settings = source->settings();
    for (const Settings::Expectation& expectation : settings.expect) {
      const Exploration found =
          explore(*source->simulate(expectation.host, {.until = settings.until}), {.bounds = settings.bounds});
      BOOST_TEST_CONTEXT(source->name() << " on " << expectation.host.name) {
        BOOST_TEST(found.coverage.complete());
        BOOST_TEST(joined(orders_of(found)) == expected_orders(expectation));
      }
      ++checked;
    }
  }
  BOOST_TEST(checked >= 40U);
}

}  // namespace tickwise::testing
