#include "oracle/text/claim_text.hpp"

#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>

namespace tickwise {
namespace {

struct ClaimCase {
  std::string_view rule;
  std::string_view printed;
  std::string_view text;
  std::vector<std::string> lines;
  friend std::ostream& operator<<(std::ostream& out, const ClaimCase& row) { return out << row.rule; }
};

const std::vector<ClaimCase> saved_claims{
    {"CRLF", "a\nb\n", "b\r\na\r\n", {"b", "a"}},
    {"CR alone", "a\nb\n", "b\ra\r", {"b", "a"}},
    {"a CR that the program prints is kept", "a\rb\n", "a\rb", {"a\rb"}},
    {"no last line end", "a\nb\n", "a\nb", {"a", "b"}},
    {"blank lines at the ends", "a\n", "\n\na\n\r\n  \n", {"a"}},
    {"a blank line inside counts", "a\nb\n", "a\n\nb\n", {"a", "", "b"}},
    {"a blank line that the program prints is kept", "\na\n", "a\n\n\n", {"a", ""}},
    {"indentation counts", "a\n", "  a\n", {"  a"}},
    {"a code fence", "a\n", "```text\na\n```\n", {"a"}},
    {"a fence that the program prints is kept", "```\n```\n", "```\n```\n", {"```", "```"}},
    {"nothing", "a\n", "\n", {}},
};

BOOST_DATA_TEST_CASE(claims_are_read_as_people_save_them, boost::unit_test::data::make(saved_claims), row) {
  BOOST_TEST(read_claim(row.text, row.printed) == row.lines, boost::test_tools::per_element());
}

const std::vector<ClaimCase> typed_answers{
    {"spaces", "1\n2\n3\n", " 3  1 2 ", {"3", "1", "2"}},
    {"no separator between single characters", "1\n2\n3\n", "312", {"3", "1", "2"}},
    {"a number is not cut where a line is longer", "1\n2\n12\n", "21", {"21"}},
    {"commas", "1\n2\n3\n", "3,1, 2,", {"3", "1", "2"}},
    {"arrows", "1\n2\n3\n4\n", "3->1 → 2 => 4", {"3", "1", "2", "4"}},
    {"an option in backticks", "a\nb c\n", "- B: `b c` `a`", {"b c", "a"}},
    {"several lines in one code span", "1\n2\n3\n", "`3 1` and `2`", {"3", "1", "2"}},
    {"mixed separators", "1\n2\n3\n", "3, 1 2", {"3", "1", "2"}},
    {"a list with quotes", "a\nb c\n", "['b c', \"a\"]", {"b c", "a"}},
    {"quotes hold words together", "a\n", "\"x y\" a", {"x y", "a"}},
    {"lines of several words", "script start\nscript end\n", "script end script start", {"script end", "script start"}},
    {"lines with commas", "a, b\nc\n", "c, a, b", {"c", "a, b"}},
    {"lines with arrows", "a -> b\nc\n", "c -> a -> b", {"c", "a -> b"}},
    {"the longest line is not always right", "a\nb c\na b\n", "a b c a b", {"a", "b c", "a b"}},
    {"punctuation is believed first", "a b\na\nb\n", "a, b, a b", {"a", "b", "a b"}},
    {"a line that is never printed stays", "script start\n", "script start oops", {"script start", "oops"}},
    {"a wrong line of several words stays whole", "a\n", "a, not this", {"a", "not this"}},
    {"negative numbers", "-1\n2\n", "2 -1", {"2", "-1"}},
    {"a printed array", "[ 1, 2 ]\nb\n", "b, [ 1, 2 ]", {"b", "[ 1, 2 ]"}},
    {"wildcards", "a\nb\n", "[..] [..]", {"[..]", "[..]"}},
    {"indentation need not be typed", "  a\nb\n", "b a", {"b", "  a"}},
    {"wide text", "시작\n끝\n", "끝，시작", {"끝", "시작"}},
    {"one line a line", "a b\nc\n", "c\na b\n", {"c", "a b"}},
    {"nothing", "a\n", "", {}},
};

BOOST_DATA_TEST_CASE(answers_are_read_as_people_type_them, boost::unit_test::data::make(typed_answers), row) {
  BOOST_TEST(read_answer(row.text, row.printed) == row.lines, boost::test_tools::per_element());
}

}  // namespace
}  // namespace tickwise
