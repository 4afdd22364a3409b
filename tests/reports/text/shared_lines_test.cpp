#include "reports/text/shared_lines.hpp"

#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>
#include <ostream>

namespace tickwise {
namespace {

struct SharingCase {
  std::string_view rule;
  std::vector<std::string_view> orders;
  std::string_view start;
  std::string_view end;
  friend std::ostream& operator<<(std::ostream& out, const SharingCase& row) { return out << row.rule; }
};

const std::vector<SharingCase> sharing_cases{
    {"both ends", {"s\na\nb\ne\n", "s\nb\na\ne\n"}, "s\n", "e\n"},
    {"a part of a line is not shared", {"ab\nxe\n", "ac\nye\n"}, "", ""},
    {"nor is a line that ends another", {"a\ne\nz\n", "b\nxe\nz\n"}, "", "z\n"},
    {"the start comes first", {"a\na\n", "a\n"}, "a\n", ""},
    {"a whole order can be the end", {"b\na\n", "a\n"}, "", "a\n"},
    {"blank lines", {"\na\n\n", "\nb\n\n", "\n\n"}, "\n", "\n"},
    {"one order shares nothing", {"a\n"}, "", ""},
};

BOOST_DATA_TEST_CASE(orders_share_whole_lines, boost::unit_test::data::make(sharing_cases), row) {
  const SharedLines shared = shared_lines(row.orders);
  BOOST_TEST(shared.start == row.start);
  BOOST_TEST(shared.end == row.end);
}

}  // namespace
}  // namespace tickwise
