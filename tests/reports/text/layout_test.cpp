#include "reports/text/layout.hpp"

#include <boost/test/unit_test.hpp>

#include "reports/text/phrases.hpp"
#include "reports/text/style.hpp"

namespace tickwise {
namespace {

BOOST_AUTO_TEST_CASE(width_counts_terminal_columns) {
  BOOST_TEST(display_width("시작 a") == 6);
  BOOST_TEST(display_width("e\u0301") == 1);
  BOOST_TEST(display_width("👩‍👩‍👧") == 2);
  BOOST_TEST(display_width(Style{.color = true}.bad("ab")) == 2);
}

BOOST_AUTO_TEST_CASE(columns_line_up_for_wide_text) {
  BOOST_TEST(table({{"시작", "a"}, {"b", "c"}}) == "시작  a\nb     c\n");
}

BOOST_AUTO_TEST_CASE(clipping_never_splits_a_character) {
  BOOST_TEST(clip("가나다", 6) == "가나다");
  BOOST_TEST(clip("가나다", 4) == "가…");
}

BOOST_AUTO_TEST_CASE(a_programs_text_cannot_steer_the_terminal) {
  BOOST_TEST(printable("\x1b[2J\r\xFF") == "\\x1b[2J\\r\\xff");
}

BOOST_AUTO_TEST_CASE(lines_that_a_reader_takes_for_one_look_alike) {
  BOOST_TEST(look_alike("caf\u00e9 open", " Cafe\u0301\u00a0open\u200b"));
  BOOST_TEST(!look_alike("timeout 1", "timeout 2"));
}

BOOST_AUTO_TEST_CASE(a_path_stays_one_word_of_a_command) {
  BOOST_TEST(shell_word("a/b.js") == "a/b.js");
  BOOST_TEST(shell_word("it's $x.js") == R"('it'\''s $x.js')");
}

}  // namespace
}  // namespace tickwise
