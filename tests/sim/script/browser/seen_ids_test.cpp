#include "sim/script/browser/seen_ids.hpp"

#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>
#include <string>
#include <vector>

namespace tickwise::testing {
namespace {

const std::vector<std::string> dropping_ids{
    "setTimeout(f)",
    "if (a) window.setTimeout(() => { g(1); }, 5); else setInterval(f);",
    "let a = 1\nsetTimeout(f)\nlet b = 2",
    "function poll() { done ? log() : setTimeout(poll) }",
    "a(b = 1) ? setTimeout(f) : g();",
    "done || setTimeout(poll);",
    "const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));",
    "await new Promise(resolve => setTimeout(resolve)); // clearTimeout(id)",
};

const std::vector<std::string> keeping_ids{
    "id = setTimeout(f);",
    "log(setTimeout(f));",
    "log(a ? b : setTimeout(f));",
    "log(a ? setTimeout(f) : b);",
    "id = a ? b : setTimeout(f);",
    "id = () => { } ? b : setTimeout(f);",
    "function f() { return setTimeout(g); }",
    "function f() { return a && setTimeout(g); }",
    "const later = (f) => setTimeout(f);",
    "new Promise((resolve) => setTimeout(f).toFixed().at(resolve));",
    "log({ id: setTimeout(f) });",
    "log({ id: a ? b : setTimeout(f) });",
    "log(`${setTimeout(f)}`);",
    "log(`${a ? setTimeout(f) : b}`);",
    "id = await setTimeout(f);",
    "setTimeout(f) > 3 && g();",
    "const later = setTimeout;",
    "log(window['setTimeout'](f));",
    "setTimeout(f); clearTimeout(1);",
    "setTimeout(f); import('./more.js');",
};

}  // namespace

BOOST_DATA_TEST_CASE(a_dropped_id_is_not_seen, boost::unit_test::data::make(dropping_ids), text) {
  BOOST_TEST(!ids_seen_by(text).timers);
}

BOOST_DATA_TEST_CASE(any_other_id_may_be_seen, boost::unit_test::data::make(keeping_ids), text) {
  BOOST_TEST(ids_seen_by(text).timers);
}

BOOST_AUTO_TEST_CASE(each_kind_of_id_is_judged_alone) {
  const SeenIds seen = ids_seen_by("setTimeout(f); const id = requestIdleCallback(g);");
  BOOST_TEST(!seen.timers);
  BOOST_TEST(seen.idle_callbacks);
}

}  // namespace tickwise::testing
