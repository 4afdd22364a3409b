// A Timeout that the program has dropped serves another timer, which no program may be able to tell.

#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>
#include <vector>

#include "tests/sim/script/scripts.hpp"

namespace tickwise::testing {
namespace {

/// Another timer is set after each.
const std::vector<ScriptCase> dropped_cases{
    {"its fields", "setTimeout(function f(a) { log(this._idleTimeout, this._onTimeout === f, a) }, 2.5, 'a')",
     "2.5 true a"},
    {"a refresh", "let n = 0; setTimeout(function (a) { log(a); if (++n < 3) this.refresh() }, 1, 'a')", "a a a"},
    {"a refresh after it has fired",
     "let n = 0; setTimeout(function (a) { log(a); if (++n < 2) setImmediate(() => this.refresh()) }, 1, 'a')", "a a"},
    {"clearing it", "setTimeout(function () { log(this._destroyed); this.refresh().close(); log(this._destroyed) })",
     "false true"},
    {"a property", "setTimeout(function () { log(this.x) }).x = 1; setTimeout(function () { log(this.x) })",
     "1 undefined"},
    {"a property from its callback",
     "setTimeout(function () { this.x = 1; setImmediate(() => log(setTimeout(Date).x)) })", "undefined"},
    {"a weak key", "const all = new WeakSet(); all.add(setTimeout(function () { log(all.has(this)) }))", "true"},
    {"a prototype",
     "const t = () => setTimeout(function () { log(this.x) }); t().__proto__ = { __proto__: t().__proto__, x: 1 }",
     "1 undefined"},
    {"being closed to properties",
     "Object.preventExtensions(setTimeout(function () { log(Object.isExtensible(this)) }))", "false"},
    {"unref", "setTimeout(function () { log(this.hasRef()) }).unref()", "false"},
    {"an interval", "setInterval(function () { log(this._repeat); clearInterval(this) }, 3)", "3"},
    {"its number", "const id = +setTimeout(log, 1, 'a'); setTimeout(log, 1, 'b'); clearTimeout(`${id}`)", "b"},
};

}  // namespace

BOOST_DATA_TEST_CASE(a_dropped_timeout_keeps_what_it_had, boost::unit_test::data::make(dropped_cases), row) {
  const std::string text = "const { log } = console;\n" + std::string{row.text} + ";\nsetTimeout(() => {}, 9);";
  BOOST_TEST(told(*script_of(text)) == row.expected);
}

}  // namespace tickwise::testing
