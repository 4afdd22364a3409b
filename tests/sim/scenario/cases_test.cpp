#include <boost/algorithm/string/join.hpp>
#include <boost/test/unit_test.hpp>

#include "oracle/input/files.hpp"
#include "sim/scenario/scenario.hpp"
#include "tests/sim/scenario/orders.hpp"
#include "tests/support/files.hpp"

namespace tickwise::testing {

BOOST_AUTO_TEST_CASE(two_thousand_seeds_give_exactly_the_set_of_each_reference_case) {
  std::size_t checked = 0;
  for (const auto& file : std::filesystem::directory_iterator{project_path("tests/data/cases")}) {
    if (!file.is_regular_file()) continue;
    const std::unique_ptr<Source> source = read_scenario(file.path().filename(), read_file(file.path()));
    for (const Settings::Expectation& expectation : source->settings().expect) {
      std::set<std::string> expected;
      for (const std::vector<std::string>& lines : expectation.orders) expected.insert(boost::join(lines, " "));
      BOOST_TEST_INFO(source->name() << " on " << expectation.host.name);
      BOOST_TEST(boost::join(seeded_orders(*source, expectation.host, 2000), " | ") == boost::join(expected, " | "));
      ++checked;
    }
  }
  BOOST_TEST(checked >= 10U);
}

}  // namespace tickwise::testing
