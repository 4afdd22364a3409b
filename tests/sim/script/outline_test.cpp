#include "sim/script/outline.hpp"

#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>

#include "sim/script/source_text.hpp"
#include "tests/sim/script/scripts.hpp"

namespace tickwise::testing {
namespace {

const std::vector<ScriptCase> outline_cases{
    {"a body and arguments go", "f(1, g(2)); if (a) { b('}'); }", "f(_/*  */); if (a) {/*     */}"},
    {"what holds work stays", "f(() => { for await (x of g(1234567)) { h(); } })",
     "f(() => { for await (x of g(_/*  */)) {/*  */} })"},
    {"so does work in a template", "f(`${import('a')}`)", "f(`${import('a')}`)"},
    {"text that the mender copies stays", "for (x of (a + b + c)) yield* (a + b + c)",
     "for (x of (a + b + c)) yield* (a + b + c)"},
    {"a getter gets no parameter", "get x(/* none */) {}", "get x(/* none */) {}"},
    {"offsets survive other scripts", "f('\u00E9', g(1234567))", "f('\u00E9', g(_/*  */))"},
    {"a regular expression hides brackets", "f(/[)}]/)", "f(_/* */)"},
    {"a slash that could be either gives none", "if (a) /[)}]/.test(b)", "none"},
    {"so does a bracket too many", "f())", "none"},
};

const std::vector<ScriptCase> outlined_programs{
    {"an outline that does not parse falls back on the text",
     "const { log: a } = console; export {a}; for await (const x of [1]) a(x)", "1"},
    {"an error in what was left out is still found", "import('fs');\nf(1 2 3 4 5)",
     "main.js:2:5: SyntaxError: expecting ','"},
};

}  // namespace

BOOST_DATA_TEST_CASE(an_outline_keeps_what_the_mender_needs, boost::unit_test::data::make(outline_cases), row) {
  BOOST_TEST(outline_of(row.text).value_or("none") == row.expected);
}

BOOST_AUTO_TEST_CASE(an_outline_will_not_do_beside_a_loop_that_may_only_count) {
  BOOST_CHECK(mending_for("for await (const x of y) f(x)") == Mending::syntax);
  BOOST_CHECK(mending_for("import('fs'); for (let i = 0; i < n; i++);") == Mending::all);
}

BOOST_DATA_TEST_CASE(outlined_programs_run_as_written, boost::unit_test::data::make(outlined_programs), row) {
  BOOST_TEST(told(*script_of(row.text), row.host) == row.expected);
}

}  // namespace tickwise::testing
