#include "oracle/golden/golden.hpp"

#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>

namespace tickwise {
namespace {

BOOST_AUTO_TEST_CASE(a_golden_reads_back_as_it_was_written) {
  const RecordedOrder awkward =
      record_order({.output = " a\t\r\n\n\"\\\x01 \xFF 끝\n", .exit_code = 3, .errors = {{}}});
  const Golden golden{
      {"node@20", {.bounds = {Duration{1500}, std::nullopt}, .until = Duration{7000}, .orders = {{awkward, {}}}}},
      {"firefox",
       {.bounds_from_program = true,
        .extra_host = true,
        .seeds = {{10, awkward}, {9, {.starved = true}}, {11, {.never_exits = true}}}}}};
  BOOST_TEST((parse_golden(golden_text(golden, max_input_bytes).value(), "g") == golden));
}

BOOST_AUTO_TEST_CASE(a_starved_run_keeps_its_first_hundred_lines) {
  BOOST_TEST(record_order({.output = std::string(500, '\n'), .end = End::starved}).lines.size() == 100);
  BOOST_TEST(record_order({.output = std::string(500, '\n')}).lines.size() == 500);
}

struct BadGolden {
  std::string text;
  std::string_view message;
  friend std::ostream& operator<<(std::ostream& out, const BadGolden& row) { return out << row.message; }
};

std::string golden_with(const std::string& rest) {
  return R"({"version": 1, "hosts": {"node@26": {"slack": 5, "latency": 50)" + rest + "}}}";
}

const std::vector<BadGolden> bad_goldens{
    {"", "g:1:1: this golden is not valid JSON"},
    {"{\n<<<<<<< ours\n", "g:2:1: this golden has a merge conflict"},
    {"[]", "g:1:1: found a list; expected an object"},
    {R"({"version": 2})", "g:1:13: this golden has version 2, and this Tickwise reads version 1; upgrade Tickwise"},
    {R"({"version": 1, "hosts": {}})", "g:1:25: there are no hosts at /hosts"},
    {R"({"version": 1, "version": 1})", R"(g:1:16: duplicate key "version"; keep one of them)"},
    {std::string(100000, '['), "g:1:1001: this golden is not valid JSON"},
    {golden_with(""), "g:1:37: there are neither orders nor seeds at /hosts/node@26"},
    {golden_with(R"(, "order": [])"), R"(g:1:65: unknown key "order" at /hosts/node@26; did you mean "orders"?)"},
    {golden_with(R"(, "until": -1)"), "g:1:74: -1 is too small at /hosts/node@26/until; the least is 0"},
    {golden_with(R"(, "orders": [{"output": [1]}])"),
     "g:1:88: found 1 at /hosts/node@26/orders/0/output/0; expected a line, as a string"},
    {golden_with(R"(, "seeds": {"x": {}})"), R"(g:1:75: "x" is not a seed at /hosts/node@26/seeds)"},
};

BOOST_DATA_TEST_CASE(a_bad_golden_is_refused_with_its_cause, boost::unit_test::data::make(bad_goldens), row) {
  try {
    (void)parse_golden(row.text, "g");
    BOOST_ERROR("it was accepted");
  } catch (const InputError& error) {
    BOOST_TEST(error.what() == row.message);
  }
}

}  // namespace
}  // namespace tickwise
