#include "reports/ci/log_guard.hpp"

#include <boost/test/unit_test.hpp>

namespace tickwise::testing {

BOOST_AUTO_TEST_CASE(a_workflow_command_is_defused_wherever_the_text_is_split) {
  constexpr std::string_view text = "a ###[error]b\n \t\xC2\xA0::error::c\r::add-mask::d\nstd::e::f\n";
  for (std::size_t split = 0; split <= text.size(); ++split) {
    LogGuard guard;
    std::string safe = guard.defuse(text.substr(0, split));
    safe += guard.defuse(text.substr(split));
    BOOST_TEST(safe == "a ###\\u005berror]b\n \t\xC2\xA0:\\u003aerror::c\r:\\u003aadd-mask::d\nstd::e::f\n");
  }
}

BOOST_AUTO_TEST_CASE(text_that_is_no_command_stays_as_it_is) {
  constexpr std::string_view text = "::1\n## [a]\n#[b]\n: :c::\n";
  BOOST_TEST(LogGuard{}.defuse(text) == text);
}

}  // namespace tickwise::testing
